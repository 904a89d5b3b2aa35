package org.recurve.plugin.cmaes;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import org.junit.jupiter.api.Test;
import org.recurve.api.Bounds;
import org.recurve.api.Objective;
import org.recurve.api.Settings;
import org.recurve.trainer.testkit.TestFunction;
import org.recurve.trainer.testkit.Trial;
import org.recurve.trainer.testkit.TunedContract;

class CmaesTrainerTest extends TunedContract {
    CmaesTrainerTest() {
        super(new CmaesTrainer(), 1e-6);
    }

    @Test
    void learnsTheShapeOfNarrowAndCurvedValleys() {
        assertThat(trial(TestFunction.ellipsoid(10, 1, 1e6), 0).spend(7000).bestLoss())
                .isLessThan(1e-10);
        assertThat(trial(TestFunction.rosenbrock(10), 0).spend(10_000).bestLoss())
                .isLessThan(1e-10);
    }

    @Test
    void restartsFindTheBottomOfRastriginsFunction() {
        Objective rastrigin = new Objective() {
            @Override
            public Bounds bounds() {
                return Bounds.box(5, -5, 5);
            }

            @Override
            public double loss(double[] x) {
                return Arrays.stream(x)
                        .map(v -> v * v + 10 - 10 * Math.cos(2 * Math.PI * v))
                        .sum();
            }
        };
        double[] start = {3, 3, 3, 3, 3};
        Trial once = new Trial(trainer(), Settings.of("cmaes.sigma=2", "cmaes.restarts=0"), rastrigin, start, 1);
        assertThat(once.spend(200_000).search().converged()).isTrue();
        assertThat(once.bestLoss()).isGreaterThan(0.9);
        Trial restarted = new Trial(trainer(), Settings.of("cmaes.sigma=2"), rastrigin, start, 1);
        assertThat(restarted.spend(200_000).bestLoss()).isLessThan(1e-8);
        assertThat(restarted.diagnostics().get("restarts")).containsExactly(5);
    }
}

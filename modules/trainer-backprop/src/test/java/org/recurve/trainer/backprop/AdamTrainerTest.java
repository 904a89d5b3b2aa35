package org.recurve.trainer.backprop;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import org.junit.jupiter.api.Test;
import org.recurve.api.Bounds;
import org.recurve.trainer.testkit.TestFunction;
import org.recurve.trainer.testkit.TunedContract;

class AdamTrainerTest extends TunedContract {
    AdamTrainerTest() {
        super(new AdamTrainer(), 1e-3);
    }

    @Test
    void theFirstStepIsTheRateTimesTheScaleWhateverTheSlope() {
        Bounds bounds = new Bounds(new double[] {-9, -9}, new double[] {9, 9}, new double[] {1, 10});
        assertThat(trial(TestFunction.ellipsoid(2, 0.5, 1e4).within(bounds), 0)
                        .step(2)
                        .best())
                .containsExactly(new double[] {0.01, 0.1}, within(1e-9));
    }
}

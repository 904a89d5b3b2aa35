package org.recurve.trainer.backprop;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;

import org.junit.jupiter.api.Test;
import org.recurve.api.Bounds;
import org.recurve.trainer.testkit.TestFunction;
import org.recurve.trainer.testkit.TunedContract;

class AlrTrainerTest extends TunedContract {
    AlrTrainerTest() {
        super(new AlrTrainer(), 1e-3);
    }

    @Test
    void tenTimesTheScaleIsAHundredTimesTheRate() {
        Bounds bounds = new Bounds(new double[] {-9, -9}, new double[] {9, 9}, new double[] {1, 10});
        double[] moved =
                trial(TestFunction.sphere(2, 0.5).within(bounds), 0).step(2).best();
        assertThat(moved[0]).isCloseTo(1e-6, withinPercentage(1e-9));
        assertThat(moved[1]).isCloseTo(1e-4, withinPercentage(1e-9));
    }

    @Test
    void theRateFollowsTheAgreementOfSuccessiveGradients() {
        AdaptiveRate rule = new AdaptiveRate(Bounds.none(1), 1);
        double[] gradients = {1, 1, -1, 100, 10_000};
        double[] rates = {1, 1.1, 1.1 * 0.7, 1.1 * 0.7 * 0.5, 1.1 * 0.7};
        for (int k = 0; k < rates.length; k++) {
            assertThat(rule.move(new double[] {gradients[k]})[0])
                    .isCloseTo(-rates[k] * gradients[k], withinPercentage(1e-9));
        }
    }
}

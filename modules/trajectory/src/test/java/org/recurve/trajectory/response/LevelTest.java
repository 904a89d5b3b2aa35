package org.recurve.trajectory.response;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.IntToDoubleFunction;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class LevelTest {
    private static final int LENGTH = 600;
    private static final double[] ONES = TrainingSet.tabulate(LENGTH, k -> 1);

    private static Level level(IntToDoubleFunction drift, double deviation) {
        SplittableRandom random = new SplittableRandom(1);
        double[] noise = TrainingSet.tabulate(LENGTH, k -> deviation * random.nextGaussian());
        return new Level(
                TrainingSet.tabulate(LENGTH, k -> drift.applyAsDouble(k) + noise[k]), List.of(ONES), noise, ONES);
    }

    private static double forecast(Level level, int sample) {
        double[] weights = level.weights();
        return weights[0]
                + Regression.combine(
                        Level.modes(LENGTH).transients(sample + 1),
                        Arrays.copyOfRange(weights, 1, weights.length),
                        new double[sample + 1])[sample];
    }

    @Test
    void aSteadyLevelStaysWhereItIs() {
        Level level = level(k -> 5, 0.1);
        assertThat(level.chanceOfSteady()).isGreaterThan(0.5);
        assertThat(forecast(level, 2 * LENGTH)).isCloseTo(5, within(0.02));
    }

    @ParameterizedTest
    @ValueSource(doubles = {60, 180, 600})
    void warmingUpIsCarriedOnAtItsOwnPace(double time) {
        IntToDoubleFunction warming = k -> 5 - Math.exp(-k / time);
        Level level = level(warming, 0.1);
        assertThat(level.chanceOfSteady()).isLessThan(1e-6);
        assertThat(forecast(level, 2 * LENGTH)).isCloseTo(warming.applyAsDouble(2 * LENGTH), within(0.05));
    }

    @Test
    void aWanderingLevelStaysWhereItEnded() {
        Level level = level(k -> k < 200 ? 0 : k < 400 ? 1 : 0.2, 0.1);
        assertThat(forecast(level, 2 * LENGTH)).isCloseTo(0.2, within(0.1));
    }
}

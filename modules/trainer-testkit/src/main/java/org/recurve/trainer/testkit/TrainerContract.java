package org.recurve.trainer.testkit;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.recurve.api.Bounds;
import org.recurve.api.Objective;
import org.recurve.api.Setting;
import org.recurve.api.Settings;
import org.recurve.api.Trainer;

/**
 * The tests that every trainer passes. Extend it in a JUnit 5 test:
 *
 * <pre>{@code
 * class HillClimberTest extends TrainerContract {
 *     protected Trainer trainer() {
 *         return new HillClimber();
 *     }
 * }
 * }</pre>
 */
public abstract class TrainerContract {
    private static final int DIMENSION = 4;
    private static final long BUDGET = 10_000;
    private static final long SEED = 1;

    /** For subclasses. */
    protected TrainerContract() {}

    /** Returns the trainer under test. */
    protected abstract Trainer trainer();

    /** Returns the settings to test it with; the defaults unless overridden. */
    protected Settings settings() {
        return Settings.NONE;
    }

    /** Returns the share of the starting loss that may be left after 10,000 evaluations; lower it to ask for more. */
    protected double remainingLoss() {
        return 0.25;
    }

    /** Starts the trainer under test on an objective, with every parameter at one value. */
    protected final Trial trial(Objective objective, double start) {
        return new Trial(trainer(), settings(), objective, point(objective, start), SEED);
    }

    private static double[] point(Objective objective, double value) {
        double[] point = new double[objective.dimension()];
        Arrays.fill(point, value);
        return point;
    }

    private void assertImproves(Objective objective, double start, double least) {
        double first = objective.loss(point(objective, start));
        double last = trial(objective, start).spend(BUDGET).bestLoss();
        assertTrue(
                last - least <= remainingLoss() * (first - least),
                () -> "the loss went from " + first + " to " + last + "; the least is " + least);
    }

    /** Its id and the keys of its settings are well formed, and every default is in range. */
    @Test
    public void describesItself() {
        Trainer trainer = trainer();
        assertTrue(
                trainer.id().matches(Trainer.ID_PATTERN),
                "an id is up to 40 lower-case letters, digits and hyphens, a letter first");
        assertFalse(trainer.title().isBlank() || trainer.summary().isBlank(), "the title or the summary is blank");
        assertFalse(trainer.version().isBlank(), "the version is blank");
        for (Setting<?> setting : trainer.settings()) {
            assertTrue(setting.key().startsWith(trainer.id() + "."), setting + " does not begin with the id");
            assertFalse(setting.help().isBlank(), setting + " has no help");
        }
        assertEquals(
                trainer.settings().size(),
                Settings.NONE.inForce(trainer.settings()).values().size(),
                "the number of distinct keys");
    }

    /** It lowers a sphere from all zeros, an ellipsoid, Rosenbrock's valley and a function of one parameter. */
    @Test
    public void improvesStandardFunctions() {
        assertImproves(TestFunction.sphere(DIMENSION, 0.5), 0, 0);
        assertImproves(TestFunction.ellipsoid(DIMENSION, 0.5, 100), -0.5, 0);
        assertImproves(TestFunction.rosenbrock(2), -1, 0);
        assertImproves(TestFunction.sphere(1, 0.5), 0, 0);
    }

    /** Every candidate is within the bounds: it leaves a bound it starts on, and presses against one in its way. */
    @Test
    public void keepsToBounds() {
        Bounds box = Bounds.box(DIMENSION, 0, 1);
        assertImproves(TestFunction.sphere(DIMENSION, 0.5).within(box), 0, 0);
        assertImproves(TestFunction.sphere(DIMENSION, 0.5).within(box), 1, 0);
        assertImproves(TestFunction.sphere(DIMENSION, 1.5).within(box), 0.5, DIMENSION * 0.25);
    }

    /** It copes with a parameter whose bounds are equal, and with one bounded on one side only. */
    @Test
    public void keepsToUnevenBounds() {
        double far = Double.POSITIVE_INFINITY;
        Bounds box = new Bounds(new double[] {0, 0, -far}, new double[] {0, far, 1}, new double[] {1, 1, 1});
        assertImproves(TestFunction.sphere(3, 0.5).within(box), 0, 0.25);
    }

    /** The exception that ends a step passes through it, wherever in a step the budget runs out. */
    @Test
    public void isCutOffByTheBudget() {
        for (long budget = 0; budget < 60; budget++) {
            long used =
                    trial(TestFunction.rosenbrock(DIMENSION), -1).spend(budget).evaluations();
            assertTrue(used <= budget && used >= budget - DIMENSION, used + " evaluations of " + budget);
        }
    }

    /** The same seed gives the same losses, even when two searches of one trainer take turns and are observed. */
    @Test
    public void repeatsBySeed() {
        Trainer shared = trainer();
        Objective valley = TestFunction.rosenbrock(DIMENSION);
        Trial first = new Trial(shared, settings(), valley, point(valley, -1), SEED);
        Trial second = new Trial(shared, settings(), valley, point(valley, -1), SEED);
        for (int step = 0; step < 100; step++) {
            first.step(1);
            second.step(1).diagnostics();
            second.search().save();
        }
        assertEquals(first.losses(), second.losses());
    }

    /** It proposes only finite candidates when every loss is NaN, and still improves beside a region of NaN. */
    @Test
    public void survivesNaN() {
        TestFunction sphere = TestFunction.sphere(DIMENSION, 0.5);
        assertTrue(trial(sphere.undefinedWhere(x -> true), 0).spend(BUDGET).evaluations() > 0, "it never evaluated");
        assertImproves(sphere.undefinedWhere(x -> x[0] > 0.51 || x[1] < -0.05), 0, 0);
    }

    /** A search restored from a saved state evaluates just what the original goes on to evaluate. */
    @Test
    public void continuesFromASavedStateBitForBit() {
        Objective valley = TestFunction.rosenbrock(DIMENSION).within(Bounds.box(DIMENSION, -2, 0.9));
        for (int steps : new int[] {0, 1, 2, 3, 7, 40, 300}) {
            assertResumes(trial(valley, -1).step(steps), valley);
            assertResumes(
                    trial(TestFunction.sphere(DIMENSION, 0).within(valley.bounds()), -1)
                            .step(steps)
                            .changeTo(valley),
                    valley);
        }
    }

    private void assertResumes(Trial original, Objective objective) {
        Trial resumed = trial(objective, -1).resume(original);
        int before = original.losses().size();
        List<Double> expected = original.step(60).losses();
        assertEquals(expected.subList(before, expected.size()), resumed.step(60).losses());
        assertEquals(original.search().save(), resumed.search().save(), "the state after going on");
    }

    /** Told of a new objective, it forgets the old losses and that it had converged, and finds the new minimum. */
    @Test
    public void followsAChangedObjective() {
        Objective before = TestFunction.sphere(DIMENSION, 0.5);
        Objective after = TestFunction.sphere(DIMENSION, -0.25);
        Trial trial = trial(before, 0).step(500).changeTo(after);
        assertFalse(trial.search().converged(), "it still says that it has converged");
        double left = trial.spend(BUDGET).bestLoss();
        assertTrue(left <= remainingLoss() * after.loss(point(after, 0.5)), () -> "the new loss is still " + left);
    }
}

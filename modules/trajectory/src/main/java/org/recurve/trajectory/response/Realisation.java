package org.recurve.trajectory.response;

import java.util.Arrays;
import java.util.List;
import org.ejml.data.DMatrixRMaj;
import org.hipparchus.complex.Complex;

/** Turns a sampled model into one in continuous time that agrees with it at the samples when inputs are held. */
final class Realisation {
    private static final int LONGEST_SAMPLE = 4000;

    /** Keeps the correction of the readout from leaning on states that the data hardly move. */
    private static final double RIDGE = 1e-4;

    private final Transfer model;
    private final List<double[]> inputs;
    private final double[] wanted;
    private final StateSpace undelayed;

    Realisation(Transfer model) {
        this.model = model;
        int length = Math.min(model.stretches.get(0).length(), LONGEST_SAMPLE);
        inputs = model.stretches.get(0).inputs.stream()
                .map(u -> Arrays.copyOf(u, length))
                .toList();
        wanted = Arrays.copyOf(model.simulated.get(0), length);
        // Settling modes are so alike that making them uncorrelated would take huge weights.
        StateSpace system = modal().whitened(inputs);
        for (int mode = 0; mode < model.settling.order(); mode++) {
            system = system.settling(
                    Math.log(model.settling.list().get(mode).re()), model.start[model.poles.order() + mode]);
        }
        undelayed = system;
    }

    /** A mode x⁺ = p x + β u is x′ = λ x + β λ / (p − 1) u with λ = log p; a negative p turns half round each sample. */
    private StateSpace modal() {
        List<Poles.Pole> poles = model.poles.list();
        int size = poles.stream().mapToInt(pole -> pole.angle() == 0 ? 1 : 2).sum();
        DMatrixRMaj a = new DMatrixRMaj(size, size);
        DMatrixRMaj b = new DMatrixRMaj(size, inputs.size());
        DMatrixRMaj c = new DMatrixRMaj(1, size);
        DMatrixRMaj start = new DMatrixRMaj(size, 1);
        int at = 0;
        int column = 0;
        for (Poles.Pole pole : poles) {
            boolean turns = pole.angle() != 0;
            Complex rate = new Complex(Math.log(pole.radius()), pole.angle());
            Complex hold = rate.divide(new Complex(pole.re() - 1, pole.im()));
            for (int i = 0; i < inputs.size(); i++) {
                put(b, at, i, hold.multiply(weight(model.coefficients, i * model.poles.order() + column, pole)), turns);
            }
            put(a, at, at, rate, turns);
            if (turns) {
                put(a, at, at + 1, rate.multiply(Complex.I), true);
            }
            c.set(0, at, 1);
            put(start, at, 0, weight(model.start, column, pole), turns);
            at += turns ? 2 : 1;
            column += pole.order();
        }
        double offset = model.coefficients[model.coefficients.length - 1];
        return new StateSpace(a, b, new DMatrixRMaj(size, 1), c, offset, start);
    }

    private static Complex weight(double[] coefficients, int at, Poles.Pole pole) {
        return new Complex(coefficients[at], pole.order() == 2 ? -coefficients[at + 1] : 0);
    }

    private static void put(DMatrixRMaj matrix, int row, int column, Complex value, boolean both) {
        matrix.set(row, column, value.getReal());
        if (both) {
            matrix.set(row + 1, column, value.getImaginary());
        }
    }

    /**
     * Returns the system with the fewest states for its delays that follows the sampled model to within a root mean
     * square, or with about {@code most} of them if none does.
     */
    StateSpace within(double tolerance, int most) {
        int delayed =
                (int) Arrays.stream(model.delays).filter(delay -> delay > 0).count();
        double[] even = TrainingSet.tabulate(wanted.length, k -> 1.0 / wanted.length);
        StateSpace system = undelayed;
        for (int order = 1; order == 1 ? delayed > 0 : order * delayed <= most; order += 1 + order / 4) {
            system = undelayed;
            for (int i = 0; i < inputs.size(); i++) {
                int delay = model.delays[i];
                system = delay == 0
                        ? system
                        : system.delaying(i, delay, Math.min(order, 3 * delay + 3), inputs.get(i)[0]);
            }
            List<double[]> states = system.states(inputs);
            system = system.reading(Regression.ridge(states, shortfall(system, states), even, RIDGE));
            double[] left = shortfall(system, states);
            if (Regression.gram(List.of(left), even).get(0) <= tolerance * tolerance) {
                break;
            }
        }
        return system;
    }

    private double[] shortfall(StateSpace system, List<double[]> states) {
        double[] output = Regression.combine(states, system.c().data, new double[wanted.length]);
        return TrainingSet.tabulate(wanted.length, k -> wanted[k] - output[k] - system.offset());
    }
}

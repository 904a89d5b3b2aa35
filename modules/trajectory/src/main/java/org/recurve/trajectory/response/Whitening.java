package org.recurve.trajectory.response;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.ejml.data.DMatrixRMaj;

/**
 * A filter e[k] − Σ aⱼ e[k − j] that takes out of a model's errors what their own past foretells. Least squares on the
 * filtered errors is not misled by a slow disturbance, which plain least squares mistakes for an answer to the inputs.
 */
final class Whitening {
    /** Leaves errors as they are. */
    static final Whitening NONE = new Whitening(new double[0], 1);

    private static final int ORDER = 3;

    private final double[] weights;

    /** The share of the errors' variance that is left after filtering. */
    private final double left;

    private Whitening(double[] weights, double left) {
        this.left = left;
        this.weights = weights;
    }

    /** Fits it to those of a series of errors whose weights are positive. */
    static Whitening of(double[] errors, double[] sampleWeights) {
        int length = errors.length - ORDER;
        if (length < 10 * ORDER) {
            return NONE;
        }
        List<double[]> past = IntStream.rangeClosed(1, ORDER)
                .mapToObj(lag -> TrainingSet.tabulate(length, k -> errors[k + ORDER - lag]))
                .toList();
        double[] present = TrainingSet.tabulate(length, k -> errors[k + ORDER]);
        double[] usable = narrow(sampleWeights, ORDER, 0);
        double[] weights = Regression.ridge(past, present, Arrays.copyOfRange(usable, ORDER, errors.length), 0);
        DMatrixRMaj squares = Regression.gram(List.of(errors, new Whitening(weights, 0).filter(errors)), usable);
        return new Whitening(weights, squares.get(1, 1) / (squares.get(0, 0) + Double.MIN_NORMAL));
    }

    double[] filter(double[] series) {
        if (weights.length == 0) {
            return series;
        }
        double[] filtered = series.clone();
        for (int lag = 1; lag <= weights.length; lag++) {
            for (int k = lag; k < series.length; k++) {
                filtered[k] -= weights[lag - 1] * series[k - lag];
            }
        }
        return filtered;
    }

    List<double[]> filter(List<double[]> columns) {
        return columns.stream().map(this::filter).toList();
    }

    /**
     * Returns weights under which no filtered sample draws on one that is held out. The first samples have no past to be
     * filtered with, and count for less; only they show the fast transients.
     */
    double[] narrow(double[] sampleWeights) {
        return narrow(sampleWeights, weights.length, left);
    }

    private static double[] narrow(double[] sampleWeights, int order, double shareOfFirst) {
        double[] narrowed = sampleWeights.clone();
        for (int lag = 1; lag <= order; lag++) {
            for (int k = lag; k < narrowed.length; k++) {
                narrowed[k] *= sampleWeights[k - lag];
            }
        }
        for (int k = 0; k < Math.min(order, narrowed.length); k++) {
            narrowed[k] *= shareOfFirst;
        }
        return narrowed;
    }
}

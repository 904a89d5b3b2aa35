package org.recurve.trajectory.response;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.IntStream;

/** A model's standardised errors on samples that it did not learn from, fold by fold. Immutable. */
final class Misses {
    private static final int PARTS = 8;
    private static final double STANDARD_ERRORS = 2;

    private final int outputs;
    /** For each fold, every output's error at one sample after another. */
    private final List<double[]> folds;

    private Misses(int outputs, List<double[]> folds) {
        this.outputs = outputs;
        this.folds = folds;
    }

    /** Picks one fold's samples out of each stretch's errors, which are given as {@code [sample][output]}. */
    static Misses of(List<Stretch> stretches, int fold, IntFunction<double[][]> errors) {
        List<double[]> rows = new ArrayList<>();
        for (int s = 0; s < stretches.size(); s++) {
            double[][] all = errors.apply(s);
            for (int k = 0; k < all.length; k++) {
                if (stretches.get(s).folds[k] == fold) {
                    rows.add(all[k]);
                }
            }
        }
        int outputs = rows.isEmpty() ? 1 : rows.get(0).length;
        return new Misses(
                outputs, List.of(TrainingSet.tabulate(rows.size() * outputs, i -> rows.get(i / outputs)[i % outputs])));
    }

    /** Puts single folds together. */
    static Misses joined(List<Misses> parts) {
        return new Misses(
                parts.stream().mapToInt(part -> part.outputs).max().orElseThrow(),
                parts.stream().flatMap(part -> part.folds.stream()).toList());
    }

    /** Puts the errors of single outputs together. */
    static Misses sideBySide(List<Misses> outputs) {
        int count = outputs.size();
        return new Misses(
                count,
                IntStream.range(0, outputs.get(0).folds.size())
                        .mapToObj(f -> TrainingSet.tabulate(
                                count * outputs.get(0).folds.get(f).length,
                                i -> outputs.get(i % count).folds.get(f)[i / count]))
                        .toList());
    }

    /** Returns the errors of the median of several models on one fold. */
    static Misses median(List<Misses> models) {
        return new Misses(
                models.get(0).outputs,
                List.of(Consensus.median(
                        models.stream().map(model -> model.folds.get(0)).toList())));
    }

    /** Returns the errors of an average of two models in which the other has the given share. */
    Misses mixed(Misses other, double share) {
        return new Misses(
                outputs,
                IntStream.range(0, folds.size())
                        .mapToObj(f -> TrainingSet.tabulate(
                                folds.get(f).length,
                                i -> (1 - share) * folds.get(f)[i]
                                        + share * other.folds.get(f)[i]))
                        .toList());
    }

    /** Returns the root mean square over all folds and outputs; infinite if any error is not a number. */
    double error() {
        return rootMeanSquare(folds, 0, 1);
    }

    /** Returns the geometric mean of the error along the record, which one unforeseeable event does not decide. */
    double typicalError() {
        int parts = Math.max(1, PARTS / folds.size());
        return Math.exp(Arrays.stream(TrainingSet.tabulate(parts * folds.size(), i -> Math.log(ofPart(i, parts))))
                .average()
                .orElseThrow());
    }

    /** Returns whether one sample's error says next to nothing of the next one's. */
    boolean isWhite() {
        double products = 0;
        double squares = 0;
        for (double[] errors : folds) {
            for (int i = outputs; i < errors.length; i++) {
                products += errors[i] * errors[i - outputs];
                squares += errors[i] * errors[i];
            }
        }
        return Math.abs(products) < 0.15 * squares;
    }

    double ofOutput(int output) {
        return rootMeanSquare(folds, output, outputs);
    }

    /**
     * Returns whether these errors are smaller than others by some share, and steadily so along the record. Errors of a
     * simulation are strongly correlated, so a gain in one place is easily luck.
     */
    boolean clearlyBelow(Misses other, double share) {
        int parts = Math.max(1, PARTS / folds.size());
        double[] gains =
                TrainingSet.tabulate(parts * folds.size(), i -> Math.log(other.ofPart(i, parts) / ofPart(i, parts)));
        double mean = Arrays.stream(gains).sum() / gains.length;
        double uncertainty = Math.sqrt(
                Arrays.stream(gains).map(gain -> (gain - mean) * (gain - mean)).sum()
                        / (gains.length - 1)
                        / gains.length);
        return error() < (1 - share) * other.error() && mean > STANDARD_ERRORS * uncertainty;
    }

    private double ofPart(int index, int parts) {
        double[] fold = folds.get(index / parts);
        int part = index % parts;
        double[] errors = Arrays.copyOfRange(fold, fold.length * part / parts, fold.length * (part + 1) / parts);
        return rootMeanSquare(List.of(errors), 0, 1) + 1e-12;
    }

    private static double rootMeanSquare(List<double[]> parts, int first, int stride) {
        double sum = 0;
        int count = 0;
        for (double[] errors : parts) {
            for (int i = first; i < errors.length; i += stride, count++) {
                sum += errors[i] * errors[i];
            }
        }
        return Double.isNaN(sum) ? Double.POSITIVE_INFINITY : Math.sqrt(sum / Math.max(1, count));
    }
}

package org.recurve.trajectory.response;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.ejml.data.DMatrixRMaj;
import org.ejml.dense.row.CommonOps_DDRM;

/**
 * Where a level that creeps through a record will go. One record seldom tells a warming-up that is over from one that
 * has hardly begun, or either from a random walk. So each is an explanation, at several sizes, and they are averaged by
 * their evidence. With the columns A of an explanation scaled so that their weights are standard normal beforehand,
 *
 * <pre>G = AᵀA + I,    weights = G⁻¹Aᵀy,    log evidence = (yᵀA G⁻¹Aᵀy − log det G) / 2</pre>
 *
 * <p>where A and y are whitened, and rid of what else explains the series. The result is a constant and a few decaying modes, which a network can hold.
 */
final class Level {
    /** The time constants of warming up, as shares of the record. */
    private static final double[] TIMES = {0.1, 0.3, 1, 3};

    /** How many of those have all but died away where the record ends. */
    private static final int BRIEF = 2;

    /** The standard deviations of a drift along the record, as multiples of the noise's. */
    private static final double[] SIZES = {0.3, 1, 3};

    private static final double TINY = 1e-9;
    private static final int WALK_TERMS = 16;

    /** The weights of the free columns and then of the modes, under one explanation. */
    private record Explanation(double logEvidence, DMatrixRMaj weights) {}

    private final int free;
    private final double noise;
    private final List<double[]> modes;
    private final List<double[]> walk;
    /** How the free columns explain each mode, each of the walk's terms and the series. */
    private final DMatrixRMaj solved;

    /** The products of what they leave of those, whitened to unit noise. */
    private final DMatrixRMaj left;

    private final List<Explanation> explanations;
    private final double[] chances;

    /**
     * Prepares the explanations of a series.
     *
     * @param columns what else explains it, at any weight; the last is the constant
     * @param errors what a fit with ample drift leaves of it
     */
    Level(double[] series, List<double[]> columns, double[] errors, double[] sampleWeights) {
        free = columns.size();
        noise = rootMeanSquare(errors, sampleWeights) + TINY;
        modes = modes(series.length).transients(series.length);
        walk = IntStream.range(0, WALK_TERMS)
                .mapToObj(term -> (term + 0.5) * Math.PI)
                .map(turn -> TrainingSet.tabulate(
                        series.length, k -> Math.sqrt(12) * Math.sin(turn * k / series.length) / turn))
                .toList();
        Whitening whitening = Whitening.of(errors, sampleWeights);
        double[] weights = whitening.narrow(sampleWeights);
        DMatrixRMaj products = Regression.gram(
                whitening.filter(Stream.of(columns, modes, walk, List.of(series))
                        .flatMap(List::stream)
                        .toList()),
                weights);
        CommonOps_DDRM.divide(products, Math.pow(rootMeanSquare(whitening.filter(errors), weights) + TINY, 2));
        int size = products.numRows;
        DMatrixRMaj cross = CommonOps_DDRM.extract(products, 0, free, free, size);
        solved = Regression.solve(CommonOps_DDRM.extract(products, 0, free, 0, free), cross);
        left = CommonOps_DDRM.extract(products, free, size, free, size);
        CommonOps_DDRM.multAddTransA(-1, cross, solved, left);
        explanations = explainAll();
        double best = explanations.stream()
                .mapToDouble(Explanation::logEvidence)
                .max()
                .orElseThrow();
        double[] odds = explanations.stream()
                .mapToDouble(one -> Math.exp(one.logEvidence - best))
                .toArray();
        double total = Arrays.stream(odds).sum();
        chances = Arrays.stream(odds).map(odd -> odd / total).toArray();
    }

    /** Returns the modes of a record of so many samples. */
    static Poles modes(int length) {
        return Poles.decaying(length, TIMES);
    }

    /** Returns the chance that the level does not drift at all. */
    double chanceOfSteady() {
        return chances[0];
    }

    /** Returns the weights of the columns and then of the {@link #modes}. */
    double[] weights() {
        return Regression.combine(
                explanations.stream().map(one -> one.weights.data).toList(), chances, new double[free + TIMES.length]);
    }

    /** No drift, warming up and a random walk are equally likely beforehand. */
    private List<Explanation> explainAll() {
        List<Explanation> all = new ArrayList<>(List.of(explain(0, List.of(), 1, 1)));
        List<double[]> held = walk.stream().map(this::held).toList();
        for (double size : SIZES) {
            for (int mode = 0; mode < TIMES.length; mode++) {
                all.add(warmingUp(mode, size * noise));
            }
            all.add(explain(TIMES.length, held, size * noise, 1.0 / SIZES.length));
        }
        return all;
    }

    private Explanation warmingUp(int mode, double size) {
        double[] shape = modes.get(mode);
        double mean = Arrays.stream(shape).average().orElseThrow();
        double spread = Math.sqrt(Arrays.stream(shape).map(v -> v * v).average().orElseThrow() - mean * mean);
        double[] itself = new double[free + TIMES.length];
        itself[free + mode] = 1;
        return explain(mode, List.of(itself), size / spread, 1.0 / (SIZES.length * TIMES.length));
    }

    /** A term of a walk stays where it ends, and the brief modes stand in for its way there. */
    private double[] held(double[] term) {
        double[] weights = new double[free + TIMES.length];
        double end = term[term.length - 1];
        weights[free - 1] = end;
        double[] brief = Regression.ridge(
                modes.subList(0, BRIEF),
                TrainingSet.tabulate(term.length, k -> term[k] - end),
                TrainingSet.tabulate(term.length, k -> 1),
                0);
        System.arraycopy(brief, 0, weights, free, BRIEF);
        return weights;
    }

    /**
     * Fits the free columns and some of the others, from {@code first} on, whose weights have a standard deviation beforehand. Each of
     * those has a meaning in weights of the free columns and the modes.
     */
    private Explanation explain(int first, List<double[]> meanings, double deviation, double prior) {
        int count = meanings.size();
        int[] used = IntStream.range(first, first + count).toArray();
        double[] weights = new double[free + TIMES.length];
        int last = left.numCols - 1;
        Arrays.setAll(weights, i -> i < free ? solved.get(i, last) : 0);
        if (count == 0) {
            return new Explanation(Math.log(prior), new DMatrixRMaj(weights));
        }
        DMatrixRMaj gram = CommonOps_DDRM.extract(left, used, count, used, count, null);
        CommonOps_DDRM.scale(deviation * deviation, gram);
        CommonOps_DDRM.addEquals(gram, CommonOps_DDRM.identity(count));
        DMatrixRMaj right = CommonOps_DDRM.extract(left, used, count, new int[] {last}, 1, null);
        DMatrixRMaj own = Regression.solve(gram, right);
        CommonOps_DDRM.scale(deviation * deviation, own);
        for (int i = 0; i < free; i++) {
            for (int j = 0; j < count; j++) {
                weights[i] -= solved.get(i, used[j]) * own.get(j);
            }
        }
        return new Explanation(
                Math.log(prior) + (CommonOps_DDRM.dot(right, own) - Math.log(CommonOps_DDRM.det(gram))) / 2,
                new DMatrixRMaj(Regression.combine(meanings, own.data, weights)));
    }

    private static double rootMeanSquare(double[] values, double[] weights) {
        return Math.sqrt(Regression.gram(List.of(values), weights).get(0)
                / Arrays.stream(weights).sum());
    }
}

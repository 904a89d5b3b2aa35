package org.recurve.trajectory.response;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.ejml.data.DMatrixRMaj;
import org.ejml.dense.row.CommonOps_DDRM;
import org.recurve.kernels.Matrix;
import org.recurve.kernels.Product;

/**
 * Least squares over several records that share most coefficients and have a few of their own. Each record's own are
 * eliminated as it is added, so that the cost grows only in proportion to the number of records.
 */
final class Regression {
    /** The share by which diagonals are raised, so that columns which repeat each other do no harm. */
    private static final double RIDGE = 1e-12;

    /** So many samples are multiplied at a time, which keeps them in the cache. */
    private static final int BLOCK = 64;

    private final int shared;
    /** The shared columns' products with themselves and, last, with the target. */
    private final DMatrixRMaj normal;

    private final double[] diagonal;
    private final List<DMatrixRMaj> eliminated = new ArrayList<>();

    Regression(int shared) {
        this.shared = shared;
        normal = new DMatrixRMaj(shared + 1, shared + 1);
        diagonal = new double[shared];
    }

    /** Adds a record; only its samples of positive weight count. */
    void add(List<double[]> sharedColumns, List<double[]> ownColumns, double[] target, double[] weights) {
        List<double[]> columns = new ArrayList<>(sharedColumns);
        columns.add(target);
        columns.addAll(ownColumns);
        DMatrixRMaj gram = gram(columns, weights);
        int size = columns.size();
        DMatrixRMaj cross = CommonOps_DDRM.extract(gram, shared + 1, size, 0, shared + 1);
        DMatrixRMaj own = solve(CommonOps_DDRM.extract(gram, shared + 1, size, shared + 1, size), cross);
        CommonOps_DDRM.addEquals(normal, CommonOps_DDRM.extract(gram, 0, shared + 1, 0, shared + 1));
        CommonOps_DDRM.multAddTransA(-1, cross, own, normal);
        eliminated.add(own);
        for (int i = 0; i < shared; i++) {
            diagonal[i] += gram.get(i, i);
        }
    }

    /** Returns the weighted products of every two columns. */
    static DMatrixRMaj gram(List<double[]> columns, double[] weights) {
        int size = columns.size();
        Matrix sums = Matrix.zeros(size, size);
        Matrix plain = Matrix.zeros(Math.min(BLOCK, weights.length), size);
        Matrix weighted = Matrix.zeros(Math.min(BLOCK, weights.length), size);
        for (int from = 0; from < weights.length; from += BLOCK) {
            int rows = Math.min(BLOCK, weights.length - from);
            for (int c = 0; c < size; c++) {
                double[] column = columns.get(c);
                for (int k = 0; k < rows; k++) {
                    plain.set(k, c, column[from + k]);
                    weighted.set(k, c, weights[from + k] * column[from + k]);
                }
            }
            Product.addUpper(weighted, plain, sums, rows, size);
        }
        DMatrixRMaj gram = new DMatrixRMaj(size, size);
        Arrays.setAll(gram.data, i -> sums.get(Math.min(i / size, i % size), Math.max(i / size, i % size)));
        return gram;
    }

    /** Returns the coefficients that minimise Σ weight · error² + strength · Σ coefficient². */
    static double[] ridge(List<double[]> columns, double[] target, double[] weights, double strength) {
        int size = columns.size();
        List<double[]> all = new ArrayList<>(columns);
        all.add(target);
        DMatrixRMaj gram = gram(all, weights);
        CommonOps_DDRM.addEquals(gram, strength, CommonOps_DDRM.identity(size + 1));
        return solve(
                        CommonOps_DDRM.extract(gram, 0, size, 0, size),
                        CommonOps_DDRM.extract(gram, 0, size, size, size + 1))
                .data;
    }

    /** Solves a positive semi-definite system, with as little ridge as makes it definite. It changes neither. */
    static DMatrixRMaj solve(DMatrixRMaj matrix, DMatrixRMaj right) {
        DMatrixRMaj solution = new DMatrixRMaj(right.numRows, right.numCols);
        for (double ridge = RIDGE; ridge < 1; ridge *= 100) {
            DMatrixRMaj raised = matrix.copy();
            for (int i = 0; i < raised.numRows; i++) {
                raised.add(i, i, ridge * (Math.abs(matrix.get(i, i)) + 1e-9));
            }
            if (CommonOps_DDRM.solveSPD(raised, right.copy(), solution)) {
                break;
            }
        }
        return solution;
    }

    /** Returns the shared coefficients, of which those from {@code firstDamped} on are held back by some damping. */
    double[] coefficients(int firstDamped, double damping) {
        DMatrixRMaj matrix = CommonOps_DDRM.extract(normal, 0, shared, 0, shared);
        for (int i = 0; i < shared; i++) {
            matrix.add(i, i, RIDGE * diagonal[i] / 100 + (i >= firstDamped ? damping * Math.abs(matrix.get(i, i)) : 0));
        }
        return solve(matrix, CommonOps_DDRM.extract(normal, 0, shared, shared, shared + 1)).data;
    }

    /** Returns one record's own coefficients, given the shared ones. */
    double[] own(int record, double[] coefficients) {
        DMatrixRMaj solved = eliminated.get(record);
        return TrainingSet.tabulate(solved.numRows, i -> {
            double value = solved.get(i, shared);
            for (int j = 0; j < shared; j++) {
                value -= solved.get(i, j) * coefficients[j];
            }
            return value;
        });
    }

    /** Returns Σ coefficient · column, added onto {@code sum}. */
    static double[] combine(List<double[]> columns, double[] coefficients, double[] sum) {
        for (int c = 0; c < columns.size(); c++) {
            double[] column = columns.get(c);
            double coefficient = coefficients[c];
            for (int k = 0; k < sum.length; k++) {
                sum[k] += coefficient * column[k];
            }
        }
        return sum;
    }
}

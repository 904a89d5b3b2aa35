package org.recurve.trajectory.response;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * An output-error model of one output, fitted to the samples that one fold learns from:
 *
 * <pre>y = Σ inputs Σ modes residue · mode(u delayed) + Σ modes start · transient + offset</pre>
 *
 * <p>Given the poles the rest is linear, and is solved. The poles move by vector fitting, which finds the right region,
 * and then by damped Gauss-Newton steps, which are the same regression with the model's output in place of the measured.
 */
final class Transfer {
    private static final int VECTOR_FITS = 6;
    private static final int POLISH_STEPS = 15;
    private static final double LEAST_GAIN = 1e-3;

    /** An integrator is a mode that loses this share of its state over the whole of the data. */
    private static final double LEAST_LEAK = 0.002;

    final List<Stretch> stretches;
    final int output;
    final Poles poles;
    /** Modes that no input drives, and which only die away: a plant that is still warming up. */
    final Poles settling;

    final int[] delays;
    /** The residues of each input in turn, then the offset. */
    final double[] coefficients;
    /** The weights of the transients in the first stretch. */
    final double[] start;

    final List<double[]> simulated = new ArrayList<>();
    private final int fold;
    private final Whitening whitening;
    private final List<List<double[]>> regressors;
    private final double squares;

    Transfer(List<Stretch> stretches, int output, Poles poles, int[] delays) {
        this(stretches, output, Stretch.ALL, poles, delays, new Poles(List.of()), Whitening.NONE);
    }

    private Transfer(
            List<Stretch> stretches,
            int output,
            int fold,
            Poles poles,
            int[] delays,
            Poles settling,
            Whitening whitening) {
        this.whitening = whitening;
        this.settling = settling;
        this.stretches = stretches;
        this.output = output;
        this.fold = fold;
        this.poles = poles;
        this.delays = delays;
        regressors =
                stretches.stream().map(stretch -> regressors(stretch.inputs)).toList();
        Regression regression = regress(List.of());
        coefficients = regression.coefficients(0, 0);
        start = regression.own(0, coefficients);
        double sum = 0;
        for (int s = 0; s < stretches.size(); s++) {
            Stretch stretch = stretches.get(s);
            simulated.add(answer(s, regression.own(s, coefficients)));
            sum += Regression.gram(List.of(whitening.filter(errors(s))), whitening.narrow(stretch.weights(fold)))
                    .get(0);
        }
        squares = Double.isNaN(sum) ? Double.POSITIVE_INFINITY : sum;
    }

    /** The same answer to the inputs of a single stretch, about a level that drifts. */
    private Transfer(Transfer fitted) {
        stretches = fitted.stretches;
        output = fitted.output;
        fold = fitted.fold;
        poles = fitted.poles;
        delays = fitted.delays;
        whitening = fitted.whitening;
        regressors = fitted.regressors;
        squares = fitted.squares;
        settling = Level.modes(stretches.get(0).length());
        double[] weights = fitted.level().weights();
        int shared = fitted.coefficients.length;
        coefficients = Arrays.copyOfRange(weights, poles.order(), poles.order() + shared);
        start = TrainingSet.tabulate(weights.length - shared, i -> weights[i < poles.order() ? i : i + shared]);
        simulated.add(answer(0, start));
    }

    int samples() {
        return stretches.stream().mapToInt(Stretch::length).sum();
    }

    private double[] answer(int stretch, double[] from) {
        int length = stretches.get(stretch).length();
        double[] driven = Regression.combine(regressors.get(stretch), coefficients, new double[length]);
        return Regression.combine(transients(length), from, driven);
    }

    private List<double[]> regressors(List<double[]> inputs) {
        List<double[]> columns = new ArrayList<>();
        for (int i = 0; i < delays.length; i++) {
            columns.addAll(poles.filter(inputs.get(i), delays[i]));
        }
        double[] ones = new double[inputs.get(0).length];
        Arrays.fill(ones, 1);
        columns.add(ones);
        return columns;
    }

    private List<double[]> transients(int length) {
        return poles.and(settling.list()).transients(length);
    }

    /** Regresses the measured output on the regressors and on the modes' answers to one more signal for each stretch. */
    private Regression regress(List<double[]> fedBack) {
        Regression regression = new Regression(regressors.get(0).size() + (fedBack.isEmpty() ? 0 : poles.order()));
        for (int s = 0; s < stretches.size(); s++) {
            Stretch stretch = stretches.get(s);
            List<double[]> columns = new ArrayList<>(regressors.get(s));
            columns.addAll(fedBack.isEmpty() ? List.of() : poles.filter(fedBack.get(s), 0));
            regression.add(
                    whitening.filter(columns),
                    whitening.filter(transients(stretch.length())),
                    whitening.filter(stretch.outputs.get(output)),
                    whitening.narrow(stretch.weights(fold)));
        }
        return regression;
    }

    private Transfer moved(Regression regression, double damping) {
        double[] solved = regression.coefficients(coefficients.length, damping);
        double[] feedback = TrainingSet.tabulate(poles.order(), j -> -solved[coefficients.length + j]);
        double largest = 1 - LEAST_LEAK / samples();
        return new Transfer(stretches, output, fold, poles.relocated(feedback, largest), delays, settling, whitening);
    }

    /** Returns the best of a few rounds of vector fitting. */
    Transfer located() {
        List<double[]> measured =
                stretches.stream().map(stretch -> stretch.outputs.get(output)).toList();
        Transfer best = this;
        Transfer latest = this;
        for (int round = 0; round < VECTOR_FITS; round++) {
            double before = latest.squares;
            latest = latest.moved(latest.regress(measured), 0);
            best = best.or(latest);
            if (Math.abs(latest.squares - before) < LEAST_GAIN * before) {
                break;
            }
        }
        return best;
    }

    /** Returns it once Gauss-Newton has all but converged. */
    Transfer polished() {
        return polished(POLISH_STEPS);
    }

    /** Returns it after up to so many steps of Gauss-Newton. */
    Transfer polished(int steps) {
        Transfer best = this;
        double damping = 1e-8;
        for (int step = 0; step < steps; step++) {
            Regression regression = best.regress(best.simulated);
            Transfer trial = best.moved(regression, damping);
            while (trial.squares >= best.squares && damping < 1) {
                damping *= 30;
                trial = best.moved(regression, damping);
            }
            damping /= 30;
            if (trial.squares > (1 - LEAST_GAIN) * best.squares) {
                return best.or(trial);
            }
            best = trial;
        }
        return best;
    }

    /** Returns the one that fits its samples better. */
    Transfer or(Transfer other) {
        return other.squares < squares ? other : this;
    }

    /** Returns the other only if it fits better by more than one more parameter would. */
    Transfer orClearlyBetter(Transfer other) {
        int samples = samples();
        return other.squares < squares * (1 - Math.max(0.01, 5.0 / samples)) ? other : this;
    }

    Transfer with(Poles others) {
        return new Transfer(stretches, output, fold, others, delays, settling, whitening);
    }

    /** Returns it with other modes that only die away. */
    Transfer settling(Poles modes) {
        return new Transfer(stretches, output, fold, poles, delays, modes, whitening);
    }

    /** Returns the model of one input, fitted to what the others leave of the output. */
    Transfer alone(int input) {
        List<Stretch> narrowed = new ArrayList<>();
        int from = input * poles.order();
        int to = from + poles.order();
        for (int s = 0; s < stretches.size(); s++) {
            Stretch stretch = stretches.get(s);
            double[] left = Regression.combine(
                    regressors.get(s).subList(from, to), Arrays.copyOfRange(coefficients, from, to), shortfall(s));
            narrowed.add(new Stretch(List.of(stretch.inputs.get(input)), List.of(left), stretch.folds));
        }
        return new Transfer(narrowed, 0, fold, poles, new int[] {delays[input]}, settling, whitening);
    }

    private double[] shortfall(int stretch) {
        return Arrays.stream(errors(stretch)).map(error -> -error).toArray();
    }

    /** Returns simulated minus measured over one stretch. */
    double[] errors(int stretch) {
        double[] own = simulated.get(stretch);
        double[] measured = stretches.get(stretch).outputs.get(output);
        return TrainingSet.tabulate(own.length, k -> own[k] - measured[k]);
    }

    /** Returns it fitted to its errors once they are whitened. */
    Transfer whitened() {
        return new Transfer(
                stretches,
                output,
                fold,
                poles,
                delays,
                settling,
                Whitening.of(errors(0), stretches.get(0).weights(fold)));
    }

    /** Explains the level of its first stretch, beside its own transients and regressors. */
    Level level() {
        Stretch stretch = stretches.get(0);
        List<double[]> columns = new ArrayList<>(poles.transients(stretch.length()));
        columns.addAll(regressors.get(0));
        return new Level(stretch.outputs.get(output), columns, errors(0), stretch.weights(fold));
    }

    /** Returns it with its settling replaced by the forecast of its {@link #level()}, which refitting would undo. */
    Transfer drifting() {
        return new Transfer(this);
    }

    /** Returns whether it fits better than another by more than its further poles would by chance, by Schwarz's criterion. */
    boolean earnsItsOrder(Transfer other) {
        int samples = samples();
        int more = (poles.order() - other.poles.order()) * (delays.length + 1 + stretches.size());
        return squares < other.squares * Math.pow(samples, -(double) more / samples);
    }

    Transfer withDelays(int[] others) {
        return new Transfer(stretches, output, fold, poles, others, settling, whitening);
    }

    /** Returns it fitted again without the samples that a fold validates on. */
    Transfer without(int heldOut) {
        return new Transfer(stretches, output, heldOut, poles, delays, settling, whitening).polished(4);
    }
}

package org.recurve.trajectory.response;

import java.util.Arrays;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;

/**
 * Finds how many samples each input of a linear model is delayed. The whole model is fitted again for each delay tried,
 * with a few inputs even its poles. Where that would take too long, each input is tried by itself on what the others
 * leave of the output, which is less sure if the inputs are alike.
 */
final class Delays {
    private static final int LONGEST = 60;
    private static final int FEW_INPUTS = 2;

    /** Samples times inputs cubed, which is how the cost of fitting the whole model for every delay grows. */
    private static final double MOST_WORK = 2e7;

    private static final int NUDGE_STEPS = 3;
    private static final int MOST_ROUNDS = 4;

    private Delays() {}

    /** Scans every input's delay with a model of low order. */
    static Transfer found(Transfer start) {
        Transfer best = start.located();
        if (isLarge(start)) {
            return nudged(inputByInput(best, alone -> scanned(alone, 0, same -> same), Transfer::located)
                    .polished());
        }
        for (int input = 0; input < start.delays.length; input++) {
            best = scanned(
                            best,
                            input,
                            trial -> hasFewInputs(trial)
                                    ? trial.with(start.poles).located()
                                    : trial)
                    .located();
        }
        return nudged(best.polished());
    }

    /** Moves each delay for as long as that fits better; a higher order usually wants a shorter one. */
    static Transfer nudged(Transfer start) {
        if (isLarge(start)) {
            return inputByInput(start, alone -> nudged(alone, 0, 0), same -> same)
                    .polished();
        }
        Transfer best = start;
        for (int input = 0; input < start.delays.length; input++) {
            best = nudged(best, input, hasFewInputs(best) ? NUDGE_STEPS : 0);
        }
        return best.polished();
    }

    private static boolean hasFewInputs(Transfer model) {
        return model.delays.length <= FEW_INPUTS;
    }

    private static boolean isLarge(Transfer model) {
        return model.samples() * Math.pow(model.delays.length, 3) > MOST_WORK;
    }

    private static Transfer inputByInput(
            Transfer start, UnaryOperator<Transfer> search, UnaryOperator<Transfer> refit) {
        Transfer best = start;
        for (int round = 0; round < MOST_ROUNDS; round++) {
            Transfer base = best;
            int[] delays = IntStream.range(0, base.delays.length)
                    .map(input -> search.apply(base.alone(input)).delays[0])
                    .toArray();
            if (Arrays.equals(delays, base.delays)) {
                break;
            }
            best = best.or(refit.apply(base.withDelays(delays)));
            if (!Arrays.equals(delays, best.delays)) {
                break;
            }
        }
        return best;
    }

    private static Transfer scanned(Transfer start, int input, UnaryOperator<Transfer> refit) {
        int longest = Math.min(LONGEST, start.stretches.get(0).length() / 10);
        Transfer best = start;
        for (int delay = 1; delay <= longest; delay += 1 + delay / 6) {
            best = best.orClearlyBetter(refit.apply(delayed(start, input, delay)));
        }
        return best;
    }

    private static Transfer nudged(Transfer start, int input, int steps) {
        Transfer best = start;
        for (int direction = -1; direction <= 1; direction += 2) {
            int delay = best.delays[input] + direction;
            while (delay >= 0 && delay <= LONGEST) {
                Transfer trial = delayed(best, input, delay).polished(steps);
                best = direction < 0 ? best.or(trial) : best.orClearlyBetter(trial);
                delay = best.delays[input] == delay ? delay + direction : -1;
            }
        }
        return best;
    }

    private static Transfer delayed(Transfer model, int input, int delay) {
        int[] delays = model.delays.clone();
        delays[input] = delay;
        return model.withDelays(delays);
    }
}

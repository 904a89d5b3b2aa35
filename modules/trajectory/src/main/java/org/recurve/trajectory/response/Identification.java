package org.recurve.trajectory.response;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;

/** Chooses the linear model of one output: its order, its delays, and what it puts down to disturbances. */
final class Identification {
    private static final int HIGHEST_ORDER = 10;

    /** A higher order must lower the validation error by this share. */
    private static final double WORTH_AN_ORDER = 0.015;

    /** The time constant of warming up, as a share of the record: it has all but ended where the data end. */
    private static final double SETTLING_TIME = 1.0 / 3;

    private static final double WORTH_SETTLING = 0.03;

    /** A level is taken to drift if the chance that it is steady is below this. */
    private static final double HARDLY_STEADY = 0.1;

    /** A pole slower than this share of the record cannot be told from a drifting level. */
    private static final double AS_SLOW_AS_DRIFT = 0.1;

    /**
     * Validation between training rows flatters a slow pole that only mimics the drift, so a drifting model may
     * validate worse by up to this factor.
     */
    private static final double PLAINLY_WORSE = 1.2;

    /** A model, and what the same missed when it was fitted without each fold. */
    record Choice(Transfer model, Misses misses) {}

    private final TrainingSet data;
    private final List<Choice> improving;

    Identification(TrainingSet data, int output) {
        this.data = data;
        improving = raiseOrder(Delays.found(new Transfer(data.stretches(), output, spread(3), new int[data.inputs()])));
    }

    /** Returns the best model up to an order. */
    Transfer upTo(int order) {
        return improving.stream()
                .map(Choice::model)
                .filter(model -> model.poles.order() <= order)
                .reduce((first, second) -> second)
                .orElseThrow();
    }

    /** Returns the models whose mean is the result: the one that validates best, and another if the level drifts. */
    List<Choice> best() {
        Choice plain = orWhitened(orSettling(improving.get(improving.size() - 1)));
        return drifting(plain).map(other -> List.of(plain, other)).orElse(List.of(plain));
    }

    /** Raises the order until that has failed to help three times, and returns each model that did help. */
    private List<Choice> raiseOrder(Transfer rough) {
        Transfer latest = rough.with(spread(1)).located().polished();
        List<Choice> helped = new ArrayList<>(List.of(validate(latest)));
        for (int order = 2; order <= highestOrder(); order++) {
            Choice best = helped.get(helped.size() - 1);
            if (order > best.model.poles.order() + 3) {
                break;
            }
            latest = Delays.nudged(grown(latest)
                    .located()
                    .or(rough.with(spread(order)).located())
                    .polished());
            Choice choice = validate(latest);
            if (choice.misses.clearlyBelow(best.misses, WORTH_AN_ORDER)) {
                helped.add(choice);
            }
        }
        return helped;
    }

    /** A level that creeps through the record is better put down to warming up than to a slow answer to the inputs. */
    private Choice orSettling(Choice steady) {
        Poles warming = Poles.decaying(data.stretches().get(0).length(), SETTLING_TIME);
        Choice settling = validate(steady.model.settling(warming).polished());
        return settling.misses.error() < (1 - WORTH_SETTLING) * steady.misses.error() ? settling : steady;
    }

    /** Whitening helps against a disturbance, and harms where the errors come from the plant not being linear. */
    private Choice orWhitened(Choice plain) {
        Choice white = validate(plain.model.whitened().polished());
        return white.misses.error() < plain.misses.error() ? white : plain;
    }

    /** Returns a model whose answer to the inputs is found apart from any drift, if a single record does drift. */
    private Optional<Choice> drifting(Choice plain) {
        boolean steady = plain.misses.isWhite()
                && plain.model.settling.order() == 0
                && !plain.model.poles.anySlowerThan(AS_SLOW_AS_DRIFT * data.samples());
        if (steady || data.stretches().size() > 1) {
            return Optional.empty();
        }
        Transfer free = despiteDrift(plain.model
                .settling(Level.modes(data.samples()))
                .polished()
                .whitened()
                .polished()
                .whitened());
        if (free.poles.anySlowerThan(AS_SLOW_AS_DRIFT * data.samples())
                || free.level().chanceOfSteady() > HARDLY_STEADY) {
            return Optional.empty();
        }
        return Optional.of(validate(free, Transfer::drifting))
                .filter(choice -> choice.misses.error() < PLAINLY_WORSE * plain.misses.error());
    }

    /** Chooses the order anew. Whitened errors are all but independent, so no validation is needed. */
    private Transfer despiteDrift(Transfer base) {
        Transfer latest = Delays.nudged(afresh(base, 1));
        Transfer best = latest;
        for (int order = 2; order <= Math.min(highestOrder(), best.poles.order() + 2); order++) {
            Transfer grown = grown(latest);
            latest = Delays.nudged(
                    afresh(base, order).or(grown.polished()).or(grown.located().polished()));
            best = latest.earnsItsOrder(best) ? latest : best;
        }
        return best;
    }

    private Transfer afresh(Transfer base, int order) {
        Transfer fresh = base.with(spread(order)).located().polished();
        return order == base.poles.order() ? fresh.or(base.polished()) : fresh;
    }

    private int highestOrder() {
        return Math.min(HIGHEST_ORDER, data.samples() / (6 * (data.inputs() + 2)));
    }

    private Poles spread(int order) {
        return Poles.spread(order, data.pace() / 2);
    }

    private static Transfer grown(Transfer model) {
        return model.with(model.poles.and(List.of(new Poles.Pole(0.9 / (model.poles.order() + 1), 0))));
    }

    private Choice validate(Transfer model) {
        return validate(model, same -> same);
    }

    private Choice validate(Transfer model, UnaryOperator<Transfer> finish) {
        return new Choice(
                finish.apply(model),
                Misses.joined(IntStream.range(0, data.folds())
                        .mapToObj(fold -> misses(finish.apply(model.without(fold)), fold))
                        .toList()));
    }

    private Misses misses(Transfer model, int fold) {
        return Misses.of(data.stretches(), fold, s -> Stretch.rows(List.of(model.errors(s))));
    }
}

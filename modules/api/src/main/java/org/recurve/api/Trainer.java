package org.recurve.api;

import java.util.List;
import java.util.Optional;
import java.util.random.RandomGenerator;

/**
 * A way to search for good parameters. Register one with {@code @ServiceProvider(service = Trainer.class)}.
 *
 * <p>A trainer has no state of its own and is shared between threads; the state is in each {@link Search}.
 */
public interface Trainer {
    /** What an {@link #id()} must match. */
    String ID_PATTERN = "[a-z][a-z0-9-]{0,39}";

    /** What a trainer asks of an objective. */
    enum Needs {
        /** Losses alone. */
        LOSSES,
        /** {@link Objective#gradient()}. */
        GRADIENT,
        /** {@link Objective#residuals()}. */
        JACOBIAN
    }

    /** Returns the id that runs store: up to 40 lower-case letters, digits and hyphens, a letter first. It never changes. */
    String id();

    /** Returns the name shown in menus. */
    String title();

    /** Returns one sentence on what it does and when to choose it. */
    String summary();

    /** Returns a version that changes whenever results would; runs of different versions are never pooled. */
    default String version() {
        return "1";
    }

    /** Returns its settings, whose keys begin with its id and a dot. */
    default List<Setting<?>> settings() {
        return List.of();
    }

    /** Returns what it asks of an objective. */
    default Needs needs() {
        return Needs.LOSSES;
    }

    /** Returns the reason why it cannot take an objective that has what it {@linkplain #needs() needs}, if any. */
    default Optional<String> decline(Objective objective, Settings settings) {
        return Optional.empty();
    }

    /**
     * Starts a fresh search, without evaluating anything yet.
     *
     * @param start a point within the bounds, which the search may keep and change
     * @param random the only source of randomness the search may use; it need not be saved
     */
    Search start(Objective objective, double[] start, Settings settings, RandomGenerator random);
}

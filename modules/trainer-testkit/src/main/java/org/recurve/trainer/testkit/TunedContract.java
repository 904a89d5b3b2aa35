package org.recurve.trainer.testkit;

import org.recurve.api.Settings;
import org.recurve.api.Trainer;

/** The contract for a trainer with given settings and a given mark. One nested test class each tests its variants. */
public abstract class TunedContract extends TrainerContract {
    private final Trainer trainer;
    private final double remainingLoss;
    private final Settings settings;

    /** Takes the {@link #remainingLoss()} to ask for, and settings such as {@code "simplex.batch=2"}. */
    protected TunedContract(Trainer trainer, double remainingLoss, String... settings) {
        this.trainer = trainer;
        this.remainingLoss = remainingLoss;
        this.settings = Settings.of(settings);
    }

    @Override
    protected final Trainer trainer() {
        return trainer;
    }

    @Override
    protected final Settings settings() {
        return settings;
    }

    @Override
    protected final double remainingLoss() {
        return remainingLoss;
    }
}

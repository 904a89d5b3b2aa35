package org.recurve.cli;

import org.recurve.charts.Texts;
import org.recurve.project.Run;
import org.recurve.project.RunRecord;
import org.recurve.project.Status;
import org.recurve.project.StoppedBy;

/** How a run went, in words. */
final class RunText {
    private RunText() {}

    static boolean missedGoal(RunRecord record) {
        return record.status() == Status.DONE && record.plan().goal() > 0 && !record.reachedGoal();
    }

    static String sentence(Run run, RunRecord record) {
        String spent = " after " + Texts.count(record.usage().evaluations(), "evaluation") + " and "
                + Texts.number(record.usage().seconds()) + " s";
        String goal = " the goal of " + Texts.number(record.plan().goal());
        String why = record.completedCurriculum()
                ? " (the whole curriculum)"
                : record.stoppedBy().map(RunText::reason).orElse("");
        String verdict;
        if (record.reachedGoal()) {
            verdict = record.metAtStart() ? "its starting network already met" + goal : "reached" + goal + spent;
        } else if (missedGoal(record)) {
            verdict = "missed" + goal + spent + why;
        } else {
            verdict = record.status() + spent + why;
        }
        return Texts.plain(run + ": " + verdict + ". " + record.summary()).strip();
    }

    private static String reason(StoppedBy cause) {
        return switch (cause) {
            case EVALUATIONS -> " (stop.evaluations ran out)";
            case TIME -> " (stop.time ran out)";
            case STALLED -> " (nothing more to try)";
            case DIVERGED -> " (diverged)";
            case CANCELLED -> " (stopped)";
            case GOAL, ERROR -> "";
        };
    }
}

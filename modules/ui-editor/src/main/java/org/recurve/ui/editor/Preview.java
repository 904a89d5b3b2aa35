package org.recurve.ui.editor;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.recurve.api.InputException;
import org.recurve.api.Network;
import org.recurve.api.Problem;
import org.recurve.api.Task;
import org.recurve.charts.Figure;
import org.recurve.charts.Message;
import org.recurve.charts.Panels;
import org.recurve.charts.Pen;
import org.recurve.charts.Plot;
import org.recurve.charts.run.Coordinate;
import org.recurve.charts.run.NetworkFigures;
import org.recurve.charts.run.PathFigures;
import org.recurve.engine.Catalog;

/**
 * What a revision comes to: the network that seed 1 starts from, beside its target.
 *
 * @param task empty if the project cannot be trained as it is
 * @param fault why not; otherwise empty
 * @param notes what was understood from the data
 */
record Preview(Optional<Task> task, Optional<Network> network, String fault, List<String> notes) {
    private static final String START = "network.start";

    /** Reads the data, which can take seconds. */
    static Preview of(Catalog catalog, Revision revision) {
        try {
            Problem problem = revision.problem();
            List<String> notes = new ArrayList<>(catalog.check(problem));
            // The catalog keeps tasks for runs to share, and a drawing's files do not last.
            Task task = revision.drawings().isEmpty()
                    ? catalog.open(problem)
                    : revision.withFiles(catalog.task(problem.task())::open);
            notes.addAll(task.notes());
            Network network = task.start(1);

            return new Preview(Optional.of(task), Optional.of(network), "", notes);
        } catch (InputException wrong) {
            return new Preview(Optional.empty(), Optional.empty(), wrong.getMessage(), List.of());
        }
    }

    /** Runs the network and draws it, which can take seconds. */
    Figure figure() {
        return network.map(start -> figure(new NetworkFigures(start, task, Pen.series(0))))
                .orElse(new Message("The preview returns when the problem shown below is put right."));
    }

    /** Scores the network, which can take longer than drawing it, and returns that in the task's words. */
    String score() {
        return task.flatMap(known -> network.map(known::score).map(known::describe))
                .orElse("");
    }

    /** Returns a problem's own network, if training starts from that. */
    static Optional<Network> ownNetwork(Problem problem) {
        String start = problem.settings().values().getOrDefault(START, "");
        return problem.network().filter(network -> start.strip().equalsIgnoreCase("project"));
    }

    /** Returns a problem that leaves the starting network to its task again. */
    static Problem withoutOwnNetwork(Problem problem) {
        return new Problem(
                problem.task(),
                ownNetwork(problem).isPresent() ? problem.settings().without(START) : problem.settings(),
                problem.data(),
                Optional.empty());
    }

    private static Figure figure(NetworkFigures figures) {
        return switch (figures.kind()) {
            case PATH -> path(figures.path());

            case RESPONSE ->
                figures.responses().stream()
                        .findFirst()
                        .<Figure>map(first -> first.alone().excerpt(0))
                        .orElseGet(NetworkFigures::noRecords);
            case MAZE -> new Message("");
        };
    }

    private static Figure path(PathFigures path) {
        List<Coordinate> plane = path.plane();
        List<Coordinate> shown = plane.stream().filter(path.outputs()::contains).toList();
        Plot phase = path.phase(plane.get(0), plane.get(1), false).withoutLegend();
        return Panels.of(
                List.of(phase, path.againstTime(shown.isEmpty() ? path.outputs().subList(0, 1) : shown)), 300, 260);
    }
}

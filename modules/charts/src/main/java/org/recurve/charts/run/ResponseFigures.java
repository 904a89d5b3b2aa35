package org.recurve.charts.run;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.recurve.charts.Axis;
import org.recurve.charts.Panels;
import org.recurve.charts.Pen;
import org.recurve.charts.Plot;
import org.recurve.charts.Series;
import org.recurve.charts.Zoom;
import org.recurve.trajectory.display.Replayed.Replay;
import org.recurve.trajectory.network.Ctrnn;
import org.recurve.trajectory.network.Signal;

/** The figures of a driven network on one record: measured against simulated, beside the linear model. */
public record ResponseFigures(Ctrnn network, Replay replay, Pen pen) {
    private static final Pen LINEAR = Pen.MUTED.dashed(1);

    /** About as many samples as a screen can tell apart. */
    private static final int LEGIBLE = 2000;

    /** Returns the part to show at first: all of a short record, and of a long one where its held-out part begins. */
    public Zoom opening() {
        int samples = replay.times().length;
        int first = replay.firstTestSample() < samples ? replay.firstTestSample() - LEGIBLE / 4 : 0;
        return samples <= 5 * LEGIBLE ? Zoom.NONE : new Zoom((double) first / samples, 0, (double) LEGIBLE / samples);
    }

    /** Returns each output, then its error if asked, then each input if asked. */
    public Panels all(boolean errors, boolean inputs) {
        List<Plot> plots = new ArrayList<>();
        for (int i = 0; i < network.outputs().size(); i++) {
            plots.add(output(i));
            if (errors) {
                plots.add(error(i));
            }
        }
        for (int i = 0; inputs && i < network.inputs().size(); i++) {
            Signal signal = network.inputs().get(i);
            plots.add(plot(
                    signal.name(),
                    signal,
                    List.of(Series.steps("input", Pen.TEXT.wide(0.8), replay.times(), replay.input(i)))));
        }
        return Panels.sharing(replay.name(), plots, 860, plots.size() == 1 ? 320 : 170);
    }

    /** Returns one output as it was measured and simulated. */
    public Plot output(int index) {
        Signal signal = network.outputs().get(index);
        double[] times = replay.times();
        return plot(
                signal.name(),
                signal,
                List.of(
                        Series.line("measured", Pen.TARGET.wide(3), times, replay.measured(index)),
                        Series.line("linear model", LINEAR, times, replay.linear(index)),
                        Series.line("network", pen.wide(1.2), times, replay.simulated(index))));
    }

    /** Returns one output over the {@linkplain #opening() opening part} of the record. */
    public Plot excerpt(int index) {
        Plot whole = output(index);
        Zoom part = opening();
        double length = whole.x().high() - whole.x().low();
        double from = whole.x().low() + part.left() * length;
        return whole.on(whole.x().between(from, from + part.size() * length), whole.y());
    }

    private Plot error(int index) {
        Signal signal = network.outputs().get(index);
        double[] measured = replay.measured(index);
        return plot(
                "error of " + signal.name(),
                signal,
                List.of(
                        Series.line("linear model", LINEAR, replay.times(), less(replay.linear(index), measured)),
                        Series.line(
                                "network", pen.wide(1.2), replay.times(), less(replay.simulated(index), measured))));
    }

    private static double[] less(double[] values, double[] others) {
        double[] difference = new double[values.length];
        Arrays.setAll(difference, k -> values[k] - others[k]);
        return difference;
    }

    private Plot plot(String name, Signal signal, List<Series> series) {
        double[] times = replay.times();
        Axis time = PathFigures.timeAxis(network).between(times[0], times[times.length - 1]);
        Plot plot = Plot.of("", time, Axis.linear(Axis.label(name, signal.unit())), series);
        int test = replay.firstTestSample();
        return test < times.length
                ? plot.marked(List.of(new Plot.Mark(Plot.Mark.Kind.EVENT, times[test], "held out for testing")))
                : plot;
    }
}

package org.recurve.charts.compare;

import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.ToDoubleFunction;
import java.util.stream.Collectors;
import org.recurve.charts.Cost;
import org.recurve.charts.Pen;

/**
 * Runs that differ in nothing but their seed.
 *
 * @param label its trainer, and whatever tells it from that trainer's other groups
 * @param settings those in which the groups of its contest differ
 * @param variant its number among the groups in its trainer's colour
 */
public record Group(String label, String trainer, Map<String, String> settings, int variant, List<Entry> entries) {
    /** Reaching the goal in fewer evaluations, then the validation rank of a miss, then failure. */
    static final Comparator<Entry> MERIT = Comparator.<Entry>comparingInt(
                    entry -> entry.failed() ? 2 : entry.record().reachedGoal() ? 0 : 1)
            .thenComparingDouble(Group::meritWithinKind);

    private static double meritWithinKind(Entry entry) {
        if (entry.record().reachedGoal()) {
            return entry.spent(Cost.EVALUATIONS);
        }
        return entry.failed()
                ? 0
                : entry.record()
                        .standing()
                        .map(standing -> standing.score().rank())
                        .orElse(Double.NaN);
    }

    /** Returns the pen that it is drawn with. */
    public Pen pen() {
        return Pen.trainer(trainer).variant(variant);
    }

    /** Returns the runs in which the trainer had something to do: those that did not meet the goal at the start. */
    List<Entry> trials() {
        return entries.stream().filter(entry -> !entry.record().metAtStart()).toList();
    }

    /** Returns the number of runs that met the goal before their first step. */
    public int metAtStart() {
        return entries.size() - trials().size();
    }

    /** Returns the number of runs that reached the goal by training. */
    public long reached() {
        return trials().stream().filter(entry -> entry.record().reachedGoal()).count();
    }

    /** Returns the number of runs that diverged or ended in an error. */
    public long failed() {
        return entries.stream().filter(Entry::failed).count();
    }

    /** Returns the share that reached the goal, of the runs that did not start there; NaN if there is no goal. */
    public double successRate() {
        return hasGoal() ? (double) reached() / trials().size() : Double.NaN;
    }

    private boolean hasGoal() {
        return entries.get(0).plan().goal() > 0;
    }

    /** Returns the lower quartile, median and upper quartile of the validation error, failures being infinite. */
    public double[] errorQuartiles() {
        return Statistics.quartiles(values(Entry::error));
    }

    /** Returns the median error of the starting networks. */
    public double startError() {
        return Statistics.median(entries.stream()
                .mapToDouble(Entry::startError)
                .filter(error -> !Double.isNaN(error))
                .toArray());
    }

    /** Returns the median of what the runs spent. */
    public double spent(Cost cost) {
        return Statistics.median(values(entry -> entry.spent(cost)));
    }

    /** Returns the expected cost of reaching the goal, misses included; infinite if no run reached it. */
    public double expected(Cost cost) {
        double[] costs =
                trials().stream().mapToDouble(entry -> entry.spent(cost)).toArray();
        return hasGoal() ? Statistics.expectedCost(costs, reached()) : Double.NaN;
    }

    /** Returns the medians of the task's other measures, such as test scores, over the runs that did not fail. */
    public Map<String, Double> measures() {
        return entries.stream()
                .filter(entry -> !entry.failed())
                .flatMap(entry -> entry.record().standing().stream())
                .flatMap(standing -> standing.score().measures().entrySet().stream())
                .collect(Collectors.groupingBy(
                        Map.Entry::getKey,
                        LinkedHashMap::new,
                        Collectors.collectingAndThen(
                                Collectors.toList(),
                                found -> Statistics.median(found.stream()
                                        .mapToDouble(Map.Entry::getValue)
                                        .toArray()))));
    }

    /** Returns the run in the middle by merit, which stands for the group more honestly than its best. */
    public Entry typical() {
        return entries.stream().sorted(MERIT).toList().get((entries.size() - 1) / 2);
    }

    double[] values(ToDoubleFunction<Entry> value) {
        return entries.stream().mapToDouble(value).toArray();
    }
}

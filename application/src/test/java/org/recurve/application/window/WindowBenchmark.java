package org.recurve.application.window;

import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.lang.management.ThreadMXBean;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.DoubleStream;
import javax.swing.JButton;
import javax.swing.JTree;
import javax.swing.tree.TreePath;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.recurve.project.Run;
import org.recurve.project.RunRecord;

/**
 * Measures the assembled workbench and prints the figures. It asserts nothing about them, and runs only when it is
 * named: {@code mvn verify -Dtest=none -Dsurefire.failIfNoSpecifiedTests=false -Dit.test=WindowBenchmark}.
 */
class WindowBenchmark {
    /** One for each core. */
    private static final int RUNS = Math.max(2, Runtime.getRuntime().availableProcessors());

    /** Every round does exactly the same training. The first is cold; the others hide and show the view by turns. */
    private static final int ROUNDS = 5;

    private static final String EVALUATIONS = "100000";

    @Test
    void views(@TempDir Path home) throws Exception {
        try (Desktop desktop = new Desktop(home)) {
            LargeInputs.make(desktop, home);
            desktop.visit(Launch.class);
            long launched = System.currentTimeMillis();
            desktop.visit(Launch.class);
            System.out.printf(
                    Locale.ROOT, "Launch to a usable window: %.2f s%n", (noted(home, "launch")[0] - launched) / 1000);

            desktop.visit(EveryView.class);
            System.out.println(Stopwatch.HEADING);
            System.out.print(Files.readString(home.resolve(Stopwatch.FILE)));
        }
    }

    @Test
    void training(@TempDir Path home) throws Exception {
        try (Desktop desktop = new Desktop(home)) {
            desktop.recurve("new", "Recurve/live", "--example", "quadruped");
            desktop.visit(Train.class);
            reportTraining(
                    home, desktop.project("live").runs().stream().map(Run::read).toList());
        }
    }

    private static void reportTraining(Path home, List<RunRecord> records) throws IOException {
        double[] secondsHidden = new double[ROUNDS / 2];
        double[] secondsShown = new double[ROUNDS / 2];
        System.out.printf(Locale.ROOT, "Training %d runs at once, %s evaluations each:%n", RUNS, EVALUATIONS);
        System.out.printf(
                Locale.ROOT,
                "  view        evaluations/s   window/training CPU   longest stall (event thread's CPU)%n");
        for (int round = 0; round < ROUNDS; round++) {
            List<RunRecord> runs = records.subList(round * RUNS, (round + 1) * RUNS);
            double seconds = runs.stream().mapToDouble(RunRecord::wallSeconds).sum() / RUNS;
            double cpu = runs.stream().mapToDouble(run -> run.usage().seconds()).sum();
            long evaluations =
                    runs.stream().mapToLong(run -> run.usage().evaluations()).sum();
            double[] seen = noted(home, "round" + round);
            System.out.printf(
                    Locale.ROOT,
                    "  %-10s %14.0f %20.1f%% %12.0f ms (%.0f ms)%n",
                    round == 0 ? "live, cold" : isLive(round) ? "live" : "closed",
                    evaluations / seconds,
                    100 * seen[0] / cpu,
                    seen[1],
                    seen[2]);
            if (round > 0) {
                (isLive(round) ? secondsShown : secondsHidden)[(round - 1) / 2] = seconds;
            }
        }
        System.out.printf(
                Locale.ROOT,
                "The live view costs training %.1f%% %n",
                100
                        * (1
                                - DoubleStream.of(secondsHidden).sum()
                                        / DoubleStream.of(secondsShown).sum()));
    }

    private static boolean isLive(int round) {
        return round % 2 == 0;
    }

    /** Hands figures from the workbench's process to the benchmark's. */
    private static void note(String name, double... figures) throws IOException {
        Files.write(
                User.home(name + ".txt"),
                DoubleStream.of(figures).mapToObj(Double::toString).toList());
    }

    private static double[] noted(Path home, String name) throws IOException {
        return Files.readAllLines(home.resolve(name + ".txt")).stream()
                .mapToDouble(Double::parseDouble)
                .toArray();
    }

    private static void awaitExperiments(User user, String project, int count) {
        JTree tree = (JTree) user.tree().getSource();
        TreePath runs = user.node(project + "|Runs");
        User.until("the runs", () -> tree.getModel().getChildCount(runs.getLastPathComponent()) == count);
    }

    static final class Launch implements Visit {
        @Override
        public void pay(User user) throws IOException {
            user.find(JButton.class, "example-circle");
            note("launch", (double) System.currentTimeMillis());
        }
    }

    static final class Train implements Visit {
        @Override
        public void pay(User user) throws IOException {
            user.menu("File|Open Project");
            user.chooseFile(User.home("Recurve/live"));
            user.see("Before training");
            for (int round = 0; round < ROUNDS; round++) {
                user.train(
                        "Extended Kalman", "seeds", "1.." + RUNS, "stop.error", "0", "stop.evaluations", EVALUATIONS);
                JButton stop = user.find(JButton.class, "toolbar-Stop");
                awaitExperiments(user, "live", round + 1);
                user.menu("Window|Close All Documents");
                TreePath run = user.node("live|Runs|" + RUNS + " runs of ekf|ekf, seed 1");
                if (isLive(round)) {
                    user.tree().clickOnPath(run, 2);
                }
                watch("round" + round, stop);
                if (isLive(round)) {
                    user.seeFigure("phase-plane");
                }
            }
        }

        /** Times how long the event thread takes to answer, for as long as there is training to stop. */
        private static void watch(String name, JButton stop) throws IOException {
            ThreadMXBean threads = ManagementFactory.getThreadMXBean();
            Map<Long, Long> before = windowNanos(threads);
            Stopwatch.Reading took = Stopwatch.read(() -> User.until("the end of training", () -> !stop.isEnabled()));
            long spent = windowNanos(threads).entrySet().stream()
                    .mapToLong(each -> Math.max(0, each.getValue() - before.getOrDefault(each.getKey(), 0L)))
                    .sum();
            note(name, spent / 1e9, took.stallMillis(), took.busyMillis());
        }

        /** Returns, by thread, the CPU time of AWT and of the platform's pool, in which the views draw. */
        private static Map<Long, Long> windowNanos(ThreadMXBean threads) {
            return Thread.getAllStackTraces().keySet().stream()
                    .filter(each -> each.getName().startsWith("AWT-")
                            || each.getClass().getName().contains("RequestProcessor"))
                    .collect(Collectors.toMap(Thread::getId, each -> threads.getThreadCpuTime(each.getId())));
        }
    }
}

package org.recurve.benchmarks;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.TimeUnit;

/**
 * Times every command once, as a whole process through the launcher, on generated inputs from tiny to large. Training
 * that would go on for long is cut by a count of evaluations, so that its time says how fast it was.
 */
final class CommandRace {
    private static final int PATIENCE_SECONDS = 30;

    private final Path folder;
    private int projects;

    private CommandRace(Path folder) {
        this.folder = folder;
    }

    /** Prints a table of its own: the command, its input and the seconds. */
    static void run(Path folder) {
        new CommandRace(folder).all();
    }

    private void all() {
        System.out.printf("%n| Command | Input | Seconds |%n|---|---|---|%n");
        outcome("--version"); // The first start makes the class archive.
        for (String command : List.of("--help", "examples", "trainers", "settings", "completion", "plugin list")) {
            time("none", command);
        }
        rhythm(137, 1, 137, 0);
        rhythm(211, 200, 211, 0);
        rhythm(10_007, 200, 97.3, 0.02);
        rhythm(1_000_000, 3, 733.3, 0.02);
        manyNeurons();
        motion(173, 3);
        motion(1_000_000, 2);
        plant(1237, 1, 1);
        plant(5003, 7, 3);
        plant(2003, 32, 16);
        plant(1_000_000, 1, 1);
        maps();
        trainers();
        manyRuns();
    }

    private void rhythm(int rows, int outputs, double rowsPerCycle, double noise) {
        Inputs.rhythm(folder.resolve("rhythm.csv"), rows, outputs, rowsPerCycle, noise);
        String input = String.format(Locale.ROOT, "rhythm, %,d rows × %d", rows, outputs);
        time(input, "new DIR --rhythm rhythm.csv", "train DIR");
        use(input, "--duration 10");
    }

    private void manyNeurons() {
        Inputs.rhythm(folder.resolve("rhythm.csv"), 137, 2, 137, 0);
        String input = "rhythm, 256 neurons";
        time(
                input,
                "new DIR --rhythm rhythm.csv --set network.neurons=256",
                "train DIR --trainer adam --set stop.evaluations=30");
        use(input, "--duration 1");
    }

    private void motion(int rows, int outputs) {
        Inputs.motion(folder.resolve("motion.csv"), rows, outputs);
        String input = String.format(Locale.ROOT, "motion, %,d rows × %d", rows, outputs);
        time(input, "new DIR --motion motion.csv", "train DIR");
        use(input, "--duration 10");
    }

    private void plant(int rows, int inputs, int outputs) {
        Inputs.plant(folder.resolve("log.csv"), rows, inputs, outputs);
        String input = String.format(Locale.ROOT, "driven, %,d rows, %d in, %d out", rows, inputs, outputs);
        String columns = "--inputs " + Inputs.names("u", inputs) + " --outputs " + Inputs.names("y", outputs);
        print("new DIR --response log.csv", input, outcome("new DIR --response log.csv " + columns));
        time(input, "train DIR --set stop.evaluations=3000");
        use(input, "--input log.csv");
    }

    private void use(String input, String simulation) {
        time(input, "analyze DIR", "simulate DIR " + simulation, "plot DIR --out run.svg", "export DIR --to c");
    }

    private void maps() {
        time("the example", "new DIR --example maze", "train DIR", "export DIR --to python");
        map(37, 0.1);
        map(2001, 0.3);
        map(2001, 0);
        time("open map, 2,001 a side", "new DIR --mazes map.txt", "train DIR", "plot DIR --out run.png");
    }

    private void map(int side, double blocked) {
        Inputs.map(folder.resolve("map.txt"), side, blocked);
        String input = String.format(Locale.ROOT, "map, %,d a side, %.0f%% blocked", side, 100 * blocked);
        time(input, "solve DIR map.txt", "solve DIR map.txt --from 0,0");
    }

    private void trainers() {
        for (int neurons : List.of(7, 37)) {
            outcome("new DIR --example figure-eight --set network.start=random --set stop.error=0"
                    + " --set stop.evaluations=10000 --set network.neurons=" + neurons);
            for (String trainer : List.of("lm", "ekf", "adam", "alr", "automaton", "simplex", "random")) {
                time(
                        String.format(Locale.ROOT, "figure-eight, %d neurons, 10,000 evaluations", neurons),
                        "train DIR --trainer " + trainer);
            }
        }
    }

    private void manyRuns() {
        outcome("new DIR --example circle --set network.start=random --set stop.evaluations=100");
        time(
                "2,000 short runs",
                "train DIR --trainer lm,random --seeds 1..1000",
                "runs DIR",
                "runs DIR --json",
                "resume DIR",
                "compare DIR",
                "compare DIR --format html",
                "plot DIR --out runs.svg",
                "export DIR --to json",
                "train DIR --seeds 1001");
    }

    private void time(String input, String... commands) {
        for (String command : commands) {
            print(command, input, outcome(command));
        }
    }

    private static void print(String command, String input, String outcome) {
        System.out.println("| `" + command + "` | " + input + " | " + outcome + " |");
    }

    /** Returns a command's seconds, or how it failed. {@code DIR} stands for the project that was made last. */
    private String outcome(String command) {
        projects += command.startsWith("new ") ? 1 : 0;
        List<String> words = new ArrayList<>(List.of(Races.LAUNCHER));
        words.addAll(List.of(command.replace("DIR", "project" + projects).split(" ", -1)));
        ProcessBuilder builder = new ProcessBuilder(words)
                .directory(folder.toFile())
                .redirectOutput(ProcessBuilder.Redirect.DISCARD)
                .redirectError(ProcessBuilder.Redirect.DISCARD);
        builder.environment().put("RECURVE_USERDIR", folder.resolve("user").toString());
        builder.environment().put("RECURVE_JAVA_OPTS", System.getenv().getOrDefault("JAVA_OPTS", ""));
        try {
            long began = System.nanoTime();
            Process process = builder.start();
            if (!process.waitFor(PATIENCE_SECONDS, TimeUnit.SECONDS)) {
                process.destroyForcibly().waitFor();
                return "over " + PATIENCE_SECONDS;
            }
            double seconds = (System.nanoTime() - began) / 1e9;
            return process.exitValue() == 0
                    ? String.format(Locale.ROOT, "%.2f", seconds)
                    : "exit " + process.exitValue();
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        } catch (InterruptedException interrupted) {
            Thread.currentThread().interrupt();
            throw new IllegalStateException(interrupted);
        }
    }
}

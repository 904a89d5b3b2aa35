package org.recurve.application.window;

import java.io.IOException;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.SplittableRandom;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.recurve.project.Run;

/** Makes the projects on which the views are timed. Their runs are short: a view's work depends on sizes, not skill. */
final class LargeInputs {
    static final int RUNS = 4000;

    private static final int ROWS = 1_000_003;
    private static final int MAP_SIDE = 2000;
    private static final int SEEDS_TRAINED = 10;

    private LargeInputs() {}

    static void make(Desktop desktop, Path home) throws IOException, InterruptedException {
        rhythm(home.resolve("one.csv"), 1, 137);
        rhythm(home.resolve("wide.csv"), 200, 211);
        rhythm(home.resolve("three.csv"), 3, 101);
        plant(home.resolve("long.csv"));
        String row = ".".repeat(MAP_SIDE) + "\n";
        Files.writeString(home.resolve("open.txt"), "G" + row.repeat(MAP_SIDE).substring(1));
        for (String command : List.of(
                "new Recurve/one --rhythm one.csv",
                "train Recurve/one",
                "new Recurve/wide --rhythm wide.csv",
                "train Recurve/wide",
                "new Recurve/big --rhythm three.csv --set network.neurons=256 --set network.start=random",
                "train Recurve/big --trainer adam --set network.start=clock --set stop.evaluations=6",
                "new Recurve/long --response long.csv --inputs u --outputs y",
                "train Recurve/long --set stop.evaluations=300",
                "new Recurve/maze --example maze",
                "train Recurve/maze",
                "new Recurve/many --example circle",
                "train Recurve/many --trainer lm,ekf,adam,random --seeds 1.." + SEEDS_TRAINED
                        + " --set network.start=random --set stop.error=0.01 --set stop.evaluations=1000")) {
            desktop.recurve(command.split(" ", -1));
        }
        multiply(desktop.project("many").runs());
    }

    private static void rhythm(Path file, int outputs, int rows) throws IOException {
        try (Writer out = Files.newBufferedWriter(file)) {
            out.write(IntStream.rangeClosed(1, outputs)
                    .mapToObj(joint -> "joint " + joint + " (deg)")
                    .collect(Collectors.joining(",", "time (s),", "\n")));
            for (int row = 0; row <= rows; row++) {
                double phase = 2 * Math.PI * row / rows;
                out.write(IntStream.range(0, outputs)
                        .mapToObj(i -> "" + ((10 + i % 7) * Math.sin(phase + 0.37 * i) + 3 * Math.cos(2 * phase + i)))
                        .collect(Collectors.joining(",", 1.3 * row / rows + ",", "\n")));
            }
        }
    }

    /** A damped oscillator behind a saturation, driven by random steps and measured with noise. */
    private static void plant(Path file) throws IOException {
        SplittableRandom random = new SplittableRandom(1);
        double position = 0;
        double speed = 0;
        double input = 0;
        try (Writer out = Files.newBufferedWriter(file)) {
            out.write("time (s),u,y\n");
            for (int row = 0; row < ROWS; row++) {
                input = row % 37 == 0 ? random.nextDouble(-1, 1) : input;
                out.write(row / 100.0 + "," + (float) input + "," + (float) random.nextGaussian(position, 0.01) + "\n");
                speed += 0.1 * (Math.tanh(2 * input) - position - 0.6 * speed);
                position += 0.1 * speed;
            }
        }
    }

    /** Copies runs under further seeds, since training thousands would take most of the benchmark's time. */
    private static void multiply(List<Run> trained) throws IOException {
        for (int number = trained.size(); number < RUNS; number++) {
            Run original = trained.get(number % trained.size());
            Path copy = Files.createDirectory(
                    original.folder().resolveSibling(String.format(Locale.ROOT, "%04d-copy", number + 1)));
            try (Stream<Path> files = Files.list(original.folder())) {
                for (Path file : files.toList()) {
                    Files.copy(file, copy.resolve(file.getFileName()));
                }
            }
            Path record = copy.resolve(Run.RECORD);
            Files.writeString(
                    record, Files.readString(record).replaceFirst("seed=\"\\d+\"", "seed=\"" + number + "\""));
        }
    }
}

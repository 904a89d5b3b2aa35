package org.recurve.ui.training;

import java.io.File;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.concurrent.TimeUnit;

/**
 * Asks {@code recurve plugin install --check} about a file. The command line itself is asked, which keeps the code of a
 * refused plugin out of the window's process.
 */
final class PluginCheck {
    private static final int PATIENCE_SECONDS = 60;
    private static final String PREFIX = "recurve: ";

    private PluginCheck() {}

    /** Returns why a file cannot be installed, if it cannot. */
    static Optional<String> refusal(File file) {
        try {
            Path errors = Files.createTempFile("recurve-plugin", ".txt");
            try {
                return ask(file, errors);
            } finally {
                Files.deleteIfExists(errors);
            }
        } catch (IOException failure) {
            return Optional.of(file + ": it could not be checked: " + failure.getMessage());
        } catch (InterruptedException interrupted) {
            Thread.currentThread().interrupt();
            return Optional.of(file + ": its check was interrupted");
        }
    }

    private static Optional<String> ask(File file, Path errors) throws IOException, InterruptedException {
        Path jar = Path.of(System.getProperty("netbeans.home", "")).resolveSibling("cli/recurve-cli.jar");
        Process process = new ProcessBuilder(
                        Path.of(System.getProperty("java.home", ""), "bin", "java")
                                .toString(),
                        "-XX:TieredStopAtLevel=1",
                        "-Dfile.encoding=UTF-8",
                        "-Drecurve.userdir=" + System.getProperty("netbeans.user", ""),
                        "-jar",
                        jar.toString(),
                        "plugin",
                        "install",
                        "--check",
                        file.getAbsolutePath())
                .redirectOutput(ProcessBuilder.Redirect.DISCARD)
                .redirectError(errors.toFile())
                .start();
        try {
            if (!process.waitFor(PATIENCE_SECONDS, TimeUnit.SECONDS)) {
                return Optional.of(file + ": it did not load within " + PATIENCE_SECONDS + " seconds");
            } else if (process.exitValue() == 0) {
                return Optional.empty();
            }
            return Optional.of(new String(Files.readAllBytes(errors), StandardCharsets.UTF_8)
                    .lines()
                    .filter(line -> line.startsWith(PREFIX))
                    .map(line -> line.substring(PREFIX.length()))
                    .findFirst()
                    .orElse(file + ": it could not be checked"));
        } finally {
            process.destroyForcibly();
        }
    }
}

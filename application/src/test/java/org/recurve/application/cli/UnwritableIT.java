package org.recurve.application.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.recurve.application.cli.Terminal.Job;
import org.recurve.project.Project;

/** What is said, and what is left, when files cannot be written. */
class UnwritableIT extends AtATerminal {
    /** A limit on the size of files, in blocks of 512 bytes, cuts a write short as a full disk does. */
    private Job withRoomFor(int blocks, String command) throws IOException {
        return terminal.start("sh", "-c", "ulimit -f " + blocks + " && exec \"$0\" " + command, Terminal.LAUNCHER);
    }

    /** The superuser is bound by permissions only after giving up the right to override them. */
    private Job boundByPermissions(String command) throws IOException {
        String prefix = "root".equals(System.getProperty("user.name")) ? "setpriv --bounding-set=-dac_override " : "";
        return terminal.start("sh", "-c", prefix + command, Terminal.LAUNCHER);
    }

    @Test
    void aFullDiskLeavesNothingHalfWrittenAndTheRunsResumeToTheSameBits() throws Exception {
        terminal.recurve("new whole --example quadruped");
        terminal.recurve("train whole --seeds 1..2");

        assertThat(withRoomFor(2, "new cut --example quadruped").endsWith(2).err())
                .hasLineCount(1)
                .contains("trot.csv: File too large");
        assertThat(folder.resolve("cut")).doesNotExist();

        terminal.recurve("new cut --example quadruped");
        withRoomFor(2, "train cut --seeds 1..2").endsWith(2);
        assertThat(folder.resolve("cut/runs")).isEmptyDirectory();

        assertThat(withRoomFor(8, "train cut --seeds 1..2").endsWith(2).err())
                .containsOnlyOnce("File too large")
                .contains("2 runs left to do");
        try (Stream<Path> files = Files.walk(folder.resolve("cut"))) {
            assertThat(files).noneMatch(file -> file.toString().endsWith(".tmp"));
        }
        terminal.recurve("resume cut");
        assertThat(Results.bits(folder.resolve("cut"))).isEqualTo(Results.bits(folder.resolve("whole")));
    }

    @Test
    void aReadOnlyProjectCanBeUsedAndRefusesTrainingByName() throws Exception {
        terminal.recurve("new p --example circle");
        terminal.recurve("train p");
        terminal.start("chmod", "-R", "a-w", "p").endsWith(0);
        try {
            Job probe = boundByPermissions("test -r p -a ! -w p").waitFor();
            assumeTrue(probe.process().exitValue() == 0, "permissions cannot be made to bind here");

            assertThat(boundByPermissions("\"$0\" train p").endsWith(2).err())
                    .isEqualTo("recurve: p/runs: permission denied\n");
            assertThat(Project.open(folder.resolve("p")).runs()).hasSize(1);
            assertThat(boundByPermissions("\"$0\" runs p").endsWith(0).out()).contains("goal");
            assertThat(boundByPermissions("\"$0\" export p --to json")
                            .endsWith(0)
                            .out())
                    .contains("ctrnn");
        } finally {
            terminal.start("chmod", "-R", "u+w", "p").endsWith(0);
        }
    }
}

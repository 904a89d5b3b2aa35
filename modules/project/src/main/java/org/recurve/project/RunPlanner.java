package org.recurve.project;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import org.recurve.api.InputException;

/** Creates the folders of planned runs. Each appears whole, under a name that no other process gets. */
final class RunPlanner {
    /** A planner changes its folder of drafts with every run, so one that has lain still this long has none. */
    private static final Duration ABANDONED = Duration.ofMinutes(10);

    /** Each draft waits for the disk, which serves several such waits in the time of one. */
    private static final int WRITERS = 16;

    private final Project project;
    private final Path runs;
    private long number;

    RunPlanner(Project project) {
        this.project = project;
        this.runs = project.folder().resolve(Project.RUNS);
        this.number = project.runs().stream().mapToLong(Run::number).max().orElse(0);
    }

    List<Run> create(List<RunPlan> plans) {
        SafeFiles.createFolders(runs);
        Path drafts = SafeFiles.temporaryBeside(runs.resolve(Project.RUNS));
        try {
            Files.createDirectory(drafts);
            try {
                clearAbandoned(Files.getLastModifiedTime(drafts).toInstant());
                draftAll(drafts, plans);
                List<Run> created = new ArrayList<>();
                for (int i = 0; i < plans.size(); i++) {
                    created.add(publish(drafts.resolve(Integer.toString(i)), plans.get(i)));
                }
                return created;
            } finally {
                SafeFiles.deleteTree(drafts);
            }
        } catch (IOException failure) {
            throw InputException.of(runs, failure);
        }
    }

    private void draftAll(Path drafts, List<RunPlan> plans) {
        int writers = Math.min(WRITERS, plans.size());
        CompletableFuture<?>[] shares = new CompletableFuture<?>[writers];
        Arrays.setAll(
                shares,
                first -> CompletableFuture.runAsync(
                        () -> {
                            for (int i = first; i < plans.size(); i += writers) {
                                draft(drafts.resolve(Integer.toString(i)), plans.get(i));
                            }
                        },
                        share -> new Thread(share, "recurve-planner").start()));
        try {
            CompletableFuture.allOf(shares).join();
        } catch (CompletionException failed) {
            throw failed.getCause() instanceof InputException worded ? worded : failed;
        }
    }

    /** A failure is not told under the draft's name, since the draft is gone by the time the user reads it. */
    private void draft(Path folder, RunPlan plan) {
        try {
            new Run(project, Files.createDirectory(folder)).write(RunRecord.planned(plan));
        } catch (IOException failure) {
            throw InputException.of(runs, failure);
        } catch (InputException unwritten) {
            throw unwritten.getCause() instanceof IOException failure ? InputException.of(runs, failure) : unwritten;
        }
    }

    /**
     * Removes what was left by processes that were killed while planning or deleting. Each folder is renamed first, so
     * a planner that was only suspended fails and never publishes a half-deleted draft.
     *
     * @param now by the file system's clock, which on a cluster is not this machine's
     */
    private void clearAbandoned(Instant now) {
        for (Path entry : SafeFiles.list(runs)) {
            if (SafeFiles.isTemporary(entry)) {
                discard(entry, now.minus(ABANDONED));
            }
        }
    }

    private static void discard(Path folder, Instant unlessChangedAfter) {
        try {
            if (Files.getLastModifiedTime(folder).toInstant().isBefore(unlessChangedAfter)) {
                Path taken = SafeFiles.temporaryBeside(folder);
                SafeFiles.deleteTree(Files.move(folder, taken, StandardCopyOption.ATOMIC_MOVE));
            }
        } catch (IOException | InputException ignored) {
            // Another planner was first, or the folder is another user's; it is in no run's way.
        }
    }

    /** A folder cannot be renamed onto one that holds something, which settles a race for a name. */
    private Run publish(Path draft, RunPlan plan) throws IOException {
        while (true) {
            String digits = Long.toString(++number);
            String padding = "0".repeat(Math.max(0, 4 - digits.length()));
            Path folder = runs.resolve(padding + digits + "-" + plan.trainer() + "-seed" + plan.seed());
            try {
                return new Run(project, Files.move(draft, folder, StandardCopyOption.ATOMIC_MOVE));
            } catch (IOException failure) {
                if (!Files.exists(folder)) {
                    throw failure;
                }
            }
        }
    }
}

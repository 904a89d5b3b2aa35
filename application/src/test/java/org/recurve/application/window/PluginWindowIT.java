package org.recurve.application.window;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.IntStream;
import javax.swing.JButton;
import javax.swing.JTabbedPane;
import javax.swing.JTable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.netbeans.jemmy.operators.JDialogOperator;
import org.netbeans.jemmy.operators.JTableOperator;
import org.recurve.project.RunRecord;
import org.recurve.project.Version;

/** An extra trainer comes and goes through the plugin manager. */
class PluginWindowIT {
    private static final String FILE = "cmaes.nbm";
    private static final String LETTER = "letter.nbm";
    private static final String TITLE = "CMA-ES";

    @Test
    void cmaesIsInstalledTrainsAndLeavesItsRunsBehind(@TempDir Path home) throws Exception {
        Files.copy(
                Desktop.TARGET.resolve("update-centre/recurve-plugin-cmaes-" + Version.RECURVE + ".nbm"),
                home.resolve(FILE));
        Files.writeString(home.resolve(LETTER), "a letter");
        try (Desktop desktop = new Desktop(home)) {
            desktop.visit(Install.class);
            RunRecord record = desktop.project("figure-eight").runs().get(1).read();
            assertThat(record.plan().trainer()).isEqualTo("cmaes");
            assertThat(record.plan().problem().settings().values()).containsEntry("network.start", "random");
            assertThat(record.reachedGoal()).isTrue();
            assertThat(record.error()).isLessThanOrEqualTo(0.01);
            assertThat(desktop.recurve("trainers")).contains("cmaes");

            desktop.visit(Remove.class);
            desktop.visit(LookBack.class, "open", "Recurve/figure-eight");
            assertThat(desktop.recurve("trainers")).doesNotContain("cmaes");
        }
    }

    static void assertAbsent(User user) {
        user.menu("Train|Simplex");
        user.click("Cancel");
        assertThat(user.items("Train")).noneMatch(item -> item.getText().contains(TITLE));
    }

    /** Waits until the plugin manager lists the plugin, and returns its row. */
    static int row() {
        JTable table = (JTable) new JTableOperator(new JDialogOperator("Plugins")).getSource();
        return User.waitFor("the plugin's row", () -> IntStream.range(0, table.getRowCount())
                .filter(i -> String.valueOf(table.getValueAt(i, 1)).contains(TITLE))
                .boxed()
                .findFirst());
    }

    static final class Install implements Visit {
        @Override
        public void pay(User user) {
            user.click("example-figure-eight");
            user.see("Goal reached");
            assertAbsent(user);

            user.menu("Train|Install Trainer");
            user.click("Add Plugins...");
            user.chooseFile(User.home(LETTER));
            user.see("Nothing was added");
            user.see("it is not a plugin");
            user.click("OK");
            user.click("Add Plugins...");
            user.chooseFile(User.home(FILE));
            user.click("Install");
            Screen.save("plugin-manager");
            user.click("Next >");
            user.click("I accept the terms in all of the license agreements.");
            user.click("Install");
            user.see("runs with your rights");
            Screen.save("plugin-warning");
            user.click("Continue");
            user.click("Finish");
            user.pluginTab("Installed");
            row();
            user.click("Close");

            user.train(TITLE, "network.start", "random", "stop.error", "0.01");
            user.node("figure-eight|Runs|cmaes, seed 1");
            user.find(JButton.class, "toolbar-Stop");
            user.see("figure-eight: 1 run");
            user.see("100 of 100");
        }
    }

    static final class Remove implements Visit {
        @Override
        public void pay(User user) {
            user.menu("Tools|Plugins");
            user.see("Uninstall");
            int row = row();
            new JTableOperator(new JDialogOperator("Plugins")).clickOnCell(row, 0);
            Screen.save("plugin-installed");
            user.click("Uninstall");
            user.see("Plugin Installer");
            user.click("Uninstall");
            user.click("Restart Later");
            user.click("Finish");
            user.click("Close");
        }
    }

    static final class LookBack implements Visit {
        @Override
        public void pay(User user) {
            user.find(JTabbedPane.class, "editor.tabs");
            assertAbsent(user);
            user.choose("Open", "figure-eight|Runs|cmaes, seed 1");
            user.see("Goal reached");
            user.seeFigure("phase-plane");
            user.train("Levenberg", "seeds", "2", "stop.error", "0.01");
            user.see("1 run reached the goal");
            user.choose("Compare Selected Runs", "figure-eight|Runs|cmaes, seed 1", "figure-eight|Runs|lm, seed 2");
            WorkbenchIT.seeTwoTrainers(user);
        }
    }
}

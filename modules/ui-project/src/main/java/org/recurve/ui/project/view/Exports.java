package org.recurve.ui.project.view;

import java.awt.Component;
import java.io.File;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Supplier;
import javax.swing.JFileChooser;
import javax.swing.filechooser.FileNameExtensionFilter;
import org.openide.awt.StatusDisplayer;
import org.openide.util.NbPreferences;
import org.recurve.charts.Figure;
import org.recurve.charts.FigureFiles;
import org.recurve.charts.Theme;
import org.recurve.ui.project.Background;
import org.recurve.ui.project.Dialogs;

/** Asks for files, and writes them in the background. */
public final class Exports {
    private static final String FOLDER = "folder";

    private Exports() {}

    /** Saves a figure in the light theme, which is the one for paper. */
    public static void figure(Component parent, String name, Supplier<Figure> figure) {
        save(
                parent,
                name,
                List.of(
                        new FileNameExtensionFilter("SVG drawing", "svg"),
                        new FileNameExtensionFilter("PNG picture", "png"),
                        new FileNameExtensionFilter("CSV table of every point", "csv")),
                file -> FigureFiles.write(figure.get(), file, Theme.LIGHT));
    }

    /** Asks for a file in one of some formats, and has it written. */
    public static void save(
            Component parent, String name, List<FileNameExtensionFilter> formats, Consumer<Path> writer) {
        JFileChooser chooser = chooser("Export");
        chooser.setAcceptAllFileFilterUsed(false);
        formats.forEach(chooser::addChoosableFileFilter);
        chooser.setSelectedFile(new File(name));
        if (chooser.showSaveDialog(parent) != JFileChooser.APPROVE_OPTION) {
            return;
        }
        File typed = chosen(chooser);
        File file = formats.stream().anyMatch(format -> format.accept(typed))
                ? typed
                : new File(typed + "." + ((FileNameExtensionFilter) chooser.getFileFilter()).getExtensions()[0]);
        String question = "\"" + file.getName() + "\" already exists. Replace it?";
        if (!file.exists() || Dialogs.confirm("Export", question, "Replace")) {
            StatusDisplayer.getDefault().setStatusText("Exporting " + file + "…");
            Background.run(() -> {
                writer.accept(file.toPath());
                StatusDisplayer.getDefault().setStatusText("Exported " + file);
            });
        }
    }

    /** Asks for a file to read. */
    public static Optional<Path> open(Component parent, String title, FileNameExtensionFilter format) {
        JFileChooser chooser = chooser(title);
        chooser.setFileFilter(format);
        return chooser.showOpenDialog(parent) == JFileChooser.APPROVE_OPTION
                ? Optional.of(chosen(chooser).toPath())
                : Optional.empty();
    }

    private static JFileChooser chooser(String title) {
        JFileChooser chooser =
                new JFileChooser(NbPreferences.forModule(Exports.class).get(FOLDER, System.getProperty("user.home")));
        chooser.setDialogTitle(title);
        return chooser;
    }

    private static File chosen(JFileChooser chooser) {
        NbPreferences.forModule(Exports.class)
                .put(FOLDER, chooser.getCurrentDirectory().getPath());
        return chooser.getSelectedFile();
    }
}

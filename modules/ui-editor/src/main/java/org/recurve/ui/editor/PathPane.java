package org.recurve.ui.editor;

import java.awt.BorderLayout;
import java.util.Optional;
import javax.swing.JButton;
import javax.swing.JPanel;
import org.recurve.api.DataFile;
import org.recurve.api.Problem;
import org.recurve.project.Definition;
import org.recurve.trajectory.rhythm.RhythmProvider;
import org.recurve.ui.project.Labels;
import org.recurve.ui.project.view.FigureView;
import org.recurve.ui.project.view.Pace;
import org.recurve.ui.project.view.Widgets;

/** A continuous-time network's output beside its target, and the ways to change that target. */
final class PathPane extends JPanel {
    private final Draft draft;
    private final FigureView figure;
    private final JButton outputs;
    private final JButton draw;

    PathPane(Draft draft, Pace pace) {
        super(new BorderLayout());
        this.draft = draft;
        outputs = Widgets.button(
                "editor.outputs", "Outputs…", "Choose the columns to learn", () -> OutputsDialog.open(draft));
        draw = Widgets.button(
                "editor.drawCurve",
                "Draw a Target…",
                "Draw a closed curve with the mouse",
                () -> CurveDialog.open(draft));
        figure = new FigureView("preview", pace);
        JPanel bar = Widgets.bar();
        bar.add(Labels.heading("Target and output"), "growx, wmin 0");
        bar.add(outputs);
        bar.add(draw);
        add(bar, BorderLayout.NORTH);
        add(figure);
    }

    void revised() {
        Optional<Problem> problem = draft.revision().definition().map(Definition::problem);
        outputs.setVisible(
                problem.filter(known -> !known.files(DataFile.TRAIN).isEmpty()).isPresent());
        draw.setVisible(
                problem.filter(known -> known.task().equals(RhythmProvider.ID)).isPresent());
    }

    void previewed(Preview preview) {
        figure.show(preview::figure);
    }
}

package org.recurve.ui.project.wizard;

import java.awt.Font;
import javax.swing.ButtonGroup;
import javax.swing.JRadioButton;
import net.miginfocom.swing.MigLayout;
import org.recurve.ui.project.Labels;

/** Asks what is to be learned. */
final class SourceStep extends Step {
    private Source source = Source.EXAMPLE;

    SourceStep() {
        super(0);
        panel.setLayout(new MigLayout("insets 8 0 0 0, fillx, wrap, gapy 0"));
        ButtonGroup group = new ButtonGroup();
        for (Source each : Source.values()) {
            JRadioButton button = new JRadioButton(each.title, each == source);
            button.setFont(button.getFont().deriveFont(Font.BOLD));
            button.addActionListener(event -> source = each);
            group.add(button);
            panel.add(button);
            panel.add(Labels.hint(each.summary), "growx, wmin 0, gapleft 22, gapbottom 16");
        }
    }

    Source source() {
        return source;
    }
}

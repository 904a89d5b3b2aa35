package org.recurve.ui.project.start;

import java.awt.event.ActionEvent;
import java.awt.event.ActionListener;
import java.util.List;
import javax.swing.JPanel;
import net.miginfocom.swing.MigLayout;
import org.openide.DialogDescriptor;
import org.openide.DialogDisplayer;
import org.openide.NotifyDescriptor;
import org.openide.awt.ActionID;
import org.openide.awt.ActionReference;
import org.openide.awt.ActionRegistration;
import org.openide.modules.Places;
import org.recurve.project.Version;
import org.recurve.ui.project.Labels;

/** Says what this is, and where it keeps its own files. */
@ActionID(category = "Help", id = "org.recurve.ui.project.About")
@ActionRegistration(displayName = "&About Recurve")
@ActionReference(path = "Menu/Help", position = 1600)
public final class AboutAction implements ActionListener {
    @Override
    public void actionPerformed(ActionEvent event) {
        JPanel panel = new JPanel(new MigLayout("insets 16, wrap 2", "[]16[]"));
        panel.add(Labels.heading("Recurve " + Version.RECURVE), "span");
        panel.add(Labels.label(WelcomePage.TAGLINE), "span, gapbottom 10");
        List.of(
                        "Licence",
                        "Apache 2.0; built on the Apache NetBeans Platform",
                        "Java",
                        Runtime.version() + ", " + System.getProperty("java.vendor"),
                        "Settings and plugins",
                        String.valueOf(Places.getUserDirectory()))
                .forEach(text -> panel.add(Labels.label(text)));
        DialogDescriptor dialog = new DialogDescriptor(panel, "About Recurve");
        dialog.setOptions(new Object[] {NotifyDescriptor.OK_OPTION});
        DialogDisplayer.getDefault().notify(dialog);
    }
}

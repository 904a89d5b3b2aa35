package org.recurve.ui.editor;

import java.awt.BorderLayout;
import java.util.List;
import java.util.Optional;
import javax.swing.BorderFactory;
import javax.swing.JPanel;
import javax.swing.JTabbedPane;
import org.recurve.api.Setting;
import org.recurve.api.Settings;
import org.recurve.ui.project.SettingsForm;

/** A task's settings and the stopping rules, as forms. */
final class SettingsPane extends JPanel {
    private static final List<String> PAGES = List.of("Task", "Network", "Curriculum", "Stop");

    private final JTabbedPane tabs = new JTabbedPane();
    private final List<SettingsForm> forms;

    SettingsPane(Draft draft, List<Setting<?>> settings) {
        super(new BorderLayout());
        tabs.setName("editor.settings");
        tabs.putClientProperty("JTabbedPane.tabWidthMode", "preferred");
        forms = PAGES.stream()
                .filter(page ->
                        settings.stream().anyMatch(setting -> page(setting).equals(page)))
                .map(page -> addPage(draft, page, settings))
                .toList();
        add(tabs);
    }

    private static String page(Setting<?> setting) {
        return PAGES.stream()
                .filter(page -> setting.key().regionMatches(true, 0, page + ".", 0, page.length() + 1))
                .findFirst()
                .orElse(PAGES.get(0));
    }

    private SettingsForm addPage(Draft draft, String page, List<Setting<?>> settings) {
        SettingsForm form = new SettingsForm(
                settings.stream().filter(setting -> page(setting).equals(page)).toList(), Settings.NONE);
        form.setBorder(BorderFactory.createEmptyBorder(10, 10, 10, 10));
        form.onChange(draft::type);
        tabs.addTab(page, form.scrolled());
        return form;
    }

    void display(Settings values) {
        forms.forEach(form -> form.show(values));
    }

    /** Shows a message at the field that it names, if it names one. */
    void mark(String fault) {
        forms.forEach(form -> form.showError(fault));
    }

    /** Returns what is wrong with a field, and brings its page to the front. */
    Optional<String> revealError() {
        for (int page = 0; page < forms.size(); page++) {
            if (forms.get(page).error().isPresent()) {
                tabs.setSelectedIndex(page);
                return forms.get(page).error();
            }
        }
        return Optional.empty();
    }
}

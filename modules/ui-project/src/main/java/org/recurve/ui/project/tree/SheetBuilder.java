package org.recurve.ui.project.tree;

import org.openide.nodes.Node;
import org.openide.nodes.PropertySupport;
import org.openide.nodes.Sheet;
import org.recurve.api.Settings;
import org.recurve.ui.project.Labels;

/** Builds the read-only sheet of the Properties window. */
final class SheetBuilder {
    private final Sheet sheet = new Sheet();
    private Sheet.Set section = new Sheet.Set();

    SheetBuilder section(String title) {
        section = new Sheet.Set();
        section.setName(title);
        section.setDisplayName(title);
        return this;
    }

    SheetBuilder add(String name, Object value) {
        String text = Labels.inert(value.toString());
        Node.Property<String> fact = new PropertySupport.ReadOnly<>(name, String.class, name, text) {
            @Override
            public String getValue() {
                return text;
            }
        };
        fact.setValue("suppressCustomEditor", true);
        section.put(fact);
        if (sheet.get(section.getName()) == null) {
            sheet.put(section);
        }
        return this;
    }

    SheetBuilder add(Settings settings) {
        section("Settings");
        settings.values().forEach((key, value) -> add(Labels.inert(key), value));
        return this;
    }

    Sheet sheet() {
        return sheet;
    }
}

package org.recurve.cli;

import java.util.ArrayList;
import java.util.List;
import org.recurve.charts.Texts;

/** Rows of text, printed with their columns lined up. */
final class Columns {
    private final List<List<String>> rows = new ArrayList<>();

    Columns add(String... cells) {
        rows.add(List.of(cells).stream().map(Texts::plain).toList());
        return this;
    }

    void printTo(Console console) {
        int[] widths = new int[rows.stream().mapToInt(List::size).max().orElse(0)];
        for (List<String> row : rows) {
            for (int i = 0; i < row.size(); i++) {
                widths[i] = Math.max(widths[i], row.get(i).length());
            }
        }
        for (List<String> row : rows) {
            StringBuilder line = new StringBuilder();
            for (int i = 0; i < row.size(); i++) {
                line.append(row.get(i)).append(" ".repeat(widths[i] - row.get(i).length() + 2));
            }
            console.line(line.toString().stripTrailing());
        }
    }
}

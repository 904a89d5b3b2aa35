package org.recurve.cli;

import com.fasterxml.jackson.core.io.NumberOutput;
import org.recurve.charts.Texts;

/** Cells of the tables that commands print. */
final class Csv {
    private Csv() {}

    /** Returns the shortest text that reads back as the same number. */
    static String number(double value) {
        return NumberOutput.toString(value, true);
    }

    /** Returns a name as a cell that no spreadsheet takes for a formula. */
    static String text(String name) {
        String safe = Texts.cell(name);
        return safe.matches(".*[,;\"].*") ? "\"" + safe.replace("\"", "\"\"") + "\"" : safe;
    }
}

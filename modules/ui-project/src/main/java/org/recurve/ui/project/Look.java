package org.recurve.ui.project;

import java.awt.Color;
import javax.swing.UIManager;
import org.recurve.charts.Theme;

/** The colours of the light and the dark look. The look changes only with a restart. */
public final class Look {
    private Look() {}

    /** Returns whether the look is dark. */
    public static boolean isDark() {
        return UIManager.getBoolean("nb.dark.theme");
    }

    /** Returns the theme of the figures. */
    public static Theme theme() {
        return isDark() ? Theme.DARK : Theme.LIGHT;
    }

    /** Returns the background of a document. */
    public static Color paper() {
        return theme().background();
    }

    /** Returns the colour of secondary text. */
    public static Color muted() {
        return theme().muted();
    }

    /** Returns the colour of thin dividing lines. */
    public static Color rule() {
        return pick(0xD9DDE1, 0x4B4F54);
    }

    /** Returns the colour of links and highlights. */
    public static Color accent() {
        return theme().series(0);
    }

    /** Returns the colour of error messages. */
    public static Color error() {
        return pick(0xC0392B, 0xFF8A80);
    }

    private static Color pick(int light, int dark) {
        return new Color(isDark() ? dark : light);
    }
}

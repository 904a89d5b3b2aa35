package org.recurve.charts;

import java.awt.Color;
import java.awt.Font;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.util.Arrays;
import java.util.List;

/**
 * The colours and fonts of every figure. The first series take the Okabe-Ito colours, which stay apart under the common kinds of
 * colour blindness; variants of one trainer differ in their dashes as well as their shade.
 */
@SuppressWarnings("ImmutableEnumChecker") // Its lists are unmodifiable.
public enum Theme {
    LIGHT(
            new int[] {0xFFFFFF, 0x22272E, 0x656D78, 0xE9ECF0, 0x2B3038},
            new int[] {
                0x0072B2, 0xD55E00, 0x009E73, 0xCC79A7, 0xE69F00, 0x56B4E9, 0x7F7F7F, 0x332288, 0x882255, 0x8A8A1F,
                0x8C510A, 0x9B4DE0, 0x115C33, 0xE0218A, 0x00A6B8, 0x6DB300, 0xB3001B, 0x1F4E5F
            },
            new int[] {0xFDF3C4, 0xB7E0B2, 0x62BFC0, 0x4F9AD0, 0x6B74C4}),
    DARK(
            new int[] {0x2B2D30, 0xDFE1E5, 0x9DA3AD, 0x3C3F44, 0x17181A},
            new int[] {
                0x4DA6E8, 0xF2843D, 0x2FC49A, 0xE095BD, 0xF2BB40, 0xA5DBF7, 0xA6A6A6, 0x9C8FF0, 0xD9628F, 0xC4C455,
                0xC9A27A, 0xCF7DFF, 0x8FD6A0, 0xFF5CC8, 0x2EE0E8, 0x9BE22E, 0xFF5C5C, 0x7FA3B0
            },
            new int[] {0xF2E8B8, 0xAAD6A6, 0x58B4B6, 0x4A92C6, 0x666EBC});

    /** The font of ticks and legends. */
    public static final Font SMALL = new Font(Font.SANS_SERIF, Font.PLAIN, 11);

    /** The font of axis names and messages. */
    public static final Font PLAIN = new Font(Font.SANS_SERIF, Font.PLAIN, 12);

    /** The font of titles. */
    public static final Font TITLE = new Font(Font.SANS_SERIF, Font.BOLD, 12);

    /** Trainers whose colours are fixed, in the order of the palette; any other takes one of the rest by its id. */
    private static final List<String> TRAINERS = List.of("lm", "ekf", "simplex", "automaton", "adam", "alr", "random");

    private final List<Color> base;
    private final List<Color> series;
    private final List<Color> heat;

    Theme(int[] base, int[] series, int[] heat) {
        this.base = colours(base);
        this.series = colours(series);
        this.heat = colours(heat);
    }

    private static List<Color> colours(int[] rgb) {
        return Arrays.stream(rgb).mapToObj(Color::new).toList();
    }

    /** Returns the colour of the paper. */
    public Color background() {
        return base.get(0);
    }

    /** Returns the colour of text, and of targets and measurements. */
    public Color text() {
        return base.get(1);
    }

    /** Returns the colour of axes and remarks. */
    public Color muted() {
        return base.get(2);
    }

    /** Returns the colour of grid lines. */
    public Color grid() {
        return base.get(3);
    }

    /** Returns the colour of a maze's walls. */
    public Color wall() {
        return base.get(4);
    }

    /** Returns the colour of what is wrong. */
    public Color wrong() {
        return series(1);
    }

    /** Returns the colours of the palette in turn, for series that are not trainers. */
    public Color series(int index) {
        return series.get(Math.floorMod(index, series.size()));
    }

    /** Returns a trainer's colour, which depends on its id alone. */
    public Color trainer(String id) {
        return series(place(id));
    }

    /** Returns the place of a trainer's colour in the palette, which two plugins may share. */
    public static int place(String trainer) {
        int known = TRAINERS.indexOf(trainer);
        int spare = LIGHT.series.size() - TRAINERS.size();
        return known >= 0 ? known : TRAINERS.size() + Math.floorMod(trainer.hashCode(), spare);
    }

    /** Returns the colour of a heat map, which darkens steadily from 0 to 1. */
    public Color heat(double share) {
        double place = Math.max(0, Math.min(1, share)) * (heat.size() - 1);
        int below = Math.min((int) place, heat.size() - 2);
        return mix(heat.get(below), heat.get(below + 1), place - below);
    }

    /** Returns the colour that lies a share of the way from one to another. */
    public static Color mix(Color from, Color to, double share) {
        return new Color(
                (int) Math.round(from.getRed() + share * (to.getRed() - from.getRed())),
                (int) Math.round(from.getGreen() + share * (to.getGreen() - from.getGreen())),
                (int) Math.round(from.getBlue() + share * (to.getBlue() - from.getBlue())));
    }

    /** Returns a colour with an opacity from 0 to 1. */
    public static Color faded(Color colour, double opacity) {
        return new Color(colour.getRed(), colour.getGreen(), colour.getBlue(), (int) Math.round(255 * opacity));
    }

    /** Makes lines and text smooth, and the same shape at every scale. */
    public static void smooth(Graphics2D g) {
        g.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
        g.setRenderingHint(RenderingHints.KEY_TEXT_ANTIALIASING, RenderingHints.VALUE_TEXT_ANTIALIAS_ON);
        g.setRenderingHint(RenderingHints.KEY_FRACTIONALMETRICS, RenderingHints.VALUE_FRACTIONALMETRICS_ON);
        g.setRenderingHint(RenderingHints.KEY_STROKE_CONTROL, RenderingHints.VALUE_STROKE_PURE);
    }
}

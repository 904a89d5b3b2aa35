package org.recurve.charts;

/**
 * The part of a figure's axes that is shown, in shares of their whole length from the left and the top. Panels that
 * have the same axes therefore stay linked under one zoom.
 */
public record Zoom(double left, double top, double size) {
    /** Shows everything. */
    public static final Zoom NONE = new Zoom(0, 0, 1);

    private static final double SMALLEST = 1e-5;

    /** Keeps it within the figure. */
    public Zoom {
        size = Math.max(SMALLEST, Math.min(1, size));
        left = Math.max(0, Math.min(1 - size, left));
        top = Math.max(0, Math.min(1 - size, top));
    }

    /** Returns it magnified about a point, which is given in shares of what is shown and stays where it is. */
    public Zoom magnified(double factor, double x, double y) {
        double next = Math.max(SMALLEST, Math.min(1, size / factor));
        return new Zoom(left + x * (size - next), top + y * (size - next), next);
    }

    /** Returns it after the picture has been dragged by shares of what is shown. */
    public Zoom dragged(double x, double y) {
        return new Zoom(left - x * size, top - y * size, size);
    }
}

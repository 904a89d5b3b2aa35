package org.recurve.ui.editor;

import java.awt.BasicStroke;
import java.awt.Dimension;
import java.awt.FontMetrics;
import java.awt.Graphics2D;
import java.awt.Point;
import java.awt.event.KeyAdapter;
import java.awt.event.KeyEvent;
import java.awt.event.MouseAdapter;
import java.awt.event.MouseEvent;
import java.awt.geom.Ellipse2D;
import java.awt.geom.Line2D;
import java.awt.geom.Rectangle2D;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.recurve.charts.Texts;
import org.recurve.charts.Theme;

/** Every parameter as a coloured square. It fills its viewport, and scrolls once squares would be too small to hit. */
final class HeatMap extends WiringView {
    private static final int SMALLEST = 8;
    private static final int LARGEST = 30;
    private static final int GAP = 5;
    private static final int MARGIN = 8;
    private static final int LEGEND = 20;
    private static final int LONGEST_LABEL = 84;

    HeatMap(Consumer<Selection> onSelect) {
        super("editor.weights", onSelect);
        getAccessibleContext().setAccessibleName("Weights");
        addMouseMotionListener(new MouseAdapter() {
            @Override
            public void mouseDragged(MouseEvent event) {
                point(event.getPoint(), true);
            }
        });
        addKeyListener(new KeyAdapter() {
            @Override
            public void keyPressed(KeyEvent event) {
                move(event);
            }
        });
    }

    private void move(KeyEvent event) {
        int key = event.getKeyCode();
        int down = key == KeyEvent.VK_DOWN ? 1 : key == KeyEvent.VK_UP ? -1 : 0;
        int right = key == KeyEvent.VK_RIGHT ? 1 : key == KeyEvent.VK_LEFT ? -1 : 0;
        Wiring shown = wiring();
        if (shown != null && (down != 0 || right != 0)) {
            int row = Math.max(0, Math.min(shown.rows() - 1, selection().row() + down));
            int column = Math.max(0, Math.min(shown.columns() - 1, selection().column() + right));
            select(event.isShiftDown() ? selection().extendedTo(row, column) : Selection.of(row, column));
            scrollRectToVisible(new Grid(shown).square(row, column).getBounds());
            event.consume();
        }
    }

    /** Where the squares lie. Inputs, neurons and the last columns stand a little apart, and so do the outputs. */
    private final class Grid {
        private final Wiring shown;
        private final int labelWidth;
        private final int labelHeight;
        private final int width;
        private final int height;
        private final int left;
        private final int top;

        Grid(Wiring shown) {
            this.shown = shown;
            labelWidth = widest(shown.outputs().stream());
            labelHeight = widest(Stream.concat(shown.inputs().stream(), shown.extras().stream()));
            Dimension rest = around();
            int across = (getWidth() - rest.width) / shown.columns();
            int down = (getHeight() - rest.height) / shown.rows();
            height = Math.max(SMALLEST, Math.min(LARGEST, Math.min(down, across * 2)));
            width = Math.max(SMALLEST, Math.min(LARGEST, Math.min(across, height * 3)));
            left = MARGIN + labelWidth + Math.max(0, getWidth() - rest.width - width * shown.columns()) / 2;
            top = MARGIN + labelHeight + Math.max(0, getHeight() - rest.height - height * shown.rows()) / 2;
        }

        private int widest(Stream<String> labels) {
            FontMetrics metrics = getFontMetrics(Theme.SMALL);
            return GAP
                    + Math.min(
                            LONGEST_LABEL,
                            Math.max(
                                    20,
                                    labels.mapToInt(metrics::stringWidth).max().orElse(0) + 2));
        }

        /** Returns the room that everything but the squares takes. */
        Dimension around() {
            return new Dimension(2 * MARGIN + labelWidth + 2 * GAP, MARGIN + labelHeight + 2 * GAP + LEGEND);
        }

        Rectangle2D square(int row, int column) {
            int gaps = (column >= shown.inputs().size() && !shown.inputs().isEmpty() ? 1 : 0)
                    + (column >= shown.sources() ? 1 : 0);
            return new Rectangle2D.Double(
                    left + column * width + gaps * GAP,
                    top + row * height + (row >= shown.neurons() ? GAP : 0),
                    width,
                    height);
        }
    }

    @Override
    Selection at(Wiring shown, Point point) {
        Grid grid = new Grid(shown);
        int row = 0;
        while (row < shown.rows() && grid.square(row, 0).getMaxY() <= point.y) {
            row++;
        }
        int column = 0;
        while (column < shown.columns() && grid.square(0, column).getMaxX() <= point.x) {
            column++;
        }
        boolean onRowLabel = point.x < grid.left;
        boolean onColumnLabel = point.y < grid.top;
        if (row == shown.rows() || column == shown.columns() || (onRowLabel && onColumnLabel)) {
            return Selection.NONE;
        }
        return onRowLabel
                ? Selection.ofRow(shown, row)
                : onColumnLabel ? Selection.ofColumn(shown, column) : Selection.of(row, column);
    }

    @Override
    void draw(Graphics2D g, Theme theme, Wiring shown) {
        Grid grid = new Grid(shown);
        for (int row = 0; row < shown.rows(); row++) {
            for (int column = 0; column < shown.columns(); column++) {
                Rectangle2D square = grid.square(row, column);
                if (shown.has(row, column) && g.getClip().intersects(square)) {
                    Wiring.Parameter parameter = shown.at(row, column);
                    fill(g, theme, square, parameter, strength(row, column, parameter.value()));
                }
            }
        }
        label(g, theme, grid);
        legend(g, theme);
        if (!selection().equals(Selection.NONE)) {
            g.setPaint(theme.text());
            g.setStroke(new BasicStroke(1.6f));
            g.draw(grid.square(selection().top(), selection().left())
                    .createUnion(grid.square(selection().bottom(), selection().right())));
        }
    }

    private static void fill(Graphics2D g, Theme theme, Rectangle2D at, Wiring.Parameter parameter, double strength) {
        Rectangle2D inner =
                new Rectangle2D.Double(at.getX() + 0.5, at.getY() + 0.5, at.getWidth() - 1, at.getHeight() - 1);
        if (parameter.isCut()) {
            double arm = Math.min(3, at.getHeight() / 4);
            g.setPaint(Theme.faded(theme.muted(), 0.5));
            g.setStroke(new BasicStroke(0.8f));
            g.draw(new Line2D.Double(
                    at.getCenterX() - arm, at.getCenterY() + arm, at.getCenterX() + arm, at.getCenterY() - arm));
            return;
        }
        g.setPaint(Theme.mix(theme.grid(), ofSign(theme, parameter.value()), strength));
        g.fill(inner);
        if (parameter.frozen()) {
            double radius = Math.min(2.2, at.getHeight() / 6);
            g.setPaint(theme.text());
            g.fill(new Ellipse2D.Double(at.getCenterX() - radius, at.getCenterY() - radius, 2 * radius, 2 * radius));
        }
    }

    private static void label(Graphics2D g, Theme theme, Grid grid) {
        Wiring shown = grid.shown;
        g.setPaint(theme.muted());
        int everyRow = grid.height >= 11 ? 1 : 2;
        Graphics2D small = (Graphics2D) g.create();
        small.setFont(Theme.SMALL.deriveFont(Math.min(11f, grid.height + 1f)));
        for (int row = 0; row < shown.rows(); row++) {
            if (row >= shown.neurons() || row % everyRow == 0) {
                Graphics2D pen = row < shown.neurons() ? g : small;
                String name = Texts.fit(shown.rowName(row), pen.getFontMetrics(), LONGEST_LABEL);
                write(pen, name, grid.left - GAP, grid.square(row, 0).getCenterY(), 1);
            }
        }
        int everyColumn = (int) Math.ceil((shown.neurons() > 9 ? 17.0 : 9.0) / grid.width);
        small.setFont(Theme.SMALL.deriveFont(Math.min(11f, grid.width + 1f)));
        small.rotate(-Math.PI / 2);
        for (int column = 0; column < shown.columns(); column++) {
            int neuron = column - shown.inputs().size();
            double x = grid.square(0, column).getCenterX();
            if (neuron < 0 || neuron >= shown.neurons()) {
                write(
                        small,
                        Texts.fit(shown.columnName(column), small.getFontMetrics(), LONGEST_LABEL),
                        GAP - grid.top,
                        x,
                        0);
            } else if (neuron % everyColumn == 0) {
                write(g, shown.columnName(column), x, grid.top - 9, 0.5);
            }
        }
        small.dispose();
    }

    private void legend(Graphics2D g, Theme theme) {
        record Sample(String name, Wiring.Parameter look) {}
        List<Sample> samples = List.of(
                new Sample("positive", new Wiring.Parameter(1, false)),
                new Sample("negative", new Wiring.Parameter(-1, false)),
                new Sample("frozen", new Wiring.Parameter(1, true)),
                new Sample("cut", new Wiring.Parameter(0, true)));
        FontMetrics metrics = g.getFontMetrics();
        int total = samples.stream()
                .mapToInt(sample -> 15 + metrics.stringWidth(sample.name()))
                .sum();
        double gap = Math.max(2, Math.min(12, (getWidth() - total) / 5.0));
        double x = Math.max(2, (getWidth() - total - 3 * gap) / 2);
        double y = getHeight() - LEGEND / 2.0 - 2;
        for (Sample sample : samples) {
            fill(
                    g,
                    theme,
                    new Rectangle2D.Double(x, y - 6, 12, 12),
                    sample.look(),
                    sample.look().frozen() ? 0 : 1);
            g.setPaint(theme.muted());
            write(g, sample.name(), x + 15, y, 0);
            x += 15 + gap + metrics.stringWidth(sample.name());
        }
    }

    @Override
    public Dimension getPreferredSize() {
        Wiring shown = wiring();
        if (shown == null) {
            return new Dimension();
        }
        Dimension rest = new Grid(shown).around();
        return new Dimension(rest.width + SMALLEST * shown.columns(), rest.height + SMALLEST * shown.rows());
    }
}

package org.recurve.ui.project.start;

import java.awt.Component;
import java.awt.Container;
import java.awt.Dimension;
import java.awt.EventQueue;
import java.awt.LayoutManager;
import java.util.List;
import java.util.stream.Stream;

/** Lays cards out in as many equal columns as fit. Each row is as tall as its fullest card. */
final class CardGrid implements LayoutManager {
    private static final int GAP = 12;

    private int height;

    /** Places the cards, and returns the height that they take. */
    private static int arrange(Container parent) {
        int room = Math.max(parent.getWidth(), ExampleCard.WIDTH_AT_LEAST) + GAP;
        int columns = room / (ExampleCard.WIDTH_AT_LEAST + GAP);
        int width = room / columns - GAP;
        List<ExampleCard> cards =
                Stream.of(parent.getComponents()).map(ExampleCard.class::cast).toList();
        int top = 0;
        for (int first = 0; first < cards.size(); first += columns) {
            List<ExampleCard> row = cards.subList(first, Math.min(cards.size(), first + columns));
            int tallest =
                    row.stream().mapToInt(card -> card.heightAt(width)).max().orElseThrow();
            for (int i = 0; i < row.size(); i++) {
                row.get(i).setBounds(i * (width + GAP), top, width, tallest);
            }
            top += tallest + GAP;
        }
        return top;
    }

    @Override
    public Dimension preferredLayoutSize(Container parent) {
        return new Dimension(ExampleCard.WIDTH_AT_LEAST, height);
    }

    @Override
    public Dimension minimumLayoutSize(Container parent) {
        return preferredLayoutSize(parent);
    }

    @Override
    public void layoutContainer(Container parent) {
        // The height follows from the width, which is known only now.
        int needed = arrange(parent);
        if (needed != height) {
            height = needed;
            EventQueue.invokeLater(parent::revalidate);
        }
    }

    @Override
    public void addLayoutComponent(String name, Component component) {}

    @Override
    public void removeLayoutComponent(Component component) {}
}

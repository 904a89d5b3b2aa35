package org.recurve.ui.visualizer;

import java.util.Map;
import javax.swing.JComponent;
import org.recurve.charts.run.NetworkFigures;

/** The part of the run view that depends on the kind of network. */
interface Scene {
    /** Returns its tabs by title, in order. The first holds the learning curve that it was given. */
    Map<String, JComponent> tabs();

    /** Shows a network of its kind. */
    void show(NetworkFigures network);

    /** Gives up any long work, since nobody will see it. */
    default void close() {}
}

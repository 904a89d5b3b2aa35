/** What the editor and the views are built from: figures drawn in the background, and the small parts around them. */
@NullMarked
package org.recurve.ui.project.view;

import org.jspecify.annotations.NullMarked;

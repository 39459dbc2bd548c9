/** Draws positions, as text and as SVG. */
@JStacheConfig(using = Templates.class)
@NullMarked
package io.github.kifukit.internal.draw;

import io.github.kifukit.internal.write.Templates;
import io.jstach.jstache.JStacheConfig;
import org.jspecify.annotations.NullMarked;

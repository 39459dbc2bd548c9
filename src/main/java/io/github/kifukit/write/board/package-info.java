/** Draws positions, as text and as SVG. */
@JStacheConfig(using = Templates.class)
@NullMarked
package io.github.kifukit.write.board;

import io.github.kifukit.write.Templates;
import io.jstach.jstache.JStacheConfig;
import org.jspecify.annotations.NullMarked;

/** Turns our SVG into PNG and GIF. Only this package needs JSVG and {@code java.desktop}. */
@NullMarked
package io.github.kifukit.internal.draw.pixels;

import org.jspecify.annotations.NullMarked;

/** Draws positions, as text and as SVG. */
@JStacheConfig(using = Templates.class)
// To check a list for null, a template would work it out twice. What is @Nullable is still checked.
@JStacheFlags(flags = JStacheFlags.Flag.NO_NULL_CHECKING)
@NullMarked
package io.github.kifukit.internal.draw;

import io.github.kifukit.internal.write.Templates;
import io.jstach.jstache.JStacheConfig;
import io.jstach.jstache.JStacheFlags;
import org.jspecify.annotations.NullMarked;

/** Writes USI positions. */
@JStacheConfig(using = Templates.class)
@NullMarked
package io.github.kifukit.write.usi;

import io.github.kifukit.write.Templates;
import io.jstach.jstache.JStacheConfig;
import org.jspecify.annotations.NullMarked;

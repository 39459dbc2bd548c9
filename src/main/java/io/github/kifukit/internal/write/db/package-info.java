/** Writes YaneuraOu's opening book. */
@JStacheConfig(using = Templates.class)
@NullMarked
package io.github.kifukit.internal.write.db;

import io.github.kifukit.internal.write.Templates;
import io.jstach.jstache.JStacheConfig;
import org.jspecify.annotations.NullMarked;

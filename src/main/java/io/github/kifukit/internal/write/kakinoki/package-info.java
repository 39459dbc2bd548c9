/**
 * Writes KIF and KI2, the two formats of the program Kakinoki Shogi, which share all but their
 * moves.
 */
@JStacheConfig(using = Templates.class)
@NullMarked
package io.github.kifukit.internal.write.kakinoki;

import io.github.kifukit.internal.write.Templates;
import io.jstach.jstache.JStacheConfig;
import org.jspecify.annotations.NullMarked;

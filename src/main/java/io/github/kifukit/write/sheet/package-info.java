/** Writes KIF and KI2, which share their headers, diagrams and endings. */
@JStacheConfig(using = Templates.class)
@NullMarked
package io.github.kifukit.write.sheet;

import io.github.kifukit.write.Templates;
import io.jstach.jstache.JStacheConfig;
import org.jspecify.annotations.NullMarked;

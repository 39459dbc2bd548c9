/** Writes KIF and KI2, which share their headers, diagrams and endings. */
@NullMarked
package io.github.kifukit.write.sheet;

import org.jspecify.annotations.NullMarked;

/** Problems to solve: their positions, and which of their lines are right. */
@NullMarked
package io.github.kifukit.problem;

import org.jspecify.annotations.NullMarked;

/** How people and programs spell a komi, a length of time and a rank. */
@NullMarked
package io.github.kifukit.internal.dialect.amount;

import org.jspecify.annotations.NullMarked;

/** How people and programs spell a komi and a length of time. */
@NullMarked
package io.github.kifukit.internal.dialect.amount;

import org.jspecify.annotations.NullMarked;

/** Facts about text: its width in a terminal, and Japanese blanks and numbers. */
@NullMarked
package io.github.kifukit.internal.text;

import org.jspecify.annotations.NullMarked;

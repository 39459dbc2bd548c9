/** Small facts about Japanese text: its width, its blanks and its numbers. Not part of the API. */
@NullMarked
package io.github.kifukit.text;

import org.jspecify.annotations.NullMarked;

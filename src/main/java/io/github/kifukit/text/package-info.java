/** Facts about Japanese text: its encodings, width, blanks and numbers. Not part of the API. */
@NullMarked
package io.github.kifukit.text;

import org.jspecify.annotations.NullMarked;

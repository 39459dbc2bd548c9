/** Small helpers for text: terminals, spreadsheets, Japanese numbers, and missing libraries. */
@NullMarked
package io.github.kifukit.internal.text;

import org.jspecify.annotations.NullMarked;

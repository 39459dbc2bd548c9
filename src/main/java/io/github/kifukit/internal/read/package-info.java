/** Turns bytes into text, and parse trees into records. Not part of the API. */
@NullMarked
package io.github.kifukit.internal.read;

import org.jspecify.annotations.NullMarked;

/** Turns the bytes of an input into the text of one game at a time. Not part of the API. */
@NullMarked
package io.github.kifukit.internal.decode;

import org.jspecify.annotations.NullMarked;

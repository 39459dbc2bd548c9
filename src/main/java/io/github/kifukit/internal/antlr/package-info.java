/** Runs the generated lexers and parsers, fast and one item at a time. Not part of the API. */
@NullMarked
package io.github.kifukit.internal.antlr;

import org.jspecify.annotations.NullMarked;

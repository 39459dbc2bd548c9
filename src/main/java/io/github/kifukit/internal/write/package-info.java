/**
 * Writes records, with a package for each format. Templates hold the layout; their views hold
 * escaping and column widths. Not part of the API.
 */
@NullMarked
package io.github.kifukit.internal.write;

import org.jspecify.annotations.NullMarked;

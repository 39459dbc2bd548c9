/**
 * The words of each format, in tables that its reader and its writer share. Not part of the API.
 */
@NullMarked
package io.github.kifukit.internal.dialect;

import org.jspecify.annotations.NullMarked;

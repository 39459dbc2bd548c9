/** Reads archives and compressed files, and writes output files safely. Not part of the API. */
@NullMarked
package io.github.kifukit.internal.files;

import org.jspecify.annotations.NullMarked;

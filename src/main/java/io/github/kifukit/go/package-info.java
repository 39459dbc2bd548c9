/** The rules of Go: points, moves, captures, suicide and ko. */
@NullMarked
package io.github.kifukit.go;

import org.jspecify.annotations.NullMarked;

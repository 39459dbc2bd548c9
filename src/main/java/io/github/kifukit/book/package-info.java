/** Opening books: many games as one tree of variations, with counts. */
@NullMarked
package io.github.kifukit.book;

import org.jspecify.annotations.NullMarked;

/**
 * Questions to a collection: which games, which positions, what was played next, which are copies.
 */
@NullMarked
package io.github.kifukit.search;

import org.jspecify.annotations.NullMarked;

/**
 * Reads SGF, in three layers.
 *
 * <ol>
 *   <li>{@code Repairs} turns the tokens of one game, however damaged, into sound ones.
 *   <li>The parser builds the tree of one node, and {@code ItemVisitor} turns it into a value.
 *   <li>{@code Variations} puts those values together as a record, and knows no tokens.
 * </ol>
 */
@NullMarked
package io.github.kifukit.internal.read.sgf;

import org.jspecify.annotations.NullMarked;

/**
 * The game record that all formats share: an immutable {@link io.github.kifukit.record.GameRecord},
 * a {@link io.github.kifukit.record.Cursor} to move through it, and a {@link
 * io.github.kifukit.record.GameBuilder} to make or change one. The reader of a format uses a {@link
 * io.github.kifukit.record.TreeBuilder}.
 */
@NullMarked
package io.github.kifukit.record;

import org.jspecify.annotations.NullMarked;

package io.github.kifukit.internal.fields.template;

import io.github.kifukit.internal.fields.View;
import java.util.function.IntFunction;
import java.util.function.IntPredicate;

/**
 * Views that share nothing, so that a section can be run on several of them at once.
 *
 * @param isLarge whether a view's text may be too long to wait in memory for its turn
 */
public record Independent(int count, IntFunction<View<?>> view, IntPredicate isLarge) {}

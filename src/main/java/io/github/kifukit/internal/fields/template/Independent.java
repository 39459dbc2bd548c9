package io.github.kifukit.internal.fields.template;

import io.github.kifukit.internal.fields.View;
import java.util.function.IntFunction;

/** Views that share nothing, so that a section can be run on several of them at once. */
public record Independent(int count, IntFunction<View<?>> view) {}

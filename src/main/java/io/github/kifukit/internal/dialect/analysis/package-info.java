/**
 * Reads and spells engine analysis, as each program writes it into comments and properties. A
 * record keeps that text as it is, and comes here only when a user asks what it means. It is not
 * exported.
 */
@NullMarked
package io.github.kifukit.internal.dialect.analysis;

import org.jspecify.annotations.NullMarked;

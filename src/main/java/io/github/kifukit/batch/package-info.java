/**
 * Works on whole collections: folders and archives, on all cores, in a stable order. Start with
 * {@link io.github.kifukit.batch.Batch}.
 */
@NullMarked
package io.github.kifukit.batch;

import org.jspecify.annotations.NullMarked;

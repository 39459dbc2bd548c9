/** Works on whole collections: folders and zip archives, on all cores, in a stable order. */
@NullMarked
package io.github.kifukit.batch;

import org.jspecify.annotations.NullMarked;

/** Changes to whole records, as they are made to every game of a collection. */
@NullMarked
package io.github.kifukit.edit;

import org.jspecify.annotations.NullMarked;

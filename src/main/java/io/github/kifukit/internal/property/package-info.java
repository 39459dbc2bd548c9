/** How the record reads and changes the properties of a node. It is not exported. */
@NullMarked
package io.github.kifukit.internal.property;

import org.jspecify.annotations.NullMarked;

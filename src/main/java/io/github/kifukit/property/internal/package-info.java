/** How the record reads and changes the properties of a node. It is not exported. */
@NullMarked
package io.github.kifukit.property.internal;

import org.jspecify.annotations.NullMarked;

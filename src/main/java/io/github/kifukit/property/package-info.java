/**
 * Properties, the open-ended annotations of a node, and their typed values.
 *
 * <p>Properties go by the names that SGF gave them. They are stored as text and typed on access, so
 * unknown ones and odd values survive. A value that does not have the expected shape has no typed
 * form.
 */
@NullMarked
package io.github.kifukit.property;

import org.jspecify.annotations.NullMarked;

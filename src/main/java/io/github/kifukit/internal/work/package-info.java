/** Work that is spread over all cores, and handed over in order. */
@NullMarked
package io.github.kifukit.internal.work;

import org.jspecify.annotations.NullMarked;

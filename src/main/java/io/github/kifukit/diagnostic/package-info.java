/** What can go wrong: located messages, exceptions, and the limits of a reader. */
@NullMarked
package io.github.kifukit.diagnostic;

import org.jspecify.annotations.NullMarked;

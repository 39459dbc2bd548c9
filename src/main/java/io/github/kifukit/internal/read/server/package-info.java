/** What the readers of the Go servers' own formats share. */
@NullMarked
package io.github.kifukit.internal.read.server;

import org.jspecify.annotations.NullMarked;

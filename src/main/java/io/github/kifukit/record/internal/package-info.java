/** What the readers and writers need of the record, and users do not. It is not exported. */
@NullMarked
package io.github.kifukit.record.internal;

import org.jspecify.annotations.NullMarked;

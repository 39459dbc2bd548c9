/**
 * A record as named, read-only fields. {@code kifu info --json} prints them, and users' templates
 * look them up. Not part of the API.
 */
@NullMarked
package io.github.kifukit.internal.fields;

import org.jspecify.annotations.NullMarked;

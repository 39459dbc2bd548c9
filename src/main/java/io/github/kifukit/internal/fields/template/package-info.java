/**
 * What a user's template sees: the fields of {@code kifu info --json}, and those that only a page
 * needs, such as diagrams and words for a reader. docs/tasks/templates.md lists them. Not part of
 * the API.
 */
@JStacheConfig(using = Templates.class)
@NullMarked
package io.github.kifukit.internal.fields.template;

import io.github.kifukit.internal.write.Templates;
import io.jstach.jstache.JStacheConfig;
import org.jspecify.annotations.NullMarked;

/**
 * Publishes games through Mustache templates. Start with {@link io.github.kifukit.render.Template}.
 */
@NullMarked
package io.github.kifukit.render;

import org.jspecify.annotations.NullMarked;

package io.github.kifukit.internal.write;

import io.jstach.jstache.JStacheConfig;
import io.jstach.jstache.JStachePath;
import io.jstach.jstache.JStacheType;

/**
 * How all templates are compiled: without a runtime library, and escaping nothing. Each package
 * names this class, because on the module the settings would make users' compilers warn.
 */
@JStacheConfig(
    type = JStacheType.STACHE,
    pathing = @JStachePath(prefix = "io/github/kifukit/internal/", suffix = ".mustache"))
public final class Templates {
  private Templates() {}
}

/** Writes CSA. */
@JStacheConfig(using = Templates.class)
@NullMarked
package io.github.kifukit.internal.write.csa;

import io.github.kifukit.internal.write.Templates;
import io.jstach.jstache.JStacheConfig;
import org.jspecify.annotations.NullMarked;

/** What the readers of KIF and KI2 share: headers, diagrams, endings and variations. */
@NullMarked
package io.github.kifukit.read.sheet;

import org.jspecify.annotations.NullMarked;

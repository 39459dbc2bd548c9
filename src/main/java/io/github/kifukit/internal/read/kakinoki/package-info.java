/**
 * What the readers of KIF and KI2 share. Both formats come from Yoshikazu Kakinoki's programs, and
 * differ only in how they write a move.
 */
@NullMarked
package io.github.kifukit.internal.read.kakinoki;

import org.jspecify.annotations.NullMarked;

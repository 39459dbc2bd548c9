package io.github.kifukit.batch;

import io.github.kifukit.KifuWriter;
import org.jspecify.annotations.Nullable;

/** A game on its way from a worker to its destination. The record is not kept, to save memory. */
final class Converted {
  final int number;

  /** Whether no other game of its input is converted. */
  final boolean isAlone;

  final KifuWriter writer;
  final Conversion.Outcome outcome;
  byte[] bytes = {};

  /** The name of its file, if that depends on the record. */
  @Nullable String name;

  /** Why the bytes are less than the input held, if they are. */
  @Nullable String shortfall;

  /** Why there are no bytes, although the game was read. */
  @Nullable RuntimeException refusal;

  Converted(int number, boolean isAlone, KifuWriter writer, Conversion.Outcome outcome) {
    this.number = number;
    this.isAlone = isAlone;
    this.writer = writer;
    this.outcome = outcome;
  }
}

package io.github.kifukit;

import io.github.kifukit.diagnostic.Diagnostic;
import io.github.kifukit.diagnostic.ReadException;
import io.github.kifukit.internal.read.GamePipeline;
import io.github.kifukit.record.GameRecord;
import java.nio.charset.Charset;
import java.util.List;
import java.util.Optional;

/** One game of an input: its record, or the errors that kept it from being read. */
public final class ReadResult {
  private final int number;
  private final Format format;
  private final GamePipeline.Outcome outcome;
  private final boolean last;

  ReadResult(int number, Format format, GamePipeline.Outcome outcome, boolean last) {
    this.last = last;
    this.number = number;
    this.format = format;
    this.outcome = outcome;
  }

  /**
   * Returns a part of this game, such as a problem of a book, as a game of the same input.
   *
   * @param hasDiagnostics whether it is the part that reports the warnings of the whole
   */
  public ReadResult part(GameRecord record, int number, boolean isLast, boolean hasDiagnostics) {
    List<Diagnostic> diagnostics = hasDiagnostics ? diagnostics() : List.of();
    return new ReadResult(
        number,
        format,
        new GamePipeline.Outcome(record, diagnostics, encoding(), outcome.firstOmission(), false),
        isLast);
  }

  /** Returns the game's place in its input, from 1. */
  public int number() {
    return number;
  }

  /** Whether no game follows in its input. */
  public boolean isLast() {
    return last;
  }

  /** Whether the input has no other game. */
  public boolean isOnlyGame() {
    return number == 1 && last;
  }

  /** Returns the format that it was read as. */
  public Format format() {
    return format;
  }

  /** Returns the encoding that it was read in. */
  public Charset encoding() {
    return outcome.charset();
  }

  /** Whether the game could be read, with or without warnings. */
  public boolean isOk() {
    return outcome.record() != null;
  }

  /**
   * Whether the record holds all that the input did. It does not after an error, replaced bytes, a
   * guessed encoding or skipped text, so keep the input then.
   */
  public boolean isFaithful() {
    return outcome.firstOmission() == null;
  }

  /**
   * Returns the first place whose input the record lacks, and why; for a game that could not be
   * read, its first error. It is empty if the record {@linkplain #isFaithful is faithful}. A remark
   * of the file that is worth no warning is named here, though not among the {@link #diagnostics}.
   */
  public Optional<Diagnostic> firstOmission() {
    return Optional.ofNullable(outcome.firstOmission());
  }

  /**
   * Returns the game.
   *
   * @throws ReadException if it could not be read
   */
  public GameRecord record() {
    GameRecord record = outcome.record();
    if (record == null) {
      throw new ReadException(diagnostics());
    }
    return record;
  }

  /** Returns the errors and warnings, in file order. */
  public List<Diagnostic> diagnostics() {
    return outcome.diagnostics();
  }
}

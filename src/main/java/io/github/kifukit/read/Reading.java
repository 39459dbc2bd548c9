package io.github.kifukit.read;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.github.kifukit.diagnostic.Diagnostic;
import io.github.kifukit.record.GameRecord;
import java.nio.charset.Charset;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Runs a format's reader over a source, and gives each game its diagnostics. */
public final class Reading {
  /** A game or null, with what was found in it. */
  public record Outcome(
      @Nullable GameRecord record, List<Diagnostic> diagnostics, Charset charset) {}

  private final Source source;
  private final Supplier<GameReader> opener;
  private final Function<CharSequence, Optional<String>> otherFormat;
  private final boolean strict;
  private @Nullable GameReader reader;
  private boolean more = true;

  /** {@code otherFormat} explains text that is of a different format than the reader's. */
  public Reading(
      Source source,
      Supplier<GameReader> opener,
      Function<CharSequence, Optional<String>> otherFormat,
      boolean strict) {
    this.source = source;
    this.opener = opener;
    this.otherFormat = otherFormat;
    this.strict = strict;
  }

  public boolean hasNext() {
    return more;
  }

  public Outcome next() {
    Problems problems = new Problems(source, strict);
    boolean first = reader == null;
    try {
      reader = reader == null ? opener.get() : reader;
      GameRecord record = reader.read(problems);
      source
          .tooLarge(reader.end())
          .ifPresent(message -> problems.replaceWith(source.gameStart(), message));
      Charset charset = source.reportEncoding(reader.end(), problems);
      if (first && problems.hasErrors()) {
        explainWholeInput();
      }
      List<Diagnostic> diagnostics = problems.diagnostics();
      Outcome outcome =
          new Outcome(
              record == null || problems.refusesTheGame() ? null : record.withWarnings(diagnostics),
              diagnostics,
              charset);
      more = reader.advance();
      if (!more) {
        source.release();
      }
      return outcome;
    } catch (Refusal refusal) {
      more = false;
      problems.replaceWith(refusal.offset(), String.valueOf(refusal.getMessage()));
      return new Outcome(null, problems.diagnostics(), UTF_8);
    }
  }

  /** Returns an error at the start of the next game, which is left unread. */
  public Diagnostic refuseNext(String message) {
    return source.locator().locate(source.gameStart(), Diagnostic.Severity.ERROR, message);
  }

  private void explainWholeInput() {
    String start = source.text(0, Math.min(source.size(), 1 << 16));
    Optional<String> cause = NotARecord.cause(start).or(() -> otherFormat.apply(start));
    if (cause.isPresent()) {
      throw new Refusal(0, cause.get());
    }
  }
}

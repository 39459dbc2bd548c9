package io.github.kifukit.internal.read;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.github.kifukit.diagnostic.Diagnostic;
import io.github.kifukit.record.GameRecord;
import io.github.kifukit.record.Node;
import java.nio.charset.Charset;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Runs a format's reader over a source, and gives each game its diagnostics. */
public final class Reading {
  /** A game or null, with what was found in it. */
  public record Outcome(
      @Nullable GameRecord record,
      List<Diagnostic> diagnostics,
      Charset charset,
      boolean isFaithful) {}

  /** What a text's own lines say of the format that it is read as. */
  public interface Evidence {
    /** Whether the text has a line that only this format has. */
    boolean confirms(CharSequence text);

    /** Explains a text that has only another format's lines. */
    Optional<String> mismatch(CharSequence text);
  }

  private final Source source;
  private final Function<Source, GameReader> opener;
  private final Evidence evidence;
  private final boolean strict;
  private final boolean checksRules;
  private @Nullable GameReader reader;
  private boolean more = true;
  private boolean atEndOfText;
  private boolean atStartOfInput = true;
  private boolean stopped;

  public Reading(
      Source source,
      Function<Source, GameReader> opener,
      Evidence evidence,
      boolean strict,
      boolean checksRules) {
    this.source = source;
    this.opener = opener;
    this.evidence = evidence;
    this.strict = strict;
    this.checksRules = checksRules;
  }

  public boolean hasNext() {
    return more;
  }

  /** Whether a limit, or an input that is no record, has ended the reading early. */
  public boolean wasStopped() {
    return stopped;
  }

  /**
   * Hands the first games of a large input to a reading of their own, which any thread may run. It
   * gives none once this one has read a game, and always leaves some text to this one.
   */
  public Optional<Reading> cutOffPart() {
    OptionalInt cut =
        reader != null || !more
            ? OptionalInt.empty()
            : Cuts.next(source, trial -> new Reading(trial, opener, evidence, false, false));
    if (cut.isEmpty()) {
      return Optional.empty();
    }
    Reading part =
        new Reading(source.cutOff(cut.getAsInt()), opener, evidence, strict, checksRules);
    part.atStartOfInput = atStartOfInput;
    atStartOfInput = false;
    return Optional.of(part);
  }

  public Outcome next() {
    Problems problems = new Problems(source, strict);
    boolean first = atStartOfInput;
    atStartOfInput = false;
    try {
      // The game that is next may be one that was too large to decode.
      if (atEndOfText || !source.hasText()) {
        source.checkEnd();
      }
      reader = reader == null ? opener.apply(source) : reader;
      GameRecord record = reader.read(problems);
      if (checksRules && record != null) {
        EndingCheck.warn(record, problems);
      }
      source
          .tooLarge(reader.end())
          .ifPresent(message -> problems.replaceWith(source.gameStart(), message));
      Charset charset = source.reportEncoding(reader.end(), problems);
      if (first) {
        checkWholeInput(record, problems);
      }
      List<Diagnostic> diagnostics = problems.diagnostics();
      Outcome outcome =
          new Outcome(
              record == null || problems.refusesTheGame() ? null : record.withWarnings(diagnostics),
              diagnostics,
              charset,
              problems.isFaithful());
      atEndOfText = !reader.advance();
      more = !atEndOfText || source.endsAtSizeLimit();
      if (!more) {
        source.release();
      }
      return outcome;
    } catch (Refusal refusal) {
      more = false;
      stopped = true;
      problems.replaceWith(refusal.offset(), String.valueOf(refusal.getMessage()));
      return new Outcome(null, problems.diagnostics(), UTF_8, false);
    }
  }

  private static boolean hasMoves(Node root) {
    return root.childCount() > 0
        && (root.child(0).childCount() > 0 || root.child(0).ending().isEmpty());
  }

  /** Returns an error at the start of the next game, which is left unread. */
  public Diagnostic refuseNext(String message) {
    return source.locator().locate(source.gameStart(), Diagnostic.Severity.ERROR, message);
  }

  /**
   * Refuses an input that is no record of this format at all. A tolerant reader fails on such a
   * one, or skips its lines and finds a game without moves.
   */
  private void checkWholeInput(@Nullable GameRecord record, Problems problems) {
    boolean isHollow = record != null && !hasMoves(record.root()) && !problems.isFaithful();
    if (!problems.hasErrors() && !isHollow) {
      return;
    }
    String start = source.text(0, Math.min(source.size(), 1 << 16));
    if (problems.hasErrors() || !evidence.confirms(start)) {
      Optional<String> cause = NotARecord.cause(start).or(() -> evidence.mismatch(start));
      if (cause.isPresent()) {
        throw new Refusal(0, cause.get());
      }
    }
  }
}

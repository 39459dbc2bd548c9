package io.github.kifukit.internal.read;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.github.kifukit.diagnostic.Diagnostic;
import io.github.kifukit.diagnostic.Diagnostic.Kind;
import io.github.kifukit.diagnostic.Limits;
import io.github.kifukit.internal.decode.Decoded;
import io.github.kifukit.internal.decode.GameBytes;
import io.github.kifukit.internal.text.Libraries;
import io.github.kifukit.internal.text.Terminal;
import io.github.kifukit.record.GameRecord;
import io.github.kifukit.record.Node;
import java.nio.charset.Charset;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * The way of each game of one input, from its bytes to a record and its diagnostics. Any thread may
 * take a game along it.
 *
 * @param name the input's name
 * @param strict whether warnings are errors
 * @param checksRules whether rules that need no replay for reading are checked too
 * @param keepsSpans whether a record knows where its nodes and headers are written
 */
public record GamePipeline(
    String name,
    FormatReader reader,
    Evidence evidence,
    Limits limits,
    boolean strict,
    boolean checksRules,
    boolean keepsSpans) {
  /**
   * A game or null, with what was found in it.
   *
   * @param firstOmission the first place whose input the record lacks, or null
   * @param isNoRecord whether the text is something else altogether, such as a web page
   */
  public record Outcome(
      @Nullable GameRecord record,
      List<Diagnostic> diagnostics,
      Charset charset,
      @Nullable Diagnostic firstOmission,
      boolean isNoRecord) {}

  /** What a text's own lines say of the format that it is read as. */
  public interface Evidence {
    /** Whether the text has a line that only this format has. */
    boolean confirms(CharSequence text);

    /** Explains a text that has only another format's lines. */
    Optional<String> mismatch(CharSequence text);
  }

  private static final String ADVICE = "; if that is wrong, name the encoding";

  public Outcome read(GameBytes game) {
    if (game.size() != GameBytes.Size.FITS) {
      String rest = game.size() == GameBytes.Size.ENDLESS ? "; the rest is not read" : "";
      Diagnostic error = refuse(game, Kind.SIZE_LIMIT, tooLarge(limits) + rest);
      return new Outcome(null, List.of(error), UTF_8, error, false);
    }
    Decoded decoded = game.decode();
    Source text = new Source(name, game, decoded.text(), limits);
    Problems problems =
        new Problems(text, strict, checksRules, keepsSpans ? new SpanLog(text) : SpanLog.OFF);
    GameRecord record = readText(text, problems);
    reportDoubts(decoded, text, problems);
    Optional<String> cause = causeOfNoRecord(text, record, problems);
    cause.ifPresent(message -> problems.replaceWith(Kind.NOT_A_RECORD, 0, message));
    List<Diagnostic> diagnostics = problems.diagnostics();
    return new Outcome(
        record == null || problems.refusesTheGame() ? null : record.withWarnings(diagnostics),
        diagnostics,
        decoded.charset(),
        problems.firstOmission(),
        cause.isPresent());
  }

  private @Nullable GameRecord readText(Source text, Problems problems) {
    try {
      GameRecord record = reader.read(text, problems);
      if (record != null && !hasMoves(record.root())) {
        UnreadMoves.refuse(text, problems);
      }
      if (checksRules && record != null) {
        DiagramCheck.warn(record, problems);
        EndingCheck.warn(record, problems);
      }
      if (keepsSpans && record != null) {
        problems.spans().finish(record.root());
        return record.withSpans(problems.spans());
      }
      return record;
    } catch (Refusal refusal) {
      problems.replaceWith(refusal.kind(), refusal.offset(), String.valueOf(refusal.getMessage()));
      return null;
    } catch (NoClassDefFoundError missing) {
      problems.replaceWith(Kind.UNREADABLE, 0, "reading it " + Libraries.needed(missing));
      return null;
    }
  }

  /** Returns an error at the start of a game, which is left unread. */
  public Diagnostic refuse(GameBytes game, Kind kind, String message) {
    return new Source(name, game, game.decode().text(), limits).errorAt(kind, 0, message);
  }

  /** Returns the message for a game that is past the size limit. */
  public static String tooLarge(Limits limits) {
    int bytes = limits.gameSize();
    return "the game is larger than the size limit of "
        + (bytes % (1 << 20) == 0 ? (bytes >> 20) + " MiB" : bytes + " bytes");
  }

  /** Reports what was guessed or replaced, at the first word that is not ASCII. */
  private static void reportDoubts(Decoded how, Source text, Problems problems) {
    if (how.lacking() == null && !how.guessed() && how.replaced() == 0) {
      return;
    }
    int first = 0;
    while (first < text.size() && text.charAt(first) <= 0x7F) {
      first++;
    }
    if (how.lacking() != null) {
      problems.replaceWith(Kind.ENCODING, first, how.lacking());
      return;
    }
    if (how.guessed()) {
      while (first > 0
          && Character.isLetter(text.charAt(first - 1))
          && text.charAt(first) < 0x500) {
        first--;
      }
      String words = text.text(first, Math.min(text.size(), first + 24)).split("[]\\\\\r\n]", 2)[0];
      problems.lose(
          Kind.ENCODING,
          first,
          "the encoding was guessed to be "
              + how.charset()
              + ", which reads "
              + Terminal.quote(words)
              + ADVICE);
    }
    int replaced = how.replaced() > 0 ? text.all().toString().indexOf('\uFFFD') : -1;
    if (replaced >= 0) {
      problems.lose(
          Kind.ENCODING,
          replaced,
          "bytes that are not " + how.charset() + " were replaced" + ADVICE);
    }
  }

  /**
   * Names a text that is no record of this format at all. A tolerant reader fails on such a one, or
   * skips its lines and finds a game without moves.
   */
  private Optional<String> causeOfNoRecord(
      Source text, @Nullable GameRecord record, Problems problems) {
    boolean isHollow = record != null && !hasMoves(record.root()) && !problems.isFaithful();
    if (!problems.hasErrors() && !isHollow) {
      return Optional.empty();
    }
    String start = text.text(0, Math.min(text.size(), 1 << 16));
    return problems.hasErrors() || !evidence.confirms(start)
        ? NotARecord.cause(start).or(() -> evidence.mismatch(start))
        : Optional.empty();
  }

  private static boolean hasMoves(Node root) {
    Node node = root;
    while (node.move().isEmpty() && node.childCount() == 1) {
      node = node.child(0);
    }
    return node.move().isPresent() || node.childCount() > 1;
  }
}

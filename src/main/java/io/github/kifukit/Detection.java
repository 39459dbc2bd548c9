package io.github.kifukit;

import io.github.kifukit.internal.decode.InputBytes;
import io.github.kifukit.internal.read.GamePipeline;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Tells the format of a text from the lines that only one format has. */
final class Detection implements GamePipeline.Evidence {
  /** Enough for a hundred headers, or a licence before the game. */
  private static final int PREVIEW = 1 << 16;

  /** Most files show their format this early, and nearly all within four times as much. */
  private static final int GLANCE = 1 << 10;

  private static final Map<Format, Pattern> SIGNATURES = new ConcurrentHashMap<>();

  private static final List<Format> ALL = List.of(Format.values());

  /**
   * A place where a text shows a format.
   *
   * @param standsAlone false for SGF in the middle of a word, which another format may be quoting
   */
  private record Sign(Format format, boolean standsAlone) {}

  private final Format expected;

  Detection(Format expected) {
    this.expected = expected;
  }

  /** The name decides, unless only another format's lines are there. */
  static Format of(String name, InputBytes input) {
    Optional<Format> named = Format.ofFileName(name);
    for (int size = GLANCE; size <= 4 * GLANCE; size *= 4) {
      Sign sign = firstSign(input.glance(size), named.map(List::of).orElse(ALL));
      if (sign != null && sign.standsAlone()) {
        return sign.format();
      }
    }
    String text = preview(input, named.orElse(Format.KIF));
    // Headers and a diagram without moves are KIF as much as KI2.
    return named.map(format -> of(text, format)).orElseGet(() -> firstIn(text).orElse(Format.KIF));
  }

  /** Returns the start of what is left of an input, as a format would decode it. */
  static String preview(InputBytes input, Format assumed) {
    return input.preview(PREVIEW, assumed.reader().splitter());
  }

  @Override
  public boolean confirms(CharSequence text) {
    return confirms(text, expected);
  }

  @Override
  public Optional<String> mismatch(CharSequence text) {
    Format found = of(text, expected);
    return found == expected
        ? Optional.empty()
        : Optional.of("this is " + found + ", not " + expected);
  }

  private static Format of(CharSequence text, Format expected) {
    return confirms(text, expected) ? expected : firstIn(text).orElse(expected);
  }

  private static Optional<Format> firstIn(CharSequence text) {
    return Optional.ofNullable(firstSign(text, ALL)).map(Sign::format);
  }

  private static boolean confirms(CharSequence text, Format format) {
    Sign sign = firstSign(text, List.of(format));
    return sign != null && sign.standsAlone();
  }

  /** Trying only the places where a signature can start is several times as fast as a search. */
  private static @Nullable Sign firstSign(CharSequence text, List<Format> among) {
    Matcher[] signatures = new Matcher[among.size()];
    Arrays.setAll(signatures, i -> signatureOf(among.get(i)).matcher(text));
    int first = text.length() > 0 && text.charAt(0) == '\uFEFF' ? 1 : 0;
    for (int at = first; at < text.length(); at++) {
      char before = at == first ? '\n' : text.charAt(at - 1);
      if (before != '\n' && before != '\r' && text.charAt(at) != '(') {
        continue;
      }
      for (int i = 0; i < signatures.length; i++) {
        // With anchoring bounds, the text starts behind its byte order mark.
        if (signatures[i].useAnchoringBounds(at == first).region(at, text.length()).lookingAt()
            && !isInComment(text, at)) {
          return new Sign(among.get(i), at <= 1 || Character.isWhitespace(before));
        }
      }
    }
    return null;
  }

  private static Pattern signatureOf(Format format) {
    return SIGNATURES.computeIfAbsent(
        format, key -> Pattern.compile(key.descriptor().signature(), Pattern.MULTILINE));
  }

  /** A comment or a header of a shogi record may quote SGF. */
  private static boolean isInComment(CharSequence text, int offset) {
    int start = offset;
    while (start > Math.max(0, offset - GLANCE) && "\r\n".indexOf(text.charAt(start - 1)) < 0) {
      if (text.charAt(--start) == '：') {
        return true;
      }
    }
    return start < offset && "*'#&".indexOf(text.charAt(start)) >= 0;
  }
}

package io.github.kifukit;

import io.github.kifukit.internal.decode.InputBytes;
import io.github.kifukit.internal.read.GamePipeline;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Tells the format of a text from the lines that only one format has. */
final class Detection implements GamePipeline.Evidence {
  /** Enough for a hundred headers, or a licence before the game. */
  private static final int PREVIEW = 1 << 16;

  /** Most files show their format this early, and nearly all within four times as much. */
  private static final int GLANCE = 1 << 10;

  private static final Map<Format, Pattern> SIGNATURES = new ConcurrentHashMap<>();

  private final Format expected;

  Detection(Format expected) {
    this.expected = expected;
  }

  /** The name decides, unless only another format's lines are there. */
  static Format of(String name, InputBytes input) {
    Optional<Format> named = Format.ofFileName(name);
    for (int size = GLANCE; named.isPresent() && size <= 4 * GLANCE; size *= 4) {
      if (confirms(input.glance(size), named.get())) {
        return named.get();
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
    Format first = null;
    int earliest = Integer.MAX_VALUE;
    for (Format format : Format.values()) {
      int offset = offsetIn(text, format);
      if (offset >= 0 && offset < earliest) {
        first = format;
        earliest = offset;
      }
    }
    return Optional.ofNullable(first);
  }

  /** SGF in the middle of a line may be text that another format quotes. */
  private static boolean confirms(CharSequence text, Format format) {
    int offset = offsetIn(text, format);
    return offset >= 0 && (offset <= 1 || Character.isWhitespace(text.charAt(offset - 1)));
  }

  private static int offsetIn(CharSequence text, Format format) {
    Matcher signature =
        SIGNATURES
            .computeIfAbsent(
                format, key -> Pattern.compile(key.descriptor().signature(), Pattern.MULTILINE))
            .matcher(text);
    signature.region(text.length() > 0 && text.charAt(0) == '\uFEFF' ? 1 : 0, text.length());
    while (signature.find()) {
      if (!isInComment(text, signature.start())) {
        return signature.start();
      }
    }
    return -1;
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

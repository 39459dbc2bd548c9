package io.github.kifukit.internal.read;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.github.kifukit.internal.decode.Decoded;
import io.github.kifukit.internal.decode.Encodings;
import io.github.kifukit.internal.text.Terminal;
import java.nio.CharBuffer;
import java.nio.charset.Charset;
import java.util.ArrayDeque;
import java.util.Deque;

/** How each stretch of a source's text was decoded, and from how many bytes. */
final class Decodings {
  private record Part(int start, int end, Decoded how) {}

  private static final String ADVICE = "; if that is wrong, name the encoding";

  private final Deque<Part> parts = new ArrayDeque<>(2);

  boolean isEmpty() {
    return parts.isEmpty();
  }

  void add(int start, int end, Decoded decoded) {
    parts.add(new Part(start, end, decoded.with(CharBuffer.allocate(0), decoded.replaced())));
  }

  /** Adds what another text has between two offsets, counted from the first. */
  void copy(Decodings other, int start, int end) {
    other.parts.stream()
        .takeWhile(part -> part.start < end)
        .filter(part -> part.end > start)
        .forEach(part -> parts.add(new Part(part.start - start, part.end - start, part.how)));
  }

  int[] startsFrom(int offset, int most) {
    return parts.stream()
        .mapToInt(Part::start)
        .filter(start -> start >= offset)
        .limit(most)
        .toArray();
  }

  void forgetBefore(int offset) {
    while (parts.size() > 1 && parts.getFirst().end <= offset) {
      parts.removeFirst();
    }
  }

  /** Follows the text as it moves in its array. */
  void shift(int distance) {
    for (int i = parts.size(); i > 0; i--) {
      Part part = parts.removeFirst();
      parts.addLast(new Part(part.start + distance, part.end + distance, part.how));
    }
  }

  /** Within a part, every character counts as the same share of its bytes. */
  double bytesBetween(int start, int end) {
    double bytes = 0;
    for (Part part : parts) {
      if (part.start >= end) {
        break;
      }
      int shared = Math.min(end, part.end) - Math.max(start, part.start);
      bytes += shared <= 0 ? 0 : (double) shared * part.how.bytes() / (part.end - part.start);
    }
    return bytes;
  }

  /** Reports what was guessed or replaced between two offsets, and returns the charset there. */
  Charset report(Source text, int start, int end, Problems problems) {
    Charset charset = UTF_8;
    for (Part part : parts) {
      if (part.start >= end) {
        break;
      }
      Decoded how = part.how;
      int stop = Math.min(end, part.end);
      // ASCII is the same in all but the wide charsets, so only other text says which one the game
      // has.
      int first = Math.max(start, part.start);
      boolean isPlain = how.charset().equals(UTF_8) && !how.guessed() && how.replaced() == 0;
      while (!isPlain && first < stop && text.charAt(first) <= 0x7F) {
        first++;
      }
      if (!isPlain && (first < stop || !Encodings.extendsAscii(how.charset()))) {
        charset = how.charset();
        reportDoubt(how, text, first, stop, problems);
      }
    }
    return charset;
  }

  private static void reportDoubt(Decoded how, Source text, int start, int end, Problems problems) {
    if (how.lacking() != null) {
      String name = Terminal.quote(how.lacking());
      problems.replaceWith(start, "the declared encoding " + name + " is one that this Java lacks");
      return;
    }
    if (how.guessed()) {
      String words = text.text(start, Math.min(end, start + 24)).split("[]\\\\\r\n]", 2)[0];
      problems.skip(
          start,
          "the encoding was guessed to be "
              + how.charset()
              + ", which reads "
              + Terminal.quote(words)
              + ADVICE);
    }
    int replaced = how.replaced() > 0 ? text.text(start, end).indexOf('\uFFFD') : -1;
    if (replaced >= 0) {
      problems.skip(
          start + replaced, "bytes that are not " + how.charset() + " were replaced" + ADVICE);
    }
  }
}

package io.github.kifukit.read;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.github.kifukit.text.Encodings;
import java.nio.charset.Charset;
import java.util.ArrayDeque;
import java.util.Deque;

/** How each stretch of a source's text was decoded, and from how many bytes. */
final class Decodings {
  private record Part(int start, int end, int bytes, Charset charset, Encodings.Basis basis) {}

  private final Deque<Part> parts = new ArrayDeque<>(2);

  boolean isEmpty() {
    return parts.isEmpty();
  }

  void add(int start, int end, Encodings.Decoded decoded) {
    parts.add(new Part(start, end, decoded.bytes(), decoded.charset(), decoded.basis()));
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
      parts.addLast(
          new Part(
              part.start + distance, part.end + distance, part.bytes, part.charset, part.basis));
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
      bytes += shared <= 0 ? 0 : (double) shared * part.bytes / (part.end - part.start);
    }
    return bytes;
  }

  /** A part that is all ASCII counts as UTF-8, so any other charset says more. */
  Charset charsetBetween(int start, int end) {
    Charset charset = UTF_8;
    for (Part part : parts) {
      if (part.start >= end && part.start > start) {
        break;
      }
      charset = part.charset.equals(UTF_8) ? charset : part.charset;
    }
    return charset;
  }

  Charset charsetAt(int offset) {
    return parts.stream()
        .filter(part -> offset < part.end)
        .findFirst()
        .map(Part::charset)
        .orElse(UTF_8);
  }

  /** Warns at the first character between two offsets that was guessed or replaced. */
  void warnOfDoubt(Source text, int start, int end, Problems problems) {
    for (Part part : parts) {
      if (part.start >= end) {
        return;
      }
      boolean guessed = part.basis == Encodings.Basis.GUESSED;
      int stop = part.basis == Encodings.Basis.CERTAIN ? 0 : Math.min(end, part.end);
      for (int i = Math.max(start, part.start); i < stop; i++) {
        if (guessed ? text.charAt(i) > 127 : text.charAt(i) == '\uFFFD') {
          String doubt =
              guessed
                  ? "the encoding was guessed to be " + part.charset
                  : "bytes that are not " + part.charset + " were replaced";
          problems.warn(i, doubt + "; name the right one with --encoding");
          return;
        }
      }
    }
  }
}

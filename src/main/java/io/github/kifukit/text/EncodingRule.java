package io.github.kifukit.text;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import io.github.kifukit.text.Detector.Candidate;
import java.nio.ByteBuffer;
import java.nio.charset.Charset;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Decodes one game for which the caller chose no encoding and which has no byte order mark. It
 * takes the encoding that nothing contradicts: the declared one, or else UTF-8, or else the
 * format's customary one. Where there is doubt, it takes the {@link Detector}'s answer.
 */
final class EncodingRule {
  // Head starts for the detector. Two Chinese names beat Latin-1 by the wide margin.
  private static final int WIDE = 60;
  private static final int NARROW = 12;

  private EncodingRule() {}

  static Decoded decode(ByteBuffer bytes, @Nullable String declaration, @Nullable Charset custom) {
    Charset declared = declaration == null ? null : declaredAs(declaration);
    Decoded valid = Decoded.ifValid(bytes, UTF_8);
    if (valid != null && valid.isAscii() && !UTF_8.equals(declared)) {
      return asIso2022(bytes, valid);
    }
    if (valid == null && declaration != null && Encodings.named(declaration).isEmpty()) {
      return Decoded.replacing(bytes, UTF_8).lacking(declaration);
    }
    Decoded utf8 = valid != null ? valid : Decoded.ifFits(bytes, UTF_8);
    Charset legacy = UTF_8.equals(declared) ? null : declared;
    if (utf8 != null) {
      return legacy == null || Decoded.ifValid(bytes, legacy) == null
          ? utf8
          : detected(bytes, legacy, declarationOrUtf8(legacy, utf8));
    }
    Charset expected = legacy != null ? legacy : custom;
    Decoded customary =
        custom != null && custom.equals(expected) ? Decoded.ifValid(bytes, custom) : null;
    return customary != null ? customary : detected(bytes, expected, legacyCandidates(expected));
  }

  /** Two bytes of a large charset often happen to be a character of UTF-8; little else does. */
  private static List<Candidate> declarationOrUtf8(Charset declared, Decoded utf8) {
    boolean byChance =
        isLarge(declared) && utf8.text().chars().allMatch(c -> c < 0x800 || c == '\uFFFD');
    return List.of(
        new Candidate(declared, NARROW, 0), new Candidate(UTF_8, byChance ? 0 : WIDE, 0));
  }

  private static boolean isLarge(Charset charset) {
    return charset.canEncode() && charset.newEncoder().maxBytesPerChar() > 1;
  }

  private static List<Candidate> legacyCandidates(@Nullable Charset expected) {
    List<Candidate> candidates = new ArrayList<>();
    if (expected != null) {
      // Any bytes fit a one-byte charset. That they fit a large one says more with each pair.
      candidates.add(new Candidate(expected, WIDE, isLarge(expected) ? 8 : 0));
    }
    // The model knows few Western and Japanese names, and few players use the last three.
    add(candidates, NARROW, "windows-31j", "windows-1252");
    add(candidates, 0, "GB18030", "x-windows-949", "x-windows-950");
    add(candidates, -NARROW, "EUC-JP", "windows-1251", "KOI8-R");
    return candidates;
  }

  private static void add(List<Candidate> candidates, int headStart, String... names) {
    for (String name : names) {
      candidates.add(new Candidate(Charset.forName(name), headStart, 0));
    }
  }

  private static Decoded detected(
      ByteBuffer bytes, @Nullable Charset expected, List<Candidate> candidates) {
    for (Charset charset : Detector.likeliestFirst(bytes, candidates)) {
      Decoded decoded = Decoded.ifFits(bytes, charset);
      if (decoded != null) {
        return charset.equals(expected) ? decoded : decoded.asGuess();
      }
    }
    throw new AssertionError("KOI8-R has a character for every byte");
  }

  /** Mail carried Japanese in ASCII's own bytes, between escape sequences. */
  private static Decoded asIso2022(ByteBuffer bytes, Decoded ascii) {
    String text = Framing.latin1(bytes, bytes.position(), bytes.limit());
    boolean shifts = text.contains("\u001B$") || text.contains("\u001B(I");
    Decoded japanese = shifts ? Decoded.ifValid(bytes, Charset.forName("ISO-2022-JP")) : null;
    return japanese != null ? japanese : ascii;
  }

  /** A declaration that we could read as ASCII cannot be right in naming UTF-16. */
  private static @Nullable Charset declaredAs(String name) {
    return Encodings.named(name)
        .filter(Encodings::extendsAscii)
        // What Windows calls Latin-1 has quotation marks in place of control characters.
        .map(charset -> charset.equals(ISO_8859_1) ? Charset.forName("windows-1252") : charset)
        .orElse(null);
  }
}

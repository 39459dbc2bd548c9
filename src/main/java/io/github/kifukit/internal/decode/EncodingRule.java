package io.github.kifukit.internal.decode;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.ByteBuffer;
import java.nio.charset.Charset;
import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Decodes one game for which neither the caller nor a byte order mark chose an encoding. It takes
 * the one that nothing contradicts: the declared one, or else UTF-8, or else the format's custom.
 * In doubt, it takes the {@link Detector}'s first choice among those that the bytes fit.
 */
final class EncodingRule {
  // The detector's cost for an encoding is weighed before it is compared. So a declaration is
  // overruled only by a wide margin; Western text, in which two letters can pass for one Chinese
  // character, is favoured; and encodings that few players use need more than a name to win.
  private static final double DECLARED = 0.55;
  private static final double FAVOURED = 0.68;
  private static final double RARE = 1.15;

  /** Fewer bytes beyond ASCII than this, a short name, never overrule a declaration. */
  private static final int EVIDENCE = 8;

  /** So many faults are counted before the format's custom is tried. */
  private static final int FEW_FAULTS = 16;

  private EncodingRule() {}

  static Decoded decode(ByteBuffer bytes, @Nullable String declaration, @Nullable Charset custom) {
    Charset declared = declaration == null ? null : Encodings.declaredAs(declaration).orElse(null);
    Decoded utf8 = Decoded.of(bytes, UTF_8, FEW_FAULTS);
    if (utf8.replaced() == 0 && UTF_8.equals(declared)) {
      return utf8;
    }
    if (utf8.isAscii()) {
      String raw = Framing.latin1(bytes, bytes.position(), bytes.limit());
      // Mail carried Japanese in ASCII's own bytes, between escape sequences.
      return raw.contains("\u001B$") ? Decoded.whole(bytes, Charset.forName("ISO-2022-JP")) : utf8;
    }
    if (utf8.replaced() > 0 && declaration != null && Encodings.named(declaration).isEmpty()) {
      return Decoded.whole(bytes, UTF_8).with(false, declaration);
    }
    boolean isLegacy = declared != null && !declared.equals(UTF_8);
    // Text that is whole in the custom is not UTF-8 with many cuts. Leaving them uncounted gains an
    // eighth of reading Shift_JIS.
    if (utf8.replaced() > FEW_FAULTS && custom != null && (!isLegacy || custom.equals(declared))) {
      Decoded customary = Decoded.of(bytes, custom, 0);
      if (customary.replaced() == 0) {
        return customary;
      }
    }
    // A cut character unseats no encoding. A wrong one fails more often than once in four bytes.
    int beyondAscii = beyondAscii(bytes);
    int excused = (beyondAscii - 1) / 4;
    utf8 = utf8.replaced() <= FEW_FAULTS ? utf8 : Decoded.of(bytes, UTF_8, excused);
    boolean fitsUtf8 = utf8.replaced() <= excused;
    Charset expected = isLegacy ? declared : fitsUtf8 ? null : custom;
    Decoded valid = expected == null ? null : Decoded.of(bytes, expected, 0);
    if (valid == null || valid.replaced() > 0) {
      return fitsUtf8 ? utf8 : detected(bytes, expected, null, excused);
    }
    boolean stands = !fitsUtf8 && (valid.charset().equals(custom) || beyondAscii < EVIDENCE);
    return stands ? valid : detected(bytes, expected, fitsUtf8 ? utf8 : null, excused);
  }

  private static int beyondAscii(ByteBuffer bytes) {
    byte[] array = bytes.array();
    int end = bytes.arrayOffset() + bytes.limit();
    int count = 0;
    for (int i = bytes.arrayOffset() + bytes.position(); i < end; i++) {
      count += array[i] >>> 31;
    }
    return count;
  }

  /** With {@code utf8}, the choice is between that and the declaration alone. */
  private static Decoded detected(
      ByteBuffer bytes, @Nullable Charset expected, @Nullable Decoded utf8, int excused) {
    return Detector.likeliestFirst(bytes, weights(expected, utf8)).stream()
        .map(charset -> Decoded.of(bytes, charset, excused))
        .filter(decoded -> decoded.replaced() <= excused)
        .findFirst()
        .map(decoded -> decoded.with(!decoded.charset().equals(expected), null))
        .orElseGet(() -> Decoded.whole(bytes, UTF_8));
  }

  private static Map<Charset, Double> weights(@Nullable Charset expected, @Nullable Decoded utf8) {
    Map<Charset, Double> weights = new LinkedHashMap<>();
    if (expected != null) {
      weights.put(expected, utf8 == null ? DECLARED : 1);
    }
    if (utf8 != null) {
      // Two bytes of another encoding often happen to be a character of UTF-8; three hardly ever.
      boolean hasThree = utf8.text().chars().anyMatch(c -> c >= 0x800 && c != '\uFFFD');
      weights.put(UTF_8, hasThree ? DECLARED : RARE);
      return weights;
    }
    for (String name : new String[] {"windows-31j", "GB18030", "x-windows-949", "x-windows-950"}) {
      weights.putIfAbsent(Charset.forName(name), 1.0);
    }
    weights.putIfAbsent(Charset.forName("windows-1252"), FAVOURED);
    weights.putIfAbsent(Charset.forName("EUC-JP"), RARE);
    weights.putIfAbsent(Charset.forName("windows-1251"), RARE);
    return weights;
  }
}

package io.github.kifukit.internal.decode;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import io.github.kifukit.internal.text.Libraries;
import io.github.kifukit.internal.text.Terminal;
import java.nio.ByteBuffer;
import java.nio.charset.Charset;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Decodes one game for which neither the caller nor a byte order mark chose an encoding. It takes
 * the first in which the bytes are valid, of the declared one, UTF-8 and the format's custom, and
 * otherwise asks the {@link Detector}.
 */
final class EncodingRule {
  /** The bytes of a name of three Chinese characters. */
  private static final int NAME = 6;

  private EncodingRule() {}

  static Decoded decode(ByteBuffer bytes, @Nullable String declaration, @Nullable Charset custom) {
    Charset declared = declaration == null ? null : Encodings.declaredAs(declaration).orElse(null);
    int ascii = asciiLength(bytes);
    if (ascii == bytes.remaining()) {
      // Mail carried Japanese in ASCII's own bytes, between escape sequences.
      boolean isMail = !UTF_8.equals(declared) && hasEscapeSequence(bytes);
      return Decoded.whole(bytes, isMail ? Charset.forName("ISO-2022-JP") : UTF_8);
    }
    if (declaration != null && Encodings.named(declaration).isEmpty()) {
      Decoded utf8 = Decoded.whole(bytes, UTF_8);
      String lacking =
          "the declared encoding " + Terminal.quote(declaration) + " is one that this Java lacks";
      return utf8.replaced() == 0 ? utf8 : utf8.with(false, lacking);
    }
    if (ISO_8859_1.equals(declared)) {
      return Decoded.ifValid(bytes, UTF_8).orElseGet(() -> latin1UnlessDetected(bytes));
    }
    // Most text that is not UTF-8 shows it at once, and is then decoded only once.
    Charset expected = declared == null ? custom : declared;
    if (expected != null && !startsAsUtf8(bytes, ascii)) {
      Decoded decoded = Decoded.of(bytes, expected, 0);
      if (decoded.replaced() == 0) {
        return decoded;
      }
    }
    Optional<Decoded> utf8 = Decoded.ifValid(bytes, UTF_8);
    boolean isLegacy = declared != null && !declared.equals(UTF_8);
    return utf8.filter(text -> !isLegacy || hasCharacterOfThreeBytes(text))
        .or(() -> Optional.ofNullable(declared).flatMap(each -> Decoded.ifValid(bytes, each)))
        .or(() -> utf8)
        .orElseGet(() -> customOrDetected(bytes, custom));
  }

  /** EUC-JP looks like Shift_JIS with cut characters, so the detector tells those two apart. */
  private static Decoded customOrDetected(ByteBuffer bytes, @Nullable Charset custom) {
    Decoded customary = custom == null ? null : Decoded.of(bytes, custom, 0);
    if (customary != null && customary.replaced() == 0) {
      return customary;
    }
    Decoded detected = detected(bytes);
    return detected.charset().equals(custom) ? detected.with(false, null) : detected;
  }

  /** Any bytes are valid ISO-8859-1, and programs declare it whatever the text. */
  private static Decoded latin1UnlessDetected(ByteBuffer bytes) {
    Decoded latin1 = Decoded.whole(bytes, Charset.forName("windows-1252"));
    Decoded detected = latin1.beyondAscii() > NAME ? detected(bytes) : latin1;
    boolean isMultiByte = detected.text().length() < detected.bytes();
    return isMultiByte || detected.lacking() != null ? detected : latin1;
  }

  private static Decoded detected(ByteBuffer bytes) {
    try {
      return Detector.likeliestFirst(bytes).stream()
          .flatMap(charset -> Decoded.ifValid(bytes, charset).stream())
          .findFirst()
          .map(decoded -> decoded.with(true, null))
          .orElseGet(() -> Decoded.whole(bytes, UTF_8));
    } catch (NoClassDefFoundError missing) {
      String lacking =
          "guessing the encoding " + Libraries.needed(missing) + "; add it, or name the encoding";
      return Decoded.whole(bytes, UTF_8).with(false, lacking);
    }
  }

  /** Two bytes of another encoding often happen to be a character of UTF-8; three hardly ever. */
  private static boolean hasCharacterOfThreeBytes(Decoded utf8) {
    // Where there are faults, a U+FFFD may be one of them.
    return utf8.text().chars().anyMatch(c -> c >= 0x800 && (c != '\uFFFD' || utf8.replaced() == 0));
  }

  /** Tries the first bytes beyond ASCII. A character may be cut among them, and one at the end. */
  private static boolean startsAsUtf8(ByteBuffer bytes, int ascii) {
    int length = Math.min(64, bytes.remaining() - ascii);
    return Decoded.of(bytes.slice(bytes.position() + ascii, length), UTF_8, 2).replaced() <= 2;
  }

  private static int asciiLength(ByteBuffer bytes) {
    int next = bytes.position();
    while (next + Long.BYTES <= bytes.limit() && (bytes.getLong(next) & 0x8080808080808080L) == 0) {
      next += Long.BYTES;
    }
    while (next < bytes.limit() && bytes.get(next) >= 0) {
      next++;
    }
    return next - bytes.position();
  }

  private static boolean hasEscapeSequence(ByteBuffer bytes) {
    String raw = ByteWindow.of(bytes).text(0, bytes.remaining(), ISO_8859_1);
    return raw.indexOf('\u001B') >= 0 && (raw.contains("\u001B$B") || raw.contains("\u001B$@"));
  }
}

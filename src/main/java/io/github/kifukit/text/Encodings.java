package io.github.kifukit.text;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.Charset;
import java.nio.charset.CharsetDecoder;
import java.nio.charset.CodingErrorAction;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.mozilla.universalchardet.UniversalDetector;

/**
 * The encoding rule of all formats. The first step that applies decides:
 *
 * <ol>
 *   <li>the caller's choice, a byte order mark, or UTF-8 if the bytes are valid in it;
 *   <li>the file's declaration, or windows-31j for shogi, if the bytes are valid in it;
 *   <li>the detector's guess, if the bytes are valid in it;
 *   <li>whichever of these has the fewest bad bytes, which are replaced.
 * </ol>
 *
 * <p>An instance decodes one file, a chunk a call.
 */
public final class Encodings {
  public static final Charset SHIFT_JIS = Charset.forName("windows-31j");

  private static final Pattern IN_SGF =
      Pattern.compile("CA(?<![A-Z]CA)\\s{0,9}\\[\\s{0,9}([-\\w.: ]{1,30})");
  private static final Pattern IN_SHOGI =
      Pattern.compile("\\A[#'][ \\w.=]{0,30}encoding=([-\\w.: ]{1,30})");

  /** Shogi formats declare their encoding within this many bytes. */
  private static final int FIRST_LINE = 64;

  /** The JDK copies ASCII in bulk only at the start of a call, so many calls beat a single one. */
  private static final int SLICE = 256;

  /** How sure a decoding is. */
  public enum Basis {
    CERTAIN,
    GUESSED,
    REPLACED
  }

  /** Text, and how many bytes it was made of. */
  public record Decoded(CharBuffer text, int bytes, Charset charset, Basis basis) {}

  private final boolean shogi;
  private @Nullable Charset chosen;
  private @Nullable Charset declared;
  private boolean atStart = true;

  public Encodings(@Nullable Charset chosen, boolean shogi) {
    this.chosen = chosen;
    this.shogi = shogi;
  }

  /** Finds a charset by any of its spellings, and widens it to what its name means in practice. */
  public static Optional<Charset> named(String name) {
    String widened =
        switch (name.toLowerCase(Locale.ROOT).replace("-", "").replace("_", "").replace(" ", "")) {
          case "utf8" -> "UTF-8";
          case "shiftjis", "sjis", "xsjis", "mskanji", "cp932", "ms932" -> "windows-31j";
          case "gb2312", "gbk", "gb", "euccn", "cp936" -> "GB18030";
          case "euckr", "cp949", "uhc", "ksc5601", "ksc56011987" -> "x-windows-949";
          case "big5", "cp950" -> "x-windows-950";
          case "iso88591", "latin1" -> "ISO-8859-1";
          default -> name.strip();
        };
    try {
      return Optional.of(Charset.forName(widened));
    } catch (IllegalArgumentException unknown) {
      return Optional.empty();
    }
  }

  /** Returns the name that a file declares a charset by. */
  public static String nameOf(Charset charset) {
    return isShiftJis(charset) ? "Shift_JIS" : charset.name();
  }

  public static boolean isShiftJis(Charset charset) {
    return charset.equals(SHIFT_JIS) || charset.name().equals("Shift_JIS");
  }

  /** Decodes a chunk. Unless it is the last, a character cut in two stays in {@code bytes}. */
  public List<Decoded> decode(ByteBuffer bytes, boolean last) {
    if (atStart) {
      Charset marked = byteOrderMark(bytes);
      chosen =
          chosen == null || (marked != null && marked.name().startsWith(chosen.name()))
              ? marked
              : chosen;
      atStart = false;
    }
    if (chosen != null) {
      Decoded clean = clean(bytes, chosen, last, Basis.CERTAIN);
      return List.of(clean != null ? clean : leastDamaged(bytes, List.of(chosen), last));
    }
    if (!last && !shogi) {
      endBeforeLastTree(bytes);
    }
    ByteBuffer whole = bytes.duplicate();
    Decoded utf8 = clean(bytes, UTF_8, last, Basis.CERTAIN);
    if (utf8 == null) {
      return byDeclaration(bytes, last);
    }
    if (!last && declared == null) {
      List<MatchResult> declarations =
          declarationsIn(ascii(whole.limit(Math.min(whole.limit(), whole.position() + 4096))));
      declared = declarations.isEmpty() ? null : asciiBased(declarations.get(0).group(1));
    }
    return List.of(utf8);
  }

  /** Keeps a root and its declaration in one chunk. */
  private static void endBeforeLastTree(ByteBuffer bytes) {
    for (int i = bytes.limit() - 1; i > bytes.position() + bytes.remaining() / 2; i--) {
      if (bytes.get(i) == '(') {
        bytes.limit(i);
        return;
      }
    }
  }

  /** Each game of an SGF collection may declare its own encoding, so the chunk is cut there. */
  private List<Decoded> byDeclaration(ByteBuffer bytes, boolean last) {
    int base = bytes.position();
    String ascii = ascii(bytes);
    List<Decoded> parts = new ArrayList<>();
    int searched = 0;
    for (MatchResult declaration : declarationsIn(ascii)) {
      Charset charset = asciiBased(declaration.group(1));
      int game = ascii.substring(searched, declaration.start()).lastIndexOf("(;");
      if (charset != null && !charset.equals(declared) && (declared == null || game >= 0)) {
        if (game >= 0 && ascii.lastIndexOf(')', searched + game) >= 0) {
          parts.add(
              decide(
                  bytes.slice(bytes.position(), base + searched + game - bytes.position()), true));
          bytes.position(base + searched + game);
        }
        declared = charset;
      }
      searched = declaration.end();
    }
    parts.add(decide(bytes, last));
    return parts;
  }

  /** Returns the bytes that may hold a declaration, one character each. */
  private String ascii(ByteBuffer bytes) {
    int count = shogi ? Math.min(bytes.remaining(), FIRST_LINE) : bytes.remaining();
    return new String(bytes.array(), bytes.arrayOffset() + bytes.position(), count, ISO_8859_1);
  }

  private List<MatchResult> declarationsIn(String ascii) {
    List<MatchResult> found = new ArrayList<>();
    Matcher declaration = (shogi ? IN_SHOGI : IN_SGF).matcher(ascii).useTransparentBounds(true);
    // Going from one CA to the next is many times faster than letting the pattern search.
    int at = shogi ? 0 : ascii.indexOf("CA");
    while (at >= 0) {
      boolean matches = declaration.region(at, ascii.length()).lookingAt();
      if (matches) {
        found.add(declaration.toMatchResult());
      }
      at = shogi ? -1 : ascii.indexOf("CA", matches ? declaration.end() : at + 1);
    }
    return found;
  }

  private Decoded decide(ByteBuffer bytes, boolean last) {
    List<Charset> candidates = new ArrayList<>(List.of(UTF_8));
    if (declared != null) {
      candidates.add(declared);
    }
    if (shogi) {
      candidates.add(SHIFT_JIS);
    }
    for (Charset charset : candidates) {
      Decoded clean = clean(bytes, charset, last, Basis.CERTAIN);
      if (clean != null) {
        return clean;
      }
    }
    Collections.rotate(candidates, -1);
    UniversalDetector detector = new UniversalDetector();
    detector.handleData(bytes.array(), bytes.arrayOffset() + bytes.position(), bytes.remaining());
    detector.dataEnd();
    Charset guess =
        detector.getDetectedCharset() == null ? null : asciiBased(detector.getDetectedCharset());
    if (guess != null) {
      Decoded clean = clean(bytes, guess, last, Basis.GUESSED);
      if (clean != null) {
        return clean;
      }
      candidates.add(guess);
    }
    return leastDamaged(bytes, candidates, last);
  }

  /** A declaration that we could read as ASCII cannot be right in naming UTF-16. */
  private static @Nullable Charset asciiBased(String name) {
    return named(name)
        .filter(charset -> new String(new byte[] {'(', ';'}, charset).equals("(;"))
        .orElse(null);
  }

  private static @Nullable Charset byteOrderMark(ByteBuffer bytes) {
    int start = bytes.remaining() < 4 ? 0 : bytes.getInt(bytes.position());
    if (start >>> 8 == 0xEFBBBF) {
      return UTF_8;
    }
    if (start == 0xFFFE0000 || start == 0xFEFF) {
      return Charset.forName(start == 0xFEFF ? "UTF-32BE" : "UTF-32LE");
    }
    return start >>> 16 == 0xFFFE
        ? StandardCharsets.UTF_16LE
        : start >>> 16 == 0xFEFF ? StandardCharsets.UTF_16BE : null;
  }

  private static @Nullable Decoded clean(
      ByteBuffer bytes, Charset charset, boolean last, Basis basis) {
    Decoded decoded = attempt(bytes, charset.newDecoder(), last, basis);
    if (decoded != null) {
      bytes.position(bytes.position() + decoded.bytes);
    }
    return decoded;
  }

  private static Decoded leastDamaged(ByteBuffer bytes, List<Charset> candidates, boolean last) {
    Decoded best =
        candidates.stream()
            .map(
                charset ->
                    charset
                        .newDecoder()
                        .onMalformedInput(CodingErrorAction.REPLACE)
                        .onUnmappableCharacter(CodingErrorAction.REPLACE))
            .map(decoder -> requireNonNull(attempt(bytes, decoder, last, Basis.REPLACED)))
            .min(
                Comparator.comparingLong(
                    decoded -> decoded.text.chars().filter(c -> c == '\uFFFD').count()))
            .orElseThrow();
    bytes.position(bytes.position() + best.bytes);
    return best;
  }

  private static @Nullable Decoded attempt(
      ByteBuffer bytes, CharsetDecoder decoder, boolean last, Basis basis) {
    ByteBuffer input = bytes.slice();
    CharBuffer text =
        CharBuffer.allocate(
            (int) Math.ceil(input.remaining() * (double) decoder.maxCharsPerByte()));
    int total = input.limit();
    int end = 0;
    do {
      end = Math.min(total, end + SLICE);
      if (decoder.decode(input.limit(end), text, last && end == total).isError()) {
        return null;
      }
    } while (end < total);
    return new Decoded(text.flip(), input.position(), decoder.charset(), basis);
  }
}

package io.github.kifukit.internal.decode;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.ByteBuffer;
import java.nio.charset.Charset;
import java.util.Locale;
import java.util.Optional;

/** The names of encodings, and what they mean in practice. */
public final class Encodings {
  public static final Charset SHIFT_JIS = Charset.forName("windows-31j");

  private Encodings() {}

  /** Finds a charset by any of its spellings, and widens it to what its name means in practice. */
  public static Optional<Charset> named(String name) {
    String widened =
        switch (name.toLowerCase(Locale.ROOT).replace("-", "").replace("_", "").replace(" ", "")) {
          case "utf8", "utf8n" -> "UTF-8";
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

  /** A declaration that we could read is never UTF-16. */
  static Optional<Charset> declaredAs(String name) {
    return named(name).filter(Encodings::extendsAscii);
  }

  /** Returns the name that a file declares a charset by. */
  public static String nameOf(Charset charset) {
    // Only Java knows its names for Windows' encodings.
    return switch (charset.name()) {
      case "windows-31j" -> "Shift_JIS";
      case "x-windows-949" -> "EUC-KR";
      case "x-windows-950" -> "Big5";
      default -> charset.name();
    };
  }

  public static boolean isShiftJis(Charset charset) {
    return charset.equals(SHIFT_JIS) || charset.name().equals("Shift_JIS");
  }

  /** Whether ASCII text has its usual bytes in a charset, which it has not in UTF-16. */
  public static boolean extendsAscii(Charset charset) {
    return charset.equals(UTF_8) || new String(new byte[] {'(', ';'}, charset).equals("(;");
  }

  /** Returns the encoding of a few bytes that declare none, such as a name in an archive. */
  public static Charset guess(byte[] bytes) {
    return EncodingRule.decode(ByteBuffer.wrap(bytes), null, null).charset();
  }
}

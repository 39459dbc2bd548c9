package io.github.kifukit.internal.write;

import static java.nio.charset.StandardCharsets.UTF_16BE;
import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_8;

import io.github.kifukit.diagnostic.Loss;
import io.github.kifukit.diagnostic.WriteException;
import io.github.kifukit.internal.decode.Encodings;
import io.github.kifukit.internal.text.Terminal;
import java.nio.charset.Charset;
import java.util.Arrays;
import java.util.Locale;
import java.util.function.Function;

/** Turns a game's text into bytes that read back as the same text, or refuses to. */
public final class Encoder {
  /** Characters of Shift_JIS as Unicode names them, and as Windows names the same bytes. */
  private static final String STANDARD = "\u301C\u2212\u2016\u2014\u00A2\u00A3\u00AC";

  private static final String WINDOWS = "\uFF5E\uFF0D\u2225\u2015\uFFE0\uFFE1\uFFE2";

  private Encoder() {}

  /**
   * Returns the charset to write for one that was asked for.
   *
   * @throws IllegalArgumentException if no file in it could be read back
   */
  public static Charset charsetFor(Charset asked) {
    String name = asked.name();
    // The JDK's own byte order marks would also come before each separator.
    if (name.contains("UTF-16")) {
      return name.contains("LE") ? UTF_16LE : UTF_16BE;
    }
    if (name.contains("UTF-32")) {
      return Charset.forName(name.contains("LE") ? "UTF-32LE" : "UTF-32BE");
    }
    if (!asked.canEncode() || !Encodings.extendsAscii(asked)) {
      throw new IllegalArgumentException(asked + " can only be read");
    }
    return Encodings.isShiftJis(asked) ? Encodings.SHIFT_JIS : asked;
  }

  public static byte[] encode(
      String written, Charset charset, Target target, Function<byte[], String> reading) {
    boolean lacksMarks =
        !charset.newEncoder().canEncode('☗') && charset.newEncoder().canEncode('▲');
    String game = lacksMarks ? written.replace('☗', '▲').replace('☖', '△') : written;
    target.loseIf(!game.equals(written), Loss.SIDE_MARKS);
    String text = Encodings.extendsAscii(charset) ? game : '\uFEFF' + game;
    for (int i = 0; i < STANDARD.length() && charset.equals(Encodings.SHIFT_JIS); i++) {
      text = text.replace(STANDARD.charAt(i), WINDOWS.charAt(i));
    }
    byte[] bytes = text.getBytes(charset);
    String kept = new String(bytes, charset);
    // The JDK drops the byte order mark of UTF-32.
    String wanted = kept.startsWith("\uFEFF") || !text.startsWith("\uFEFF") ? text : game;
    if (!kept.equals(wanted)) {
      throw lacking(charset, firstDifference(wanted, kept));
    }
    if (!charset.equals(UTF_8) && Encodings.extendsAscii(charset)) {
      checkReading(text, reading.apply(bytes), charset);
    }
    return bytes;
  }

  /** A few rare characters can look more like another encoding than like the declared one. */
  private static void checkReading(String text, String read, Charset charset) {
    if (!text.equals(read)) {
      throw new WriteException(
          "in "
              + Encodings.nameOf(charset)
              + ", the text at "
              + describe(firstDifference(text, read))
              + " would read back as other text; write UTF-8");
    }
  }

  private static int firstDifference(String wanted, String found) {
    int index = Arrays.mismatch(wanted.toCharArray(), found.toCharArray());
    return wanted.codePointAt(Math.min(index, wanted.length() - 1));
  }

  static WriteException lacking(Charset charset, int codePoint) {
    return new WriteException(
        Encodings.nameOf(charset) + " has no character " + describe(codePoint));
  }

  private static String describe(int codePoint) {
    return String.format(
        Locale.ROOT, "%s (U+%04X)", Terminal.printable(Character.toString(codePoint)), codePoint);
  }
}

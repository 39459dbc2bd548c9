package io.github.kifukit;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.github.kifukit.read.GameReader;
import io.github.kifukit.read.GrammarOutline;
import io.github.kifukit.read.Outline;
import io.github.kifukit.read.Source;
import io.github.kifukit.read.csa.CsaReader;
import io.github.kifukit.read.jkf.JkfReader;
import io.github.kifukit.read.jkf.JsonOutline;
import io.github.kifukit.read.ki2.Ki2Reader;
import io.github.kifukit.read.kif.KifReader;
import io.github.kifukit.read.sgf.SgfGames;
import io.github.kifukit.read.sgf.SgfReader;
import io.github.kifukit.read.usi.UsiReader;
import io.github.kifukit.text.Encodings;
import io.github.kifukit.write.Emitter;
import io.github.kifukit.write.csa.CsaView;
import io.github.kifukit.write.jkf.JkfEmitter;
import io.github.kifukit.write.kakinoki.Ki2View;
import io.github.kifukit.write.kakinoki.KifView;
import io.github.kifukit.write.sgf.SgfView;
import io.github.kifukit.write.usi.UsiView;
import java.nio.charset.Charset;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** The file formats. */
@SuppressWarnings("ImmutableEnumChecker") // Its functions have no state.
public enum Format {
  /** Shogi, one numbered move a line, with origins and clocks. */
  KIF(
      "kif",
      "kifu",
      null,
      "^[ \\t　]*+(?:手数-|\\d++[ \\t　]++[▲△☗☖]?(?:[１-９1-9][一二三四五六七八九]|同))",
      (text, rules) -> KifReader.open(text),
      text -> new GrammarOutline(KifReader.GRAMMAR, text),
      KifView::write),
  /** Shogi, as newspapers write it. */
  KI2(
      "ki2",
      "ki2u",
      null,
      "^[ \\t　]*+[▲△▽☗☖][ 　]?(?:[１-９1-9][一二三四五六七八九１-９1-9]|同)",
      (text, rules) -> Ki2Reader.open(text),
      text -> new GrammarOutline(Ki2Reader.GRAMMAR, text),
      Ki2View::write),
  /** The Smart Game Format: Go, shogi, and the trees of other games. */
  SGF(
      "sgf",
      "sgf",
      "",
      "\\(\\s*+;\\s*+[A-Za-z]\\w*+\\s*+\\[|^\\s*+\\(\\s*+(?:;|[A-Z]++\\[)",
      SgfGames::new,
      text -> new GrammarOutline(SgfReader.GRAMMAR, text),
      SgfView::write),
  /** The format of computer shogi tournaments. */
  CSA(
      "csa",
      "csa",
      "/\n",
      "^(?:V[23](?:\\.\\d)?\\s|N[-+]|PI[\\s\\d]|P1[-+ ]|P[-+]\\d\\d|[-+]\\d{4}[A-Z]{2})",
      (text, rules) -> CsaReader.open(text),
      text -> new GrammarOutline(CsaReader.GRAMMAR, text),
      CsaView::write),
  /** The JSON Kifu Format of web viewers. */
  JKF(
      "jkf",
      "jkf",
      null,
      "\\A\\s*+\\{\\s*+\"",
      (text, rules) -> JkfReader.open(text),
      JsonOutline::new,
      JkfEmitter::write),
  /** Shogi positions for engines, one game a line. */
  USI(
      "usi",
      "usi",
      "",
      "^[ \\t]*+(?:position s|startpos\\b|(?:sfen )?(?:[1-9a-zA-Z+]++/){8})",
      (text, rules) -> UsiReader.open(text),
      text -> new GrammarOutline(UsiReader.GRAMMAR, text),
      UsiView::write);

  private final String extension;
  private final String utf8Extension;
  private final @Nullable String separator;
  private final String signature;

  private final GameReader.Factory reader;
  private final Function<Source, Outline> outline;
  private final Emitter emitter;

  Format(
      String extension,
      String utf8Extension,
      @Nullable String separator,
      String signature,
      GameReader.Factory reader,
      Function<Source, Outline> outline,
      Emitter emitter) {
    this.outline = outline;
    this.extension = extension;
    this.utf8Extension = utf8Extension;
    this.separator = separator;
    this.signature = signature;
    this.reader = reader;
    this.emitter = emitter;
  }

  /** Returns the format that a file name's extension stands for, in either case. */
  public static Optional<Format> ofFileName(String name) {
    String suffix = extensionOf(name);
    for (Format format : values()) {
      if (suffix.equals(format.extension) || suffix.equals(format.utf8Extension)) {
        return Optional.of(format);
      }
    }
    return suffix.equals("sfen") ? Optional.of(USI) : Optional.empty();
  }

  private static String extensionOf(String name) {
    int dot = name.lastIndexOf('.');
    return dot < 0 ? "" : name.substring(dot + 1).toLowerCase(Locale.ROOT);
  }

  /** Returns the extension, without its dot: {@code kifu} for KIF in UTF-8, else {@code kif}. */
  public String extension(Charset charset) {
    return charset.equals(UTF_8) ? utf8Extension : extension;
  }

  /** Whether one file can hold several games. */
  public boolean holdsSeveralGames() {
    return separator != null;
  }

  /** Whether a reader would take a file of this name, or of none, to be in another charset. */
  boolean misleads(@Nullable String fileName, Charset charset) {
    boolean saysUtf8 = fileName != null && extensionOf(fileName).equals(utf8Extension);
    return charset.equals(UTF_8)
        ? fileName != null && extensionOf(fileName).equals(extension)
        : saysUtf8 || !Encodings.isShiftJis(charset);
  }

  /** What stands between two games of one file. */
  @Nullable String separator() {
    return separator;
  }

  /** A regular expression for a line that only this format has. */
  String signature() {
    return signature;
  }

  GameReader.Factory reader() {
    return reader;
  }

  Outline outline(Source source) {
    return outline.apply(source);
  }

  Emitter emitter() {
    return emitter;
  }

  /** Returns the name in lower case. */
  public String id() {
    return extension;
  }
}

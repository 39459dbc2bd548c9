package io.github.kifukit.internal.format;

import io.github.kifukit.game.Spelling;
import io.github.kifukit.internal.read.FormatReader;
import io.github.kifukit.internal.read.csa.CsaReader;
import io.github.kifukit.internal.read.gib.GibReader;
import io.github.kifukit.internal.read.jkf.JkfReader;
import io.github.kifukit.internal.read.ki2.Ki2Reader;
import io.github.kifukit.internal.read.kif.KifReader;
import io.github.kifukit.internal.read.ngf.NgfReader;
import io.github.kifukit.internal.read.sgf.SgfReader;
import io.github.kifukit.internal.read.ugf.UgfReader;
import io.github.kifukit.internal.read.usi.UsiReader;
import io.github.kifukit.internal.write.Emitter;
import io.github.kifukit.internal.write.csa.CsaView;
import io.github.kifukit.internal.write.jkf.JkfEmitter;
import io.github.kifukit.internal.write.kakinoki.Ki2View;
import io.github.kifukit.internal.write.kakinoki.KifView;
import io.github.kifukit.internal.write.sgf.SgfView;
import io.github.kifukit.internal.write.usi.UsiView;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * All that the library knows of one format.
 *
 * @param extensions those of its files, in small letters; the usual one is first
 * @param kindredExtensions those of files that are read as this format, but never written
 * @param signature a regular expression for a line that only this format has; it is tried at the
 *     start of each line, and at each opening parenthesis
 * @param reader a supplier, so that a grammar is loaded only when its format is read
 * @param emitter none for a format that is only read
 * @param separator what is written between two games; none if a written file holds one
 * @param analysisSpelling how its programs spell the analysis of a shogi game
 */
public record Descriptor(
    List<String> extensions,
    List<String> kindredExtensions,
    String signature,
    Supplier<FormatReader> reader,
    @Nullable Emitter emitter,
    @Nullable String separator,
    Spelling analysisSpelling) {
  /** BOD is KIF's board diagram alone. */
  public static final Descriptor KIF =
      new Descriptor(
          List.of("kif", "kifu"),
          List.of("bod"),
          "^[ \\t　]*+(?:手数-|\\d++[.:]?[ \\t　]++[▲△☗☖]?(?:[１-９1-9][一二三四五六七八九]|同))",
          KifReader::new,
          KifView::write,
          null,
          Spelling.KIF);

  /** A game without moves has only its summary to show. */
  public static final Descriptor KI2 =
      new Descriptor(
          List.of("ki2", "ki2u"),
          List.of(),
          "^[ \\t　]*+[▲△▽☗☖][ 　]?(?:[１-９1-9][一二三四五六七八九１-９1-9]|同)|^まで0手で",
          Ki2Reader::new,
          Ki2View::write,
          null,
          Spelling.KI2);

  /** KataGo's SGFS has one game a line. */
  public static final Descriptor SGF =
      new Descriptor(
          List.of("sgf"),
          List.of("sgfs"),
          "\\(\\s*+;\\s*+[A-Za-z]\\w*+\\s*+\\[|^\\s*+\\(\\s*+(?:;|[A-Z]++\\[)",
          SgfReader::new,
          SgfView::write,
          "",
          Spelling.KIF);

  public static final Descriptor CSA =
      new Descriptor(
          List.of("csa"),
          List.of(),
          "^(?:V[23](?:\\.\\d)?\\s|N[-+]|PI[\\s\\d]|P1[-+ ]|P[-+]\\d\\d|[-+]\\d{4}[A-Z]{2})",
          CsaReader::new,
          CsaView::write,
          "/\n",
          Spelling.CSA);

  public static final Descriptor JKF =
      new Descriptor(
          List.of("jkf"),
          List.of(),
          "\\A\\s*+\\{\\s*+\"",
          JkfReader::new,
          JkfEmitter::write,
          null,
          Spelling.KIF);

  public static final Descriptor USI =
      new Descriptor(
          List.of("usi", "sfen"),
          List.of(),
          "^[ \\t]*+(?:position s|startpos\\b|moves [1-9][a-i]|(?:sfen )?(?:[1-9a-zA-Z+]++/){8})",
          UsiReader::new,
          UsiView::write,
          "",
          Spelling.KIF);

  public static final Descriptor GIB = onlyRead(List.of("gib"), "^\\\\HS\\s", GibReader::new);

  public static final Descriptor NGF =
      onlyRead(List.of("ngf"), "^PM[A-Z]{2}[BW][A-Z]{4}", NgfReader::new);

  public static final Descriptor UGF =
      onlyRead(List.of("ugf", "ugi"), "^\\[Header]", UgfReader::new);

  private static Descriptor onlyRead(
      List<String> extensions, String signature, Supplier<FormatReader> reader) {
    return new Descriptor(extensions, List.of(), signature, reader, null, null, Spelling.KIF);
  }

  /** Returns the extension for UTF-8. Where the usual one says Shift_JIS, a u is added to it. */
  public String utf8Extension() {
    String usual = extensions.get(0);
    return extensions.contains(usual + "u") ? usual + "u" : usual;
  }
}

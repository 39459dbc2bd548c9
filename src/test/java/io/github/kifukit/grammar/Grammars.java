package io.github.kifukit.grammar;

import io.github.kifukit.Format;
import io.github.kifukit.diagnostic.Limits;
import io.github.kifukit.internal.antlr.Grammar;
import io.github.kifukit.internal.decode.InputBytes;
import io.github.kifukit.internal.decode.Splitter;
import io.github.kifukit.internal.dialect.CsaTokens;
import io.github.kifukit.internal.dialect.KifTokens;
import io.github.kifukit.internal.read.gib.GibReader;
import io.github.kifukit.internal.read.ki2.Ki2Reader;
import io.github.kifukit.internal.read.kif.KifReader;
import io.github.kifukit.internal.read.ngf.NgfReader;
import io.github.kifukit.internal.read.sgf.SgfReader;
import io.github.kifukit.internal.read.ugf.UgfReader;
import io.github.kifukit.internal.read.usi.UsiReader;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.antlr.v4.runtime.CharStreams;
import org.antlr.v4.runtime.CommonTokenStream;

/** The grammars by format, and the text of a file as a grammar gets it. */
final class Grammars {
  static final Map<Format, Grammar<?>> ALL =
      Map.of(
          Format.KIF,
          KifTokens.GRAMMAR,
          Format.KI2,
          Ki2Reader.GRAMMAR,
          Format.SGF,
          SgfReader.GRAMMAR,
          Format.CSA,
          CsaTokens.GRAMMAR,
          Format.USI,
          UsiReader.GRAMMAR,
          Format.GIB,
          GibReader.GRAMMAR,
          Format.NGF,
          NgfReader.GRAMMAR,
          Format.UGF,
          UgfReader.GRAMMAR);

  private Grammars() {}

  static Format formatOf(Path file) {
    return Format.ofFileName(file.toString()).orElseThrow();
  }

  /** Returns Kif for KIF. */
  static String nameOf(Format format) {
    return format.name().charAt(0) + format.id().substring(1);
  }

  static String decode(Path file) throws IOException {
    Splitter splitter =
        (formatOf(file) == Format.SGF ? new SgfReader() : new KifReader()).splitter();
    return InputBytes.of(Files.readAllBytes(file), null, Limits.DEFAULT.gameSize()).rest(splitter);
  }

  /** Returns the generated parser's tree as text, or null if the text has errors. */
  static String tree(Format format, String text) {
    Grammar<?> grammar = ALL.get(format);
    Grammar.Tree tree =
        grammar.stockParse(new CommonTokenStream(grammar.stockLexer(CharStreams.fromString(text))));
    return tree.parser().getNumberOfSyntaxErrors() > 0
        ? null
        : tree.root().toStringTree(tree.parser());
  }
}

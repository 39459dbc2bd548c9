package io.github.kifukit.grammar;

import static com.google.common.truth.Truth.assertThat;

import io.github.kifukit.Format;
import io.github.kifukit.Kifu;
import io.github.kifukit.ReadResult;
import io.github.kifukit.syntax.KifLexer;
import io.github.kifukit.syntax.KifParser;
import io.github.kifukit.syntax.KifParserBaseVisitor;
import io.github.kifukit.testing.Records;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.antlr.v4.Tool;
import org.antlr.v4.runtime.CharStreams;
import org.antlr.v4.runtime.CommonTokenStream;
import org.antlr.v4.runtime.DiagnosticErrorListener;
import org.antlr.v4.runtime.ParserInterpreter;
import org.antlr.v4.runtime.atn.PredictionMode;
import org.antlr.v4.tool.ANTLRMessage;
import org.antlr.v4.tool.DefaultToolListener;
import org.antlr.v4.tool.Grammar;
import org.antlr.v4.tool.GrammarTransformPipeline;
import org.antlr.v4.tool.LexerGrammar;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** What an IDE does: it interprets the .g4 files, and runs none of our code. */
class InterpreterTest {
  private static final Path GRAMMARS = Path.of("grammars");

  static List<Path> examples() throws IOException {
    return Records.filesIn("grammars/examples");
  }

  private static Tool tool() {
    Tool tool = new Tool(new String[] {"-lib", GRAMMARS.toString(), "-encoding", "UTF-8"});
    // DriverLimitsTest looks for warnings. A user's import of KifParser rightly draws one.
    tool.addListener(
        new DefaultToolListener(tool) {
          @Override
          public void warning(ANTLRMessage message) {}
        });
    return tool;
  }

  /** Returns the tree from the first rule, and fails on any error or ambiguity. */
  static String interpret(Path folder, String name, String text) {
    Tool tool = tool();
    LexerGrammar lexer =
        (LexerGrammar) tool.loadGrammar(folder.resolve(name + "Lexer.g4").toString());
    // As the IDEs do, the parser takes its tokens from the loaded lexer instead of a .tokens file.
    Grammar grammar =
        new Grammar(tool, tool.parseGrammar(folder.resolve(name + "Parser.g4").toString())) {
          @Override
          public void importTokensFromTokensFile() {
            importVocab(lexer);
          }
        };
    grammar.ast.g = grammar;
    grammar.fileName = folder.resolve(name + "Parser.g4").toString();
    GrammarTransformPipeline.setGrammarPtr(grammar, grammar.ast);
    tool.process(grammar, false);
    assertThat(tool.getNumErrors()).isEqualTo(0);

    ParserInterpreter parser =
        grammar.createParserInterpreter(
            new CommonTokenStream(lexer.createLexerInterpreter(CharStreams.fromString(text))));
    parser.getInterpreter().setPredictionMode(PredictionMode.LL_EXACT_AMBIG_DETECTION);
    parser.addErrorListener(new DiagnosticErrorListener());
    String tree = parser.parse(0).toStringTree(parser);
    assertThat(parser.getNumberOfSyntaxErrors()).isEqualTo(0);
    return tree;
  }

  @ParameterizedTest
  @MethodSource("examples")
  void interpretersAndGeneratedParsersGiveTheExpectedTree(Path example) throws IOException {
    Format format = Grammars.formatOf(example);
    String text = Files.readString(example);
    Records.assertGolden(Path.of(example + ".tree"), Grammars.tree(format, text) + "\n");
    for (String variant : List.of(text, text.stripTrailing(), text.replace("\n", "\r\n"))) {
      assertThat(interpret(GRAMMARS, Grammars.nameOf(format), variant))
          .isEqualTo(Grammars.tree(format, variant));
    }
    assertThat(Kifu.reader().strict().games(text).stream().allMatch(ReadResult::isOk)).isTrue();
  }

  @Test
  void aUsersGrammarImportsOursToAddALineType(@TempDir Path folder) throws IOException {
    Files.writeString(
        folder.resolve("TaggedLexer.g4"),
        """
        lexer grammar TaggedLexer;
        import KifLexer;
        TAG : '@' ~[\\r\\n]*;
        """);
    Files.writeString(
        folder.resolve("TaggedParser.g4"),
        """
        parser grammar TaggedParser;
        options { tokenVocab = TaggedLexer; }
        import KifParser;
        taggedGame : (sheetLine | moveLine | tag)* variation* EOF;
        tag : TAG;
        """);
    assertThat(interpret(folder, "Tagged", "1 ７六歩(77)\n@good\n"))
        .isEqualTo("(taggedGame (moveLine 1 (move ７六 歩) (77)) (tag @good) <EOF>)");
  }

  @Test
  void aUsersVisitorWalksTheGeneratedParsersTree() throws IOException {
    KifParser parser =
        new KifParser(
            new CommonTokenStream(
                new KifLexer(CharStreams.fromPath(Path.of("testdata/bishop-exchange.kifu")))));
    List<String> promoted = new ArrayList<>();
    new KifParserBaseVisitor<Void>() {
      @Override
      public Void visitMove(KifParser.MoveContext move) {
        if (move.PROMOTE() != null) {
          promoted.add(move.square.getText() + move.piece.getText());
        }
        return null;
      }
    }.visit(parser.game());
    assertThat(promoted).containsExactly("７七角", "２二角").inOrder();
  }
}

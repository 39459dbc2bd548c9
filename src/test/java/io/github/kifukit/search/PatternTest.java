package io.github.kifukit.search;

import static com.google.common.truth.Truth.assertThat;
import static org.junit.jupiter.api.Assertions.assertThrows;

import io.github.kifukit.Format;
import io.github.kifukit.Kifu;
import io.github.kifukit.diagnostic.Diagnostic;
import io.github.kifukit.diagnostic.ReadException;
import io.github.kifukit.game.Color;
import io.github.kifukit.record.GameRecord;
import io.github.kifukit.syntax.GoPatternLexer;
import io.github.kifukit.syntax.GoPatternParser;
import io.github.kifukit.syntax.ShogiPatternLexer;
import io.github.kifukit.syntax.ShogiPatternParser;
import io.github.kifukit.testing.Records;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.function.Function;
import org.antlr.v4.runtime.CharStream;
import org.antlr.v4.runtime.CharStreams;
import org.antlr.v4.runtime.CommonTokenStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class PatternTest {
  private static final GameRecord CORNER =
      Kifu.read("(;B[pd];W[dp];B[jj];W[qc];B[pc])", Format.SGF);

  @ParameterizedTest
  @ValueSource(
      strings = {
        "+--------\n| . . . .\n| . . . .\n| . . O .\n| . . . X\n",
        "$$B The 3-3 point\r\n$$ +--------\r\n$$ | . . . .\r\n$$ | . . . .\r\n$$ | . . O .\r\n$$ | . . , X",
        "\uFEFF\n$$ An invasion\n$$  --------\n$$ | . . . .\n$$ | . . . .\n$$ | . . X .\n$$ | . . . O\n$$\n",
        "$$\n$$ X . . . |\n$$ . O . . |\n$$ . . . . |\n$$ . . . . |\n$$ --------+",
        "$$W\n$$ +---\n$$ | . . . .\n$$ | . a . b\n$$ | . . 1 C\n$$ | . . . B",
        "+-/|..../|..../|..2./|...1",
        "(;B[dp];W[cq])",
        "(;AB[pd]AW[qc]VW[pa:sd])",
        "+-/|????/|????/|??O?/|???X"
      })
  void aDiagramIsReadAsPeopleDrawIt(String text) {
    assertThat(BoardPattern.parse(text).findIn(CORNER).map(Match::ply)).hasValue(4);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '~',
      textBlock =
          """
          . 1/. 1 ~ 2:1 ~ the move 1 is drawn twice
          shape.sgf ~ 1:1 ~ cannot read "shape"
          $$ x o ~ 1:4 ~ cannot read "x"
          . X/. X . ~ 2:1 ~ this row has 3 points, and the first has 2
          | . X/. X ~ 2:1 ~ beside every row
          . X/---/. O ~ 3:1 ~ below the bottom edge
          ---/---/X ~ 2:1 ~ drawn twice
          X/| ~ 2:2 ~ has no points
          X | O ~ 1:5 ~ cannot read "O"
          X/$$ some words ~ 2:1 ~ a title stands above
          ? ? ~ 1:1 ~ asks for no stone
          ６八飛/２八 ~ 2:3 ~ ends too early
          ６八飛 ２八象 ~ 1:7 ~ cannot read "象"
          ０八飛 ~ 1:1 ~ like ６八飛
          68飛 ６八玉 ~ 1:5 ~ ６八 has a piece already
          """)
  void aMistakeIsLocated(String text, String place, String message) {
    Diagnostic error =
        assertThrows(ReadException.class, () -> BoardPattern.parse(text.replace('/', '\n')))
            .error();
    assertThat(error.line() + ":" + error.column()).isEqualTo(place);
    assertThat(error.message()).contains(message);
  }

  @Test
  void aFileMayBeInShiftJis(@TempDir Path folder) throws IOException {
    Path file = Files.write(folder.resolve("p.txt"), "６八飛\r\n".getBytes("Shift_JIS"));
    GameRecord game = GameRecord.shogi().play("7g7f", "8b4b", "2g2f").build();
    Match match = BoardPattern.read(file).findIn(game).orElseThrow();
    assertThat(match.ply()).isEqualTo(2);
    assertThat(match.reply().orElseThrow().move().notation()).isEqualTo("8c8d");
    assertThat(match.reply().orElseThrow().player()).isEqualTo(Color.BLACK);
  }

  @Test
  void unmarkedPiecesBelongToOnePlayer() {
    GameRecord game = GameRecord.shogi().play("2h6h", "5a6b").build();
    assertThat(BoardPattern.parse("６八飛 ４八玉").findIn(game)).isEmpty();
    assertThat(BoardPattern.parse("６八飛 △６二玉").findIn(game)).isPresent();
    assertThat(BoardPattern.parse("６八飛").findIn(CORNER)).isEmpty();
    assertThat(BoardPattern.parse("X").findIn(game)).isEmpty();
  }

  @Test
  void aGoPositionIsTurnedButKeepsItsColoursAndBoard() {
    Function<String, Optional<Integer>> reached =
        sgf -> BoardPattern.atEndOf(Kifu.read(sgf, Format.SGF)).findIn(CORNER).map(Match::ply);
    assertThat(reached.apply("(;AB[jj][dd]AW[pp])")).hasValue(3);
    assertThat(reached.apply("(;)")).hasValue(0);
    assertThat(reached.apply("(;AW[jj][dd]AB[pp])")).isEmpty();
    assertThat(reached.apply("(;SZ[17])")).isEmpty();
  }

  @ParameterizedTest
  @CsvSource({"corner.gopattern", "mino.shogipattern"})
  void theExamplesGiveTheirTrees(String name) throws IOException {
    Path file = Path.of("grammars/examples", name);
    CharStream text = CharStreams.fromPath(file);
    GoPatternParser go = new GoPatternParser(new CommonTokenStream(new GoPatternLexer(text)));
    ShogiPatternParser shogi =
        new ShogiPatternParser(new CommonTokenStream(new ShogiPatternLexer(text)));
    String tree =
        name.endsWith(".gopattern")
            ? go.diagram().toStringTree(go)
            : shogi.pieces().toStringTree(shogi);
    Records.assertGolden(Path.of(file + ".tree"), tree + "\n");
  }
}

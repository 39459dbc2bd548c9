package io.github.kifukit.internal.cli;

import static com.google.common.truth.Truth.assertThat;

import io.github.kifukit.Format;
import io.github.kifukit.Kifu;
import io.github.kifukit.game.Analysis;
import io.github.kifukit.game.Color;
import io.github.kifukit.record.GameRecord;
import io.github.kifukit.testing.KifuProcess;
import io.github.kifukit.testing.StandInEngine;
import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class AnalyseTest extends CommandFixture {
  private static final String GAME = "V2.2\nPI\n+\n+7776FU\n-3334FU\n";
  private static final String TROUBLE = "V2.2\nPI\n+\n+1716FU\n";

  private int analyse(String behaviour, String line) throws Exception {
    return kifu(
        "analyse " + line, "--engine", StandInEngine.command(behaviour, folder.resolve("log")));
  }

  private GameRecord read(String name) throws IOException {
    return Kifu.read(folder.resolve(name));
  }

  private List<String> sent() throws IOException {
    return get("log").lines().map(line -> line.split(" ", 2)[1]).toList();
  }

  private Stream<Long> processes(String thatGot) throws IOException {
    return (Files.exists(folder.resolve("log")) ? get("log") : "")
        .lines()
        .filter(line -> line.contains(thatGot))
        .map(line -> Long.valueOf(line.split(" ", 2)[0]))
        .distinct();
  }

  @AfterEach
  void noEngineLivesOn() throws IOException {
    assertThat(processes("").flatMap(id -> ProcessHandle.of(id).stream()).toList()).isEmpty();
  }

  @Test
  void scoresAreInBlacksViewAndBelongToTheirPositionThroughEveryFormat() throws Exception {
    put("a.csa", GAME);
    assertThat(analyse("works", "~a.csa --nodes 50 --lines 2 -o ~b.csa")).isEqualTo(0);
    assertThat(sent())
        .containsAtLeast(
            "setoption name USI_OwnBook value false",
            "setoption name MultiPV value 2",
            "position startpos moves 7g7f 3c3d",
            "go nodes 50");
    GameRecord game = read("b.csa");
    List<Analysis> last = game.cursor().toPly(2).analysis();
    assertThat(last.stream().map(search -> search.score() + " " + search.line().size()).toList())
        .containsExactly("Optional[100] 2", "Optional[60] 1");
    for (Format format : List.of(Format.KIF, Format.KI2, Format.CSA, Format.JKF, Format.SGF)) {
      put("c." + format, Kifu.toText(game, format));
      game = read("c." + format);
      assertThat(game.cursor().toPly(2).analysis()).isEqualTo(last);
      assertThat(game.searchesBeforeMoves().stream().map(Analysis::score).toList())
          .containsExactly(Optional.of(100), Optional.of(-100))
          .inOrder();
    }
  }

  @Test
  void commentsAndOtherSearchesStayAndOnlyADeeperSearchIsRepeated() throws Exception {
    put("a.csa", GAME + "'** 30 +2726FU #7\n'*quit\n'*#評価値=5\n'*#深さ=9\n'*#エンジン=Other\n");
    analyse("works", "~a.csa --nodes 50 --lines 2 -o ~a.csa --force");
    String first = get("a.csa");
    analyse("works", "~a.csa --nodes 50 --lines 2 -o ~a.csa --force");
    assertThat(err).contains("0 searched, 3 passed over");
    analyse("works", "~a.csa --nodes 51 --lines 2 -o ~a.csa --force");
    assertThat(err).contains("3 searched, 0 passed over");
    assertThat(get("a.csa")).isEqualTo(first);
    assertThat(first).contains("'*quit\n");
    assertThat(sent()).doesNotContain("quit");
    kifu("convert ~a.csa -o ~a.kif");
    for (GameRecord game : List.of(read("a.csa"), read("a.kif"))) {
      assertThat(
              game.cursor().toPly(2).analysis().stream().map(each -> each.score().get()).toList())
          .containsExactly(30, 100, 60, 5)
          .inOrder();
      assertThat(game.searchesBeforeMoves().get(1).score()).hasValue(30);
    }
  }

  @ParameterizedTest
  @CsvSource({"csa, 2.csa", "kif, 2-1.kifu"})
  void aRunIntoAFolderGoesOnWhereItStopped(String format, String done) throws Exception {
    String line = "~in --to " + format + " -o ~out/ --nodes ";
    put("in/1.csa", GAME);
    put("in/2.csa", TROUBLE + "/\n" + GAME);
    analyse("works", line + 50);
    String before = get("out/" + done);
    put("in/3.csa", TROUBLE);
    assertThat(analyse("works", line + 50)).isEqualTo(0);
    assertThat(err).contains("positions: 2 searched");
    assertThat(err).contains("had the analysis of 3 games already");
    assertThat(get("out/" + done)).isEqualTo(before);

    assertThat(analyse("works", line + 51)).isEqualTo(1);
    assertThat(err).contains("0 done, 0 warned, 4 failed");
    put("in/1.csa", TROUBLE);
    assertThat(analyse("works", line + 50)).isEqualTo(1);
    assertThat(err).containsMatch("1.csa: error: .* exists already");
    assertThat(analyse("works", line + "50 --force")).isEqualTo(0);
    assertThat(err).contains("positions: 9 searched");
  }

  @Test
  void aDiagramIsSentAndACheckmateNeedsNoEngine() throws Exception {
    put("a.usi", "position sfen 4k4/9/4P4/9/9/9/9/9/4K4 b G 1 moves G*5b\n");
    assertThat(analyse("timed", "~a.usi --seconds 0.05 -o ~a.kif")).isEqualTo(0);
    assertThat(sent().subList(sent().size() - 3, sent().size()))
        .containsExactly("position sfen 4k4/9/4P4/9/9/9/9/9/4K4 b G 1", "go infinite", "stop");
    assertThat(read("a.kif").cursor().toEnd().analysis().get(0).mate())
        .hasValue(Analysis.Mate.in(0, Color.BLACK));
  }

  @Test
  void aMateAgainstWhiteIsBlacks() throws Exception {
    put("a.csa", TROUBLE);
    analyse("mated", "~a.csa --nodes 50 -o ~a.kif");
    assertThat(get("a.kif")).contains("*#詰み=先手勝ち:4手");
  }

  @Test
  void allEnginesWorkOnOneFile() throws Exception {
    put("a.csa", GAME + "/\n" + GAME);
    assertThat(analyse("works", "~a.csa --nodes 50 --jobs 3")).isEqualTo(0);
    assertThat(processes("go nodes").count()).isEqualTo(3);
  }

  @ParameterizedTest
  @CsvSource({
    "dies, ended with status 3, out of cheese",
    "hangs, gave no answer in 4.0 seconds, info string thinking",
    "book, moved without a score, bestmove 9g9f"
  })
  void aFailureCostsOnlyItsGame(String behaviour, String problem, String lastLine)
      throws Exception {
    put("a.csa", TROUBLE + "/\n" + GAME);
    assertThat(analyse(behaviour, "~a.csa --nodes 50 --timeout 4 -o ~a.csa --force")).isEqualTo(1);
    assertThat(err).contains("~a.csa: error: game 1: the engine " + problem);
    assertThat(err).contains(lastLine);
    assertThat(get("a.csa")).contains("+1716FU\n/\n");
    assertThat(get("a.csa")).contains("-3334FU\n'*#評価値=100\n");
  }

  @Test
  void whatCannotWorkIsRefusedBeforeAnySearch() throws Exception {
    put("a.csa", GAME);
    put("out/a.csa", GAME);
    put("go.sgf", "(;GM[1];B[aa])");
    assertThat(kifu("analyze ~a.csa --engine ~missing")).isEqualTo(1);
    assertThat(err).contains("cannot start the engine ~missing");
    assertThat(analyse("works", "~a.csa --option Thread=2")).isEqualTo(1);
    assertThat(err).contains("no option Thread; it has MultiPV");
    assertThat(analyse("works", "~a.csa --option MultiPV=2\nquit")).isEqualTo(2);
    assertThat(analyse("works", "~a.csa --nodes 1 --seconds 1")).isEqualTo(2);
    assertThat(analyse("gtp", "~go.sgf")).isEqualTo(1);
    assertThat(err).contains("katago analysis");
    assertThat(analyse("works", "~a.csa ~go.sgf -o ~out/")).isEqualTo(1);
    assertThat(err).contains("~out/a.csa exists already");
    assertThat(err).contains("Stand-in plays another game");
    assertThat(processes("go ").toList()).isEmpty();
  }

  @Test
  void kataGoGetsTheHandicapTheRulesAndTheSetUp() throws Exception {
    put(
        "a.sgf",
        "(;GM[1]SZ[7]KM[0.5]HA[2]RU[Japanese]AB[cc][ee];W[ce]C[hm];B[];W[ec];AE[cc]AW[dd];B[bb])");
    assertThat(analyse("katago", "~a.sgf --nodes 5 --lines 2 -o ~b.sgf")).isEqualTo(0);
    assertThat(get("b.sgf")).contains("SBKV[89.5]SBKS[7.08]");
    assertThat(get("b.sgf")).contains("C[hm]");
    GameRecord game = read("b.sgf");
    assertThat(game.cursor().analysis()).hasSize(2);
    assertThat(game.evaluationCurve().worstMoves(1).get(0).move().notation()).isEqualTo("B[]");
    assertThat(analyse("katago", "~a.sgf --nodes 5 -o ~out/")).isEqualTo(0);
    assertThat(analyse("katago", "~a.sgf --nodes 5 -o ~out/")).isEqualTo(0);
    assertThat(err).contains("had the analysis of 1 game already");
    assertThat(analyse("katago", "~b.sgf --nodes 5")).isEqualTo(0);
    assertThat(err).contains("0 searched, 6 passed over");
    assertThat(analyse("katago", "~b.sgf --nodes 6")).isEqualTo(1);
    assertThat(err).contains("the engine refused: Illegal move");
  }

  @Test
  @Timeout(60)
  void aSignalEndsAnEngineThatHangs() throws Exception {
    put("a.csa", TROUBLE);
    String engine = StandInEngine.command("hangs", folder.resolve("log"));
    Process kifu =
        KifuProcess.of(List.of(), "analyse", folder + "/a.csa", "--nodes", "50", "--engine", engine)
            .start();
    while (processes("1g1f").findAny().isEmpty()) {
      Thread.sleep(50);
    }
    kifu.destroy();
    assertThat(kifu.waitFor()).isNotEqualTo(0);
  }
}

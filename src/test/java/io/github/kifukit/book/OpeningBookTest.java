package io.github.kifukit.book;

import static com.google.common.truth.Truth.assertThat;

import io.github.kifukit.Format;
import io.github.kifukit.Kifu;
import io.github.kifukit.record.GameRecord;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class OpeningBookTest {
  private static OpeningBook book(int depth, Format format, String... games) {
    OpeningBook book = new OpeningBook(depth);
    Stream.of(games).forEach(game -> book.add(Kifu.read(game, format)));
    return book;
  }

  private static GameRecord go(String... games) {
    return book(Integer.MAX_VALUE, Format.SGF, games).build();
  }

  /** Returns the SGF on one line, with each count cut down to its number of games. */
  private static String brief(GameRecord book) {
    return Kifu.toText(book, Format.SGF)
        .replaceAll("C\\[(\\d+) games?:[^]\\n]*]", "<$1>")
        .replace("\n", "");
  }

  private static List<String> lines(GameRecord book) {
    return book.nodes()
        .map(node -> node + node.comment().map(comment -> " " + comment.text()).orElse(""))
        .toList();
  }

  @Test
  void itKeepsCommentsEndingsAndSharedHeadersAndPutsTheCommonestFirst() {
    GameRecord book =
        book(
                9,
                Format.KI2,
                "棋戦：同じ\n▲７六歩\n*一\n△８四歩 ▲投了",
                "棋戦：同じ\n先手：甲\n▲７六歩\n*一\n△３四歩 ▲投了",
                "棋戦：同じ\n先手：乙\n▲７六歩\n*二\n△３四歩 ▲千日手")
            .build();
    assertThat(lines(book))
        .containsExactly(
            "start",
            "7g7f 3 games: black won 0, white won 2, 1 drawn\n一\n二",
            "3c3d 2 games: black won 0, white won 1, 1 drawn",
            "resign, won by white",
            "repetition",
            "8c8d 1 game: black won 0, white won 1",
            "resign, won by white")
        .inOrder();
    assertThat(book.info().toString()).isEqualTo("{棋戦=同じ}");
  }

  @Test
  void transpositionsShareTheirCountsAlsoUnderADepth() {
    OpeningBook book =
        book(
            3,
            Format.USI,
            "startpos moves 7g7f 3c3d 2g2f resign",
            "startpos moves 7g7f 3c3d 2g2f 8c8d resign",
            "startpos moves 7g7f 3c3d 6g6f",
            "startpos moves 2g2f 3c3d 7g7f 4c4d 2f2e resign");
    assertThat(lines(book.build()))
        .contains("7g7f 3 games: black won 2, white won 1 (1 by this line)");
    assertThat(lines(book.build(2)))
        .containsExactly(
            "start",
            "7g7f 3 games: black won 1, white won 1",
            "3c3d 3 games: black won 1, white won 1",
            "2g2f 3 games: black won 2, white won 1 (2 by this line)");
  }

  @Test
  void aGameThatRepeatsAPositionCountsOnce() {
    GameRecord book =
        book(
                9,
                Format.USI,
                "startpos moves 2h3h 8b7b 3h2h 7b8b 2h3h",
                "startpos moves 2h3h 8b7b 3h2h 7b8b 2h3h")
            .build();
    assertThat(lines(book).get(5)).isEqualTo("2h3h 2 games: black won 0, white won 0");
  }

  @Test
  void aGameWithTextIsNotTurnedButSharesItsCounts() {
    for (String text : List.of("C[Black takes D16]", "N[D16]", "XY[dd]")) {
      assertThat(brief(go("(;;B[pd];W[dp])", "(;;B[dd];W[pq]" + text + ")")))
          .contains("(;B[dd]<2>;W[pq]");
    }
    assertThat(brief(go("(;;B[pd])", "(;GC[D16];B[dd])"))).contains("(;B[dd]<2>)");
    assertThat(brief(book(1, Format.SGF, "(;;B[pd])", "(;;B[dd];W[pp]C[D16])").build()))
        .endsWith(";B[pd]<2>)");
  }

  @Test
  void aGameWithTextKeepsItsOwnStartingStones() {
    assertThat(brief(go("(;AB[dd][jj];W[qd])", "(;AB[pd][jj]C[Q16];W[cc])")))
        .endsWith("AB[dd][jj](;W[qd]<1>)(;AB[pd][jj]AE[dd]C[Q16];W[cc]<1>))");
    assertThat(book(9, Format.SGF, "(;SZ[9:13];B[aa])", "(;SZ[13:9];B[aa]C[A9])").gamesLeftOut())
        .isEqualTo(1);
  }

  @Test
  void handicapStonesInNodesOfTheirOwnAreOneStart() {
    String fox = "(;HA[2];AB[pd];AB[dp];W[pp];B[nq])";
    String usual = "(;HA[2]AB[pd][dp];W[pp];B[dd])";
    assertThat(brief(go(fox, usual))).contains("AB[pd][dp];W[pp]<2>(");
    assertThat(brief(go(usual, fox))).contains("AB[pd][dp];W[pp]<2>(");
    assertThat(brief(go("(;AB[aa];AE[aa]AW[bb];B[cc])"))).contains("AB[aa];AE[aa]AW[bb];");
  }

  @Test
  void aBookOfDifferentGamesLeavesOutTheirAnalysisAndSaysSo() {
    OpeningBook shogi = book(1, Format.CSA, "PI\n+\n+7776FU\n'** 10 -3334FU\n'*good\n-3334FU\n");
    assertThat(shogi.leavesOutAnalysis()).isFalse();
    assertThat(shogi.build().cursor().toEnd().analysis()).hasSize(1);
    shogi.add(Kifu.read("PI\n+\n+7776FU\n'** 90 -8384FU\n-8384FU\n", Format.CSA));
    assertThat(shogi.leavesOutAnalysis()).isTrue();
    assertThat(shogi.build().cursor().toEnd().analysis()).isEmpty();
    assertThat(lines(shogi.build())).contains("7g7f 2 games: black won 0, white won 0\ngood");
    assertThat(brief(go("(;;B[pd]SBKV[40]V[1];W[dp])", "(;;B[pd]SBKV[60];W[dd])")))
        .contains(";B[pd]<2>(");
  }

  @Test
  void aRemarkOfOneFileDoesNotLandOnAnotherGamesMove() {
    String other = "PI\n+\n+2726FU\n";
    GameRecord book = book(9, Format.CSA, "PI\n+\n+7776FU\n'remark\n", other, other).build();
    assertThat(Kifu.toText(book, Format.CSA)).doesNotContain("remark");
  }

  @Test
  void aLoneGameIsCountedOnceAndCanBeJoinedAnywhere() {
    String start = "(;;B[ab];W[bb];B[cb];W[db];B[eb];W[fb];B[gb]";
    String rest = ";W[hb];B[ib];W[jb];B[kb];W[lb];B[mb])";
    assertThat(brief(go("(;;B[jj])", start + rest)))
        .endsWith("(;B[ab]<1>" + start.substring(8) + rest + ")");
    assertThat(brief(go("(;;B[jj])", start + rest, start + ";W[pp])", start + rest)))
        .endsWith(
            start.substring(2).replace("]", "]<3>")
                + "("
                + rest.replace("]", "]<2>")
                + "(;W[pp]<1>))(;B[jj]<1>))");
  }

  @Test
  void goGamesAreTurnedOntoEachOtherWithTheirMarkup() {
    assertThat(brief(go("(;B[pd];W[dc])", "(;B[dp];W[pq]TR[oq])", "(;B[dd];W[pp])")))
        .endsWith(";B[pd]<3>(;W[dc]TR[ec]<2>)(;W[dp]<1>))");
    assertThat(brief(go("(;AB[dd][pp];W[qd])", "(;;AB[dp][pd];W[cd])")))
        .endsWith("AB[dd][pp];W[qd]<2>)");
  }

  @Test
  void aGoBookEndsEachGameWithItsResult() {
    assertThat(brief(go("(;AB[aa:ab]RE[B+R];W[cc]BL[5])", "(;AB[ab][aa]RE[W+2];W[cc];B[dd])")))
        .endsWith("AB[aa:ab];W[cc]<2>(;RE[B+R])(;B[dd]<1>;RE[W+2]))");
  }

  @Test
  void stepsAreToldApartByTheirSetUpHoweverItIsListed() {
    GameRecord book =
        go(
            "(;(;B[cc]AB[aa:ab])(;AW[dd])(;B[cc]))",
            "(;(;B[cc]AB[ab][aa];W[gg])(;AW[dd];B[ff])(;B[cc];W[ee]))");
    assertThat(brief(book)).endsWith("(;B[cc]AB[aa:ab]<2>;W[gg]<1>)(;AW[dd];B[ff])(;B[cc];W[ee]))");
  }

  @Test
  void twoReviewsOfOneGameKeepAllOfBoth() {
    GameRecord book =
        go(
            "(;PB[a]AN[one]RE[B+R];B[pd]TR[pd]BL[60]N[first]SBKV[40];W[dp]LB[dd:A])",
            "(;EV[cup]AN[two]RE[B+Resign];B[pd]SBKV[46.1]TR[dd][pd]N[second](;W[dp]LB[pp:B])(;W[dd]))");
    assertThat(book.info().get("RE")).hasValue("B+R");
    assertThat(book.info().black()).hasValue("a");
    assertThat(book.info().event()).hasValue("cup");
    assertThat(lines(book))
        .containsExactly(
            "start AN: two",
            "B[pd] 2 games: black won 2, white won 0\nN: second",
            "W[dp] 2 games: black won 2, white won 0",
            "W[dd]");
    assertThat(brief(book)).contains("TR[pd][dd]BL[60]N[first]SBKV[40][46.1]");
    assertThat(brief(book)).contains("LB[dd:A][pp:B]");
  }

  @Test
  void aPropertyOfOneValueKeepsOne() {
    GameRecord book = go("(;;B[pd]TC[3])", "(;;B[pd]TC[5])");
    assertThat(brief(book)).contains("B[pd]TC[3]C[");
    assertThat(lines(book).toString()).contains("TC: 5");
  }

  @Test
  void theHeadersOfAFirstGameWithVariationsStay() {
    assertThat(go("(;EV[cup](;B[pd])(;B[dd]))").info().event()).hasValue("cup");
    assertThat(go("(;EV[cup]PB[a];B[pd])", "(;EV[cup]PB[b];B[dc])").info().toString())
        .isEqualTo("{EV=cup}");
  }

  @Test
  void analysisFromAnotherFormatKeepsItsMeaning() {
    GameRecord csa = Kifu.read("PI\n+\n+7776FU\n'** 30 -3334FU\n", Format.CSA);
    GameRecord book = book(9, Format.KIF, "1 ７六歩(77)").add(csa).build();
    assertThat(csa.cursor().toEnd().analysis()).hasSize(1);
    assertThat(book.cursor().toEnd().analysis()).isEqualTo(csa.cursor().toEnd().analysis());
  }

  @Test
  void theCommonestStartIsMergedAndTheOthersAreCounted() {
    OpeningBook book =
        book(9, Format.SGF, "(;AB[aa])", "(;SZ[9])", "(;;B[aa])", "(;GM[8])", "(;B[sa];W[jj])");
    assertThat(book.gamesLeftOut()).isEqualTo(3);
    assertThat(brief(book.build())).endsWith(";B[aa]<2>;W[jj]<1>)");
  }

  @Test
  void itGoesOnAfterItHasBeenBuilt() {
    OpeningBook book = book(9, Format.SGF, "(;C[a])", "(;C[b])");
    GameRecord early = book.build();
    book.add(Kifu.read("(;C[a])", Format.SGF)).add(Kifu.read("(;C[c])", Format.SGF));
    assertThat(lines(book.build())).containsExactly("start a\nb\nc");
    assertThat(lines(early)).containsExactly("start a\nb");
  }
}

package io.github.kifukit.internal.cli;

import static com.google.common.truth.Truth.assertThat;

import io.github.kifukit.Format;
import io.github.kifukit.Kifu;
import io.github.kifukit.record.GameBuilder;
import io.github.kifukit.record.GameRecord;
import io.github.kifukit.shogi.ShogiMove;
import io.github.kifukit.testing.KifuProcess;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

class EngineBookTest extends CommandFixture {
  private List<String> moves(String options) throws IOException {
    assertThat(kifu("merge - -o ~book.db --force" + options)).isEqualTo(0);
    return get("book.db").lines().skip(1).filter(line -> !line.startsWith("sfen")).toList();
  }

  @Test
  void positionsAreSortedAndTheCommonestMoveIsFirst() throws IOException {
    stdin = "startpos moves 2g2f\nstartpos moves 7g7f 3c3d 2g2f\nstartpos moves 7g7f\n";
    assertThat(kifu("merge - --depth 2 -o ~book.db")).isEqualTo(0);
    assertThat(get("book.db"))
        .isEqualTo(
            """
            #YANEURAOU-DB2016 1.00
            sfen lnsgkgsnl/1r5b1/ppppppppp/9/9/2P6/PP1PPPPPP/1B5R1/LNSGKGSNL w - 2
            3c3d none 0 0 1
            sfen lnsgkgsnl/1r5b1/ppppppppp/9/9/9/PPPPPPPPP/1B5R1/LNSGKGSNL b - 1
            7g7f 3c3d 0 0 2
            2g2f none 0 0 1
            """);
    assertThat(moves(" --min-games 2")).containsExactly("7g7f none 0 0 2");
  }

  @Test
  void aPositionStandsOnceAndAGameCountsOnce() throws IOException {
    stdin = "startpos moves 5i5h 5a5b 5h5i 5b5a 5i5h\n";
    assertThat(moves("")).contains("5i5h 5a5b 0 0 1");
    assertThat(get("book.db")).doesNotContain(" b - 5");
  }

  @Test
  void scoresAreTheDeepestInTheMoversViewAndVariationsCountForNothing() throws IOException {
    stdin =
        """
        1 ７六歩(77)
        **解析 0 深さ 9 評価値 10
        **解析 1 深さ 20 評価値 40
        2 ３四歩(33)
        **解析 0 深さ 18 評価値 70

        変化：2手
        2 ８四歩(83)
        **解析 0 評価値 +詰 5
        """;
    assertThat(moves(" --from kif"))
        .containsExactly("3c3d none -70 18 1", "8c8d none -31995 0 0", "7g7f 3c3d 40 20 1");
  }

  @Test
  void whatItCannotHoldIsCounted() throws IOException {
    put("in/a.sgf", "(;B[aa])");
    put("in/b.usi", "sfen 4k4/9/9/9/9/9/4P4/9/4K4 b P 1 moves 5i4h 5a4b P*5e 4b4a\n");
    assertThat(kifu("merge ~in -o ~book.db")).isEqualTo(0);
    assertThat(err).contains("only shogi, and so lacks 1 game");
    assertThat(err).contains("lacks 1 illegal move");
    String book = get("book.db");
    assertThat(book).contains("5a4b none");
    assertThat(book).doesNotContain("4b4a");
    assertThat(kifu("merge ~in/a.sgf -o ~book.db --force")).isEqualTo(1);
    assertThat(kifu("merge ~in -o ~book.db --force --to kif")).isEqualTo(2);
    assertThat(get("book.db")).isEqualTo(book);
  }

  @Test
  @Timeout(120)
  void aSignalWhileTheBookIsSavedLeavesNoTemporaryFile() throws Exception {
    Random random = new Random(1);
    StringBuilder games = new StringBuilder();
    for (int game = 0; game < 500; game++) {
      GameBuilder played = GameRecord.shogi();
      for (int ply = 0; ply < 60 && !played.shogiPosition().legalMoves().isEmpty(); ply++) {
        List<ShogiMove> legal = played.shogiPosition().legalMoves();
        played.play(legal.get(random.nextInt(legal.size())));
      }
      games.append(Kifu.toText(played.build(), Format.USI));
    }
    put("games.usi", games.toString());
    File out = Files.createDirectory(folder.resolve("out")).toFile();
    Process kifu =
        KifuProcess.of(List.of(), "merge", folder + "/games.usi", "-o", out + "/book.db").start();
    // Its first bytes show that the save is under way.
    while (kifu.isAlive() && Stream.of(out.listFiles()).noneMatch(file -> file.length() > 0)) {
      Thread.sleep(1);
    }
    kifu.destroy();
    assertThat(kifu.waitFor()).isAnyOf(0, 143);
    assertThat(List.of(out.list())).isAnyOf(List.of(), List.of("book.db"));
  }
}

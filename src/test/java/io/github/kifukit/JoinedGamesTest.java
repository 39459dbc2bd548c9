package io.github.kifukit;

import static com.google.common.truth.Truth.assertThat;
import static com.google.common.truth.Truth.assertWithMessage;
import static java.nio.charset.StandardCharsets.UTF_8;

import io.github.kifukit.record.Field;
import io.github.kifukit.record.GameBuilder;
import io.github.kifukit.record.GameRecord;
import io.github.kifukit.record.Header;
import io.github.kifukit.shogi.Position;
import io.github.kifukit.testing.RandomGames;
import io.github.kifukit.testing.Records;
import io.github.kifukit.testing.ServerSamples;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

/** Shogi games that were pasted into one file, and lines after the moves that start no game. */
class JoinedGamesTest {
  private static List<ReadResult> games(Format format, String text) {
    return Kifu.reader().withFormat(format).games(text).stream().toList();
  }

  /** Describes each game as black's name and its number of moves. */
  private static List<String> outline(Format format, String lines) {
    return games(format, lines.replace(';', '\n')).stream()
        .map(
            game ->
                game.isOk()
                    ? game.record().info().black().orElse("?") + game.record().moves().size()
                    : "error")
        .toList();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          KIF | 先手：A;1 ７六歩(77);先手：B;1 ２六歩(27);2 ８四歩(83) | A1 B2
          KIF | 先手：A;1 ７六歩(77);2 投了;第2局;棋戦：x;手数----;1 ２六歩(27) | A1 ?1
          KIF | 1 ７六歩(77);変化：1手;1 ５六歩(57);手数----;1 ２六歩(27) | ?1 ?1
          KIF | 先手：A;手数----;先手：B;手数----;先手：C;手数----;1 ７六歩(77) | A0 B0 C1
          KIF | 先手：A;1 ７六歩(77);先手：B | A1 B0
          KIF | 先手：A;後手：B;先手：C;後手：D;手数----;先手：E;手数----;1 ７六歩(77) | A0 E1
          KIF | 先手：A;後手：B;#KIF version=2.0 encoding=UTF-8;先手：C;後手：D;1 ７六歩(77) | A0 C1
          KIF | 先手：A;1 ７五歩(76);先手：B;1 ２六歩(27) | error B1
          KIF | 先手：A;1 ７六歩(77);終了日時：2020/01/01 | A1
          KIF | 1 ７六歩(77);2 投了;先手：A;後手：B | A1
          KIF | 先手：A;手数----;1 ７六歩(77);先手：A;手数----;2 ３四歩(33) | A2
          KIF | 先手：A;1 ７六歩(77);変化：1手;手数----;1 ２六歩(27) | A1
          KIF | 先手：A;1 ７六歩(77);1 ２六歩(27);2 ８四歩(83);1 ５六歩(57) | error
          KI2 | 先手：A;▲７六歩;先手：B;▲２六歩△８四歩 | A1 B2
          KI2 | ▲７六歩;まで1手で先手の勝ち;先手：B;▲２六歩 | ?1 B1
          KI2 | 表題：一;▲７六歩△３四歩;表題：二;▲２六歩 | ?2 ?1
          KI2 | 先手：A;後手：B;;先手：C;後手：D;;▲７六歩 | A0 C1
          KI2 | 先手：A;▲７六歩;昼食休憩：12時;△３四歩 | A2
          CSA | V2.2;N+A;PI;+;V2.2;N+B;PI;+;+7776FU | A0 B1
          CSA | N+A;PI;+;+7776FU;N+B;PI;+;+2726FU;-8384FU | A1 B2
          CSA | PI;+;+7776FU;-3334FU;PI;+;+2726FU | ?2 ?1
          CSA | N+A;PI;+;+7776FU;%TORYO;N+B;+2726FU | A1 B1
          CSA | V2.2;N+A;V2.2;N+B;PI;+ | error B0
          CSA | PI;+;+7776FU;%TORYO;N+A;$EVENT:x | A1
          CSA | N+A;PI;+;+7776FU;P+00KI;-3334FU | error
          """)
  void eachGameStaysWholeAndApart(Format format, String lines, String expected) {
    assertThat(String.join(" ", outline(format, lines))).isEqualTo(expected);
  }

  @ParameterizedTest
  @EnumSource(names = {"KIF", "KI2", "CSA"})
  void joinedFilesGiveTheGamesOfEachFile(Format format) {
    List<String> files =
        IntStream.range(0, 60)
            .mapToObj(seed -> new RandomGames(seed).shogi())
            .filter(game -> !game.moves().isEmpty())
            .map(game -> Kifu.toText(game, format))
            .toList();
    List<GameRecord> joined =
        games(format, String.join("", files)).stream().map(ReadResult::record).toList();
    assertThat(joined.stream().map(Records::lines).toList())
        .isEqualTo(files.stream().map(file -> Records.lines(Kifu.read(file, format))).toList());
  }

  @ParameterizedTest
  @CsvSource({
    "KIF,先手：A;後手：B;先手：C;後手：D;手数----;1 ７六歩(77),4",
    "KIF,先手：A;後手：B;先手：A;後手：B;1 ７六歩(77),4",
    "KI2,棋戦：x;手合割：平手;棋戦：y;手合割：平手;先手：A;▲７六歩,5",
    "CSA,V2.2;N+A;N-B;N+C;N-D;PI;+;+7776FU,4",
    "CSA,N+A;N+C;N-D;PI;+;+7776FU,3"
  })
  void aHeadThatOnlyRepeatsHeadersIsOneGameWithAWarning(Format format, String lines, int headers) {
    assertThat(outline(format, lines)).containsExactly("A1");
    GameRecord game = Kifu.read(lines.replace(';', '\n'), format);
    assertThat(game.info().headers()).hasSize(headers);
    assertThat(game.warnings()).hasSize(1);
    assertThat(game.warnings().get(0).message()).contains("joined to the next");
  }

  @ParameterizedTest
  @EnumSource(names = {"KIF", "KI2", "CSA"})
  void headersInAnyOrderAreWrittenAsOneGame(Format format) {
    List<Field> fields = List.of(Field.BLACK, Field.WHITE, Field.EVENT, Field.SITE);
    for (int seed = 0; seed < 200; seed++) {
      Random random = new Random(seed);
      GameBuilder game =
          seed % 2 == 0
              ? GameRecord.shogi()
              : GameRecord.shogi(Position.fromSfen("4k4/9/9/9/9/9/2P6/9/4K4 b G2r 1"));
      random
          .ints(8, 0, 4)
          .forEach(i -> game.add(Header.of(fields.get(i), "v" + random.nextInt(2))));
      String text = Kifu.toText((seed % 3 == 0 ? game : game.play("7g7f")).build(), format);
      assertWithMessage(text).that(Kifu.toText(Kifu.read(text, format), format)).startsWith(text);
    }
  }

  @Test
  void eachProblemOfABookKeepsItsTitleAndItsHands() {
    String first = "4k4/9/4P4/9/9/9/9/9/9 b G2r 1";
    String second = "3k5/9/3P5/9/9/9/9/9/9 b S 1";
    String book =
        "作品名：一\n"
            + ShogiText.toDiagram(Position.fromSfen(first))
            + "作品名：二\n"
            + ShogiText.toDiagram(Position.fromSfen(second))
            + ShogiText.toDiagram(Position.fromSfen(first));
    assertThat(
            games(Format.KIF, book).stream()
                .map(ReadResult::record)
                .map(
                    game ->
                        game.info().get("作品名").orElse("") + game.cursor().shogiPosition().toSfen())
                .toList())
        .containsExactly("一" + first, "二" + second, first)
        .inOrder();
  }

  @Test
  void theEndTimeAfterTheMovesStaysWithItsGame() {
    List<ReadResult> games =
        games(Format.CSA, "PI\n+\n+7776FU\n%TORYO\n$END_TIME:2020/01/02\n$EVENT:x\nPI\n+\n");
    assertThat(games.get(0).record().info().get("END_TIME")).hasValue("2020/01/02");
    assertThat(games.get(1).record().info().event()).hasValue("x");
  }

  @Test
  void anEscapeInANameHidesNoGame() {
    byte[] bytes = "先手：A\n1 ７六歩(77)\n先手：\u001BB\n1 ２六歩(27)\n".getBytes(UTF_8);
    assertThat(Kifu.reader().games(bytes).stream().map(ReadResult::isOk))
        .containsExactly(true, true);
  }

  @Test
  void anNgfCutInsideItsHeadFailsAndCostsNoOtherGame() {
    String old = "GI练习\nGI甲\nGI乙\nGI\nGI\nGI2026-4-5\nGI13\nGI0\nGI0\nGI6\nGI1\nPMABBEEEE\n";
    List<String> forms = List.of(ServerSamples.of(Format.NGF), old);
    for (String first : forms) {
      List<String> head = first.lines().takeWhile(line -> !line.startsWith("PM")).toList();
      for (String next : forms) {
        for (int kept = 1; kept <= head.size(); kept++) {
          String text = String.join("\n", head.subList(0, kept)) + "\n" + next;
          List<ReadResult> games = new ArrayList<>();
          Kifu.reader().withFormat(Format.NGF).games(text).forEach(games::add);
          assertWithMessage(text)
              .that(games.stream().map(ReadResult::isOk).toList())
              .containsExactly(false, true)
              .inOrder();
          assertThat(games.get(1).record()).isEqualTo(Kifu.read(next, Format.NGF));
        }
      }
    }
  }
}

package io.github.kifukit.record;

import static com.google.common.truth.Truth.assertThat;
import static io.github.kifukit.testing.Records.kif;
import static io.github.kifukit.testing.Records.sgf;

import io.github.kifukit.game.Color;
import java.time.LocalDate;
import java.time.LocalTime;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Names, ranks, ratings and dates, as people write them. */
class PlayersAndDatesTest {
  private static Player player(String name, String rank, Integer rating) {
    return new Player(
        Optional.ofNullable(name), Optional.ofNullable(rank), Optional.ofNullable(rating));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          sample_1 二段           | sample_1        | 二段     |
          sample_2(1019)          | sample_2        |          | 1019
          sample 1級(R990)        | sample          | 1級      | 990
          三段　見本　甲(将棋部)  | 見本　甲        | 三段     |
          三段　sample(club)      | sample          | 三段     |
          見本甲三段（将棋部）    | 見本甲          | 三段     |
          見本一二三九段          | 見本一二三      | 九段     |
          見本甲 女流四冠         | 見本甲          | 女流四冠 |
          見本甲竜王・名人        | 見本甲          | 竜王・名人 |
          見本甲 アマ             | 見本甲          | アマ     |
          견본 9단                | 견본            | 9단      |
          sample (15K)            | sample          | 15K      |
          sample [2d?]            | sample          | 2d?      |
          Sample Name 9 dan       | Sample Name     | 9 dan    |
          engine_5k               | engine_5k       |          |
          Engine 2 (v2.0)         | Engine 2 (v2.0) |          |
          名人                    | 名人            |          |
          One 6d & Two 5d         | One 6d & Two 5d |          |
          """)
  void aNameIsTakenApartAndKeptAsWritten(String text, String name, String rank, Integer rating) {
    GameInfo info = GameRecord.shogi().set(Field.BLACK, text).build().info();
    assertThat(info.player(Color.BLACK)).hasValue(player(name, rank, rating));
    assertThat(info.black()).hasValue(text);
    assertThat(info.player(Color.WHITE)).isEmpty();
  }

  @Test
  void aHeaderOfItsOwnWinsOverTheName() {
    GameInfo info = sgf("(;PB[a (5k)]BR[3d (2100)]WR[1500?])").info();
    assertThat(info.player(Color.BLACK)).hasValue(player("a", "3d", 2100));
    assertThat(info.player(Color.WHITE)).hasValue(player(null, null, 1500));
    assertThat(sgf("(;BR[NR])").info().player(Color.BLACK)).isEmpty();
    GameRecord rated =
        GameRecord.shogi().set(Field.WHITE, "b(10)").set(Field.WHITE_RATING, "3526.0").build();
    assertThat(rated.info().player(Color.WHITE)).hasValue(player("b", null, 3526));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          1846                          | 1846       |
          ca. 1665                      | 1665       |
          1996-05                       | 1996-05    |
          1996-05-00                    | 1996-05    |
          1996-05,06                    | 1996-05    |
          1913-05-05..25                | 1913-05-05 |
          1999/07/15(木) 19:07:12       | 1999-07-15 | 19:07:12
          ２０２４年３月５日 14：59     | 2024-03-05 | 14:59
          令和元年5月1日 午後1時30分    | 2019-05-01 | 13:30
          2017-04-04T09:59:32.86+00:00  | 2017-04-04 | 09:59:32
          20200705                      | 2020-07-05 |
          1998 7 4                      | 1998-07-04 |
          August 18, 1999               | 1999-08-18 |
          3rd May 2001                  | 2001-05-03 |
          Thu Aug 10 21:40:36 CST 2006  | 2006-08-10 | 21:40:36
          28.12.1998                    | 1998-12-28 |
          3/4/1998                      | 1998       |
          13/5/95                       |            |
          1660s                         |            |
          2001-02-30                    |            |
          13:28:35                      |            |
          """)
  void aDateIsAsPreciseAsItsText(String text, String date, LocalTime time) {
    assertThat(GameDate.parse(text).map(GameDate::toString).orElse(null)).isEqualTo(date);
    assertThat(GameDate.parse(text).flatMap(GameDate::time).orElse(null)).isEqualTo(time);
  }

  @Test
  void aMonthStandsForItsDaysButIsNoDayOfPlay() {
    GameInfo info = sgf("(;DT[1996-02,06,07-04])").info();
    assertThat(info.date().orElseThrow().firstDay()).isEqualTo(LocalDate.of(1996, 2, 1));
    assertThat(info.date().orElseThrow().lastDay()).isEqualTo(LocalDate.of(1996, 2, 29));
    assertThat(info.dates()).containsExactly(LocalDate.of(1996, 7, 4));
    assertThat(sgf("(;DT[May 3, 2001])").info().dates()).containsExactly(LocalDate.of(2001, 5, 3));
  }

  @Test
  void aHeaderWithOnlyATimeGivesWayToOneWithADate() {
    assertThat(kif("開始日時：13:28:35", "開始日：2020/07/05", "1 ７六歩(77)").info().date())
        .isEqualTo(GameDate.parse("2020-07-05"));
  }
}

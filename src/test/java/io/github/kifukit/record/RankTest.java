package io.github.kifukit.record;

import static com.google.common.truth.Truth.assertThat;
import static io.github.kifukit.testing.Records.kif;
import static io.github.kifukit.testing.Records.sgf;

import io.github.kifukit.edit.Edit;
import io.github.kifukit.game.Color;
import io.github.kifukit.search.Query;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The meaning, order and standard spelling of ranks. */
class RankTest {
  private static Rank rank(String text) {
    return Rank.parse(text).orElseThrow();
  }

  @ParameterizedTest
  @CsvSource({
    "15K,15k,15k",
    "十五級,15k,15k",
    "15급,15k,15k",
    "2 kyu,2k,2k",
    "初段,1d,1d",
    "３段,3d,3d",
    "3D*,3d,3d*",
    "アマ三段,3d,アマ三段",
    "6d ama,6d,6d ama",
    "P9段,9p,9p",
    "P9,9p,9p",
    "9DP,9p,9p",
    "职业九段,9p,9p",
    "女流三段,3p,女流三段",
    "女王,title,女王",
    "十段,title,十段",
    "Meijin,title,Meijin"
  })
  void readsAndCleans(String written, String meaning, String cleaned) {
    GameRecord game = sgf("(;PB[a]BR[" + written + "])");
    assertThat(game.info().player(Color.BLACK).flatMap(Player::standardRank).map(Rank::toString))
        .hasValue(meaning);
    assertThat(Edit.clean().apply(game).info().get(Field.BLACK_RANK)).hasValue(cleaned);
  }

  @ParameterizedTest
  @ValueSource(strings = {"", "9", "0k", "12p", "insei", "1500"})
  void otherTextIsNoRank(String text) {
    assertThat(Rank.parse(text)).isEmpty();
  }

  @Test
  void ranksHaveAnOrder() {
    assertThat(
            Stream.of("30k", "2級", "1k", "初段", "9d", "1p", "P9段", "名人")
                .map(RankTest::rank)
                .toList())
        .isInStrictOrder();
  }

  @ParameterizedTest
  @CsvSource({"見本P9段,見本,P9段", "sample 9DP,sample,9DP", "見本竜王・名人,見本,竜王・名人"})
  void aNameMayCarryThem(String written, String name, String rank) {
    Player player = Player.parse(written).orElseThrow();
    assertThat(player.name()).hasValue(name);
    assertThat(player.rank()).hasValue(rank);
  }

  @Test
  void aQueryAsksItOfBothPlayers() {
    Query query = Query.ALL.minRank(rank("2d"));
    assertThat(query.test(kif("先手：甲 二段", "後手：乙名人", "1 ７六歩(77)"))).isTrue();
    assertThat(query.test(sgf("(;BR[9p]WR[3k])"))).isFalse();
    assertThat(query.test(sgf("(;BR[9p])"))).isFalse();
  }
}

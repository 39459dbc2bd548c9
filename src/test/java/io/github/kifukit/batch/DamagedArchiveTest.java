package io.github.kifukit.batch;

import static com.google.common.truth.Truth.assertWithMessage;
import static io.github.kifukit.testing.Archives.compress;
import static io.github.kifukit.testing.Archives.member;
import static io.github.kifukit.testing.Archives.sevenZ;
import static io.github.kifukit.testing.Archives.tar;
import static io.github.kifukit.testing.Archives.zip;

import io.github.kifukit.testing.Archives.Member;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.SortedMap;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * Wherever an archive is cut or a bit of it is flipped, the games are right or the user is told.
 */
class DamagedArchiveTest {
  private static final List<String> PLAYERS = List.of("Ann", "Bob", "Cat");

  static Stream<Arguments> archives() throws IOException {
    Member[] games =
        PLAYERS.stream()
            .map(name -> member(name + ".sgf", "(;PB[" + name + "];B[pd])"))
            .toArray(Member[]::new);
    return Stream.of(
        Arguments.of("a.zip", zip(games)),
        Arguments.of("a.7z", sevenZ(games)),
        Arguments.of("a.tgz", compress("gz", tar(games))),
        Arguments.of("a.txz", compress("xz", tar(games))),
        Arguments.of("a.tbz", compress("bzip2", tar(games))));
  }

  @ParameterizedTest(name = "{0}")
  @MethodSource("archives")
  void noDamageGoesUnnoticed(String name, byte[] whole) throws IOException {
    for (int place = 0; place < whole.length; place++) {
      byte[] flipped = whole.clone();
      flipped[place] ^= (byte) (1 << (place % 8));
      check(name, flipped, "a bit flipped in byte " + place);
      check(name, Arrays.copyOf(whole, place), "cut at " + place);
    }
  }

  private static void check(String name, byte[] bytes, String damage) throws IOException {
    List<String> players = new ArrayList<>();
    List<String> complaints = new ArrayList<>();
    Batch.of(Inputs.of(name, new ByteArrayInputStream(bytes)))
        .run(
            (input, game) -> game.isOk() ? game.record().info().black().orElse("") : "",
            new Batch.Listener<String>() {
              @Override
              public void game(Input input, String player) {
                players.add(player);
              }

              @Override
              public void failed(Input input, IOException cause) {
                complaints.add(cause.getMessage());
              }

              @Override
              public void passedOver(SortedMap<String, Integer> files) {
                complaints.addAll(files.keySet());
              }
            });
    assertWithMessage(damage)
        .that(complaints.toString())
        .doesNotContainMatch("internal error|null");
    if (complaints.isEmpty()) {
      assertWithMessage(damage).that(players).containsExactlyElementsIn(PLAYERS);
    }
  }
}

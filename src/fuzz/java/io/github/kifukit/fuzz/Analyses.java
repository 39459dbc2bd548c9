package io.github.kifukit.fuzz;

import static com.google.common.truth.Truth.assertThat;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import io.github.kifukit.Format;
import io.github.kifukit.Kifu;
import io.github.kifukit.game.Analysis;
import io.github.kifukit.record.GameRecord;
import java.util.List;

/**
 * Jazzer's entry point for the grammars of analysis: any text, as what a program wrote about a move
 * of the game that the property {@code target} names.
 */
public final class Analyses {
  private static final boolean IS_SHOGI = System.getProperty("target").equals("shogianalysis");

  private Analyses() {}

  public static void fuzzerTestOneInput(byte[] input) {
    String text = new String(input, UTF_8);
    if (IS_SHOGI) {
      assertEveryFormatKeepsTheSearches(text);
    } else {
      for (String id : List.of("C", "LZ", "KKN", "KT")) {
        String value = text.replace("\\", "\\\\").replace("]", "\\]");
        assertSearchesCanBeSet(Kifu.read("(;GM[1];B[pd]" + id + "[" + value + "])", Format.SGF));
      }
    }
  }

  private static void assertEveryFormatKeepsTheSearches(String text) {
    String comment = text.lines().map(line -> "*" + line + "\n").collect(joining());
    GameRecord record = Kifu.read("1 ７六歩(77)\n" + comment + "2 ３四歩(33)\n", Format.KIF);
    assertSearchesCanBeSet(record);
    for (Format format : List.of(Format.CSA, Format.JKF, Format.SGF)) {
      GameRecord converted = Kifu.read(Kifu.toBytes(record, format), format);
      assertThat(searchesOf(converted)).containsExactlyElementsIn(searchesOf(record));
    }
  }

  private static void assertSearchesCanBeSet(GameRecord record) {
    assertThat(record.evaluationCurve().samples().size()).isAtMost(record.moves().size() + 1);
    List<Analysis> searches = searchesOf(record);
    GameRecord set = record.edit().forward().analysis(searches).build();
    assertThat(searchesOf(set)).hasSize(searches.size());
  }

  private static List<Analysis> searchesOf(GameRecord record) {
    return record.cursor().toPly(1).analysis();
  }
}

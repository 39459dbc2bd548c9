package io.github.kifukit.fuzz;

import static com.google.common.truth.Truth.assertThat;
import static java.nio.charset.StandardCharsets.UTF_8;

import io.github.kifukit.diagnostic.ReadException;
import io.github.kifukit.opening.Openings;
import io.github.kifukit.record.GameRecord;
import io.github.kifukit.search.BoardPattern;
import io.github.kifukit.search.Query;
import io.github.kifukit.testing.RandomGames;
import java.util.List;

/**
 * Jazzer's entry point for the grammars of patterns: any text, as a pattern and as definitions of
 * openings. It is refused at a place, or can be looked for in games.
 */
public final class Patterns {
  private static final List<GameRecord> GAMES =
      List.of(new RandomGames(1).plainShogi(40), new RandomGames(1).plainGo(40));

  private Patterns() {}

  public static void fuzzerTestOneInput(byte[] input) {
    String text = new String(input, UTF_8);
    // A pattern in SGF belongs to that reader.
    if (!text.replace('\uFEFF', ' ').stripLeading().startsWith("(")) {
      worksOrIsRefused(
          () -> {
            Query query = Query.ALL.showing(BoardPattern.parse(text));
            for (GameRecord game : GAMES) {
              assertThat(query.inVariations().test(game)).isEqualTo(query.test(game));
            }
          });
    }
    worksOrIsRefused(() -> GAMES.forEach(Openings.standard().with(text)::of));
  }

  private static void worksOrIsRefused(Runnable use) {
    try {
      use.run();
    } catch (ReadException refusal) {
      assertThat(Math.min(refusal.error().line(), refusal.error().column())).isAtLeast(1);
    }
  }
}

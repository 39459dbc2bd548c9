package io.github.kifukit.internal.fields.template;

import io.github.kifukit.internal.fields.Fields;
import io.github.kifukit.internal.fields.GameView;
import io.github.kifukit.internal.fields.View;
import io.github.kifukit.opening.Opening;
import io.github.kifukit.opening.Openings;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;

/** What a list says of a game. It keeps a few words, and not the record. */
public final class Summary {
  private static final List<String> COPIED =
      List.of("file", "isShogi", "title", "black", "white", "date", "winner", "result");

  /** A browser lays out only the parts that are in view. */
  private static final int ROWS_IN_A_PART = 100;

  private record Part(List<Map<String, @Nullable Object>> rows) {}

  private static final Fields<Part> PART = new Fields<Part>().with("rows", Part::rows);

  private static final Fields<List<Summary>> LIST =
      new Fields<List<Summary>>()
          .with("count", List::size)
          .with("isShogi", games -> games.stream().allMatch(Summary::isShogi))
          .with("parts", Summary::parts);

  private final Map<String, @Nullable Object> words;
  private final String address;

  private Summary(Map<String, @Nullable Object> words, String address) {
    this.words = words;
    this.address = address;
  }

  /** Returns the summary of a game, which links nowhere yet. */
  public static Summary of(GameView game) {
    View<Game> fields = new Game(new GameList(List.of(game), OptionalInt.empty()), 0).fields();
    Map<String, @Nullable Object> words = new HashMap<>();
    COPIED.forEach(name -> words.put(name, fields.get(name)));
    words.put(
        "opening",
        Openings.standard()
            .openingOf(game.record())
            .map(Opening::name)
            .or(game.info()::opening)
            .orElse(null));
    return new Summary(words, "");
  }

  /** Returns this summary with a link to a game, counted from 1, of the page at an address. */
  public Summary at(String page, int place) {
    return new Summary(words, page + "#" + Game.id(place));
  }

  /** Returns the fields of a list of games. */
  public static View<?> list(List<Summary> games) {
    return LIST.of(games);
  }

  private boolean isShogi() {
    return Boolean.TRUE.equals(words.get("isShogi"));
  }

  private static List<View<Part>> parts(List<Summary> games) {
    List<Part> parts = new ArrayList<>();
    for (int i = 0; i < games.size(); i++) {
      if (i % ROWS_IN_A_PART == 0) {
        parts.add(new Part(new ArrayList<>()));
      }
      Map<String, @Nullable Object> row = new HashMap<>(games.get(i).words);
      row.put("number", i + 1);
      row.put("address", games.get(i).address);
      parts.get(parts.size() - 1).rows.add(row);
    }
    return parts.stream().map(PART::of).toList();
  }
}

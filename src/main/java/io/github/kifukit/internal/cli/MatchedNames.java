package io.github.kifukit.internal.cli;

import static java.util.stream.Collectors.joining;

import io.github.kifukit.ReadResult;
import io.github.kifukit.batch.Selector;
import io.github.kifukit.game.Color;
import io.github.kifukit.internal.text.Terminal;
import io.github.kifukit.record.Player;
import io.github.kifukit.search.PlayerName;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** Takes every game, and counts the names that a text matched, lest people are pooled unseen. */
final class MatchedNames implements Selector {
  private static final int MOST_SHOWN = 10;

  private final String option;
  private final String text;
  private final PlayerName wanted;
  private final List<Color> sides;
  private final Map<String, Integer> games = new TreeMap<>();

  MatchedNames(String option, String text, Color... sides) {
    this.option = option;
    this.text = text;
    this.wanted = PlayerName.of(text);
    this.sides = List.of(sides);
  }

  @Override
  public Verdict examine(ReadResult game) {
    List<String> names =
        sides.stream()
            .filter(side -> wanted.plays(side, game.record()))
            .flatMap(side -> game.record().info().player(side).flatMap(Player::name).stream())
            .distinct()
            .toList();
    return () -> {
      names.forEach(name -> games.merge(name, 1, Integer::sum));
      return true;
    };
  }

  /** Says nothing if the text was the one name, in full. */
  void report(Console console) {
    if (games.keySet().stream().allMatch(text.replaceFirst("^=", "")::equalsIgnoreCase)
        && games.size() < 2) {
      return;
    }
    String names =
        games.entrySet().stream()
            .sorted(Map.Entry.<String, Integer>comparingByValue().reversed())
            .limit(MOST_SHOWN)
            .map(name -> Terminal.printable(name.getKey()) + " (" + name.getValue() + ")")
            .collect(joining(", "));
    console.note(
        ("kifu: note: " + option + " " + Terminal.quote(text) + " matched " + names)
            + (games.size() > MOST_SHOWN ? " and " + (games.size() - MOST_SHOWN) + " more" : "")
            + (games.size() > 1 && !text.startsWith("=") ? "; put = before an exact name" : ""));
  }
}

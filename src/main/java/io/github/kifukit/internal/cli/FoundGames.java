package io.github.kifukit.internal.cli;

import io.github.kifukit.ReadResult;
import io.github.kifukit.batch.Input;
import io.github.kifukit.internal.fields.Fields;
import io.github.kifukit.internal.fields.GameView;
import io.github.kifukit.record.GameRecord;
import io.github.kifukit.record.Node;
import io.github.kifukit.record.Span;
import io.github.kifukit.search.Match;
import io.github.kifukit.search.Query;
import io.github.kifukit.search.TreeMatch;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * Lists games as {@code kifu info} does, with the move at which each shows the pattern. A search of
 * variations has a row for each match.
 */
final class FoundGames implements Finding<List<FoundGames.Listed>> {
  /** A game's line of JSON, or its row of the table. */
  record Listed(String json, List<String> row) {}

  private record Found(
      GameView game, GameRecord record, Optional<Match> match, Optional<TreeMatch> place) {
    static final Fields<Found> FIELDS =
        GameView.FIELDS
            .through(Found::game)
            .with("line", found -> found.lineOf(found.record.root()))
            .with("atLine", found -> found.match.map(Found::lastMove).flatMap(found::lineOf))
            .with("atMove", Found::move)
            .with(
                "atVariation",
                found ->
                    found
                        .place
                        .map(at -> String.join(",", at.variations()))
                        .filter(text -> !text.isEmpty()));

    Optional<Integer> move() {
      return place.map(TreeMatch::moveNumber).or(() -> match.map(Match::ply));
    }

    /** Returns the node of the last move before a match, or the root. */
    static Node lastMove(Match match) {
      Node node = match.node();
      while (node.move().isEmpty() && node.parent().isPresent()) {
        node = node.parent().get();
      }
      return node;
    }

    Optional<Integer> lineOf(Node node) {
      return record.spans().flatMap(spans -> spans.of(node)).map(Span::line);
    }
  }

  private final Console console;
  private final Query query;
  private final boolean inVariations;
  private final boolean json;
  private final Table table;

  FoundGames(Console console, Query query, boolean inVariations, boolean json) {
    this.console = console;
    this.query = query;
    this.inVariations = inVariations;
    this.json = json;
    List<String> where = List.of(inVariations ? "place" : "at move");
    table = InfoTable.start(console, query.patterns().isEmpty() ? List.of() : where);
  }

  @Override
  public List<Listed> examine(Input input, ReadResult game) {
    GameRecord record = game.record();
    GameView view = new GameView(input.name(), game);
    List<String> cells = json ? List.of() : InfoTable.row(input.name(), game);
    Stream<Found> all =
        inVariations
            ? query.matches(record).stream()
                .map(at -> new Found(view, record, Optional.of(at.match()), Optional.of(at)))
            : Stream.of(new Found(view, record, query.match(record), Optional.empty()));
    return all.map(found -> listed(found, cells)).toList();
  }

  private Listed listed(Found found, List<String> cells) {
    if (json) {
      return new Listed(JsonLine.of(Found.FIELDS.of(found)), List.of());
    }
    List<String> row = new ArrayList<>(cells);
    found
        .place
        .map(TreeMatch::toString)
        .or(() -> found.move().map(String::valueOf))
        .ifPresent(row::add);
    return new Listed("", row);
  }

  @Override
  public void add(List<Listed> matches) {
    for (Listed match : matches) {
      console.print(match.json);
      table.add(match.row);
    }
  }

  @Override
  public void finish() {
    table.flush();
  }
}

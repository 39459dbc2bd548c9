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
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * Lists games as {@code kifu info} does, with the move at which each shows the pattern. A search of
 * variations has a row for each match.
 */
final class FoundGames implements Finding {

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

    Optional<String> where() {
      return place.map(TreeMatch::toString).or(() -> move().map(String::valueOf));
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
  public Runnable examine(Input input, ReadResult game) {
    GameRecord record = game.record();
    GameView view = new GameView(input.name(), game);

    Stream<Found> all =
        inVariations
            ? query.matches(record).stream()
                .map(at -> new Found(view, record, Optional.of(at.match()), Optional.of(at)))
            : Stream.of(new Found(view, record, query.match(record), Optional.empty()));
    if (json) {
      List<String> lines = all.map(found -> JsonLine.of(Found.FIELDS.of(found))).toList();
      return () -> lines.forEach(console::print);
    }
    List<String> cells = InfoTable.row(input.name(), game);
    List<List<String>> rows =
        all.map(found -> Stream.concat(cells.stream(), found.where().stream()).toList()).toList();
    return () -> rows.forEach(table::add);
  }

  @Override
  public void finish() {
    table.flush();
  }
}

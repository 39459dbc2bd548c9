package io.github.kifukit.internal.cli;

import io.github.kifukit.game.Color;
import io.github.kifukit.internal.fields.Fields;
import io.github.kifukit.record.Outcomes;
import java.util.List;

/** How some games went for one side, as the cells of a table or the fields of JSON. */
record Score(Outcomes outcomes, Color side) {
  static final List<String> HEADINGS = List.of("games", "won", "lost", "drawn", "win rate");

  static final Fields<Score> FIELDS = withCounts(new Fields<Score>().with("side", Score::side));

  static Fields<Score> withCounts(Fields<Score> first) {
    return first
        .with("games", score -> score.outcomes.games())
        .with("won", score -> score.outcomes.wins(score.side))
        .with("lost", score -> score.outcomes.wins(score.side.opponent()))
        .with("drawn", score -> score.outcomes.draws())
        .with(
            "winRate",
            score ->
                score.outcomes.winRate(score.side).map(rate -> Math.round(1000 * rate) / 1000.0));
  }

  List<String> cells() {
    return List.of(
        String.valueOf(outcomes.games()),
        String.valueOf(outcomes.wins(side)),
        String.valueOf(outcomes.wins(side.opponent())),
        String.valueOf(outcomes.draws()),
        outcomes.winRate(side).map(Table::percent).orElse("-"));
  }
}

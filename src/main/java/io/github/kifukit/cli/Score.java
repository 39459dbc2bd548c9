package io.github.kifukit.cli;

import com.fasterxml.jackson.core.JsonGenerator;
import io.github.kifukit.game.Color;
import io.github.kifukit.record.Outcomes;
import java.io.IOException;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/** How some games went for one side, as the cells of a table or the fields of JSON. */
record Score(Outcomes outcomes, Color side) {
  static final List<String> HEADINGS = List.of("games", "won", "lost", "drawn", "win rate");

  List<String> cells() {
    return List.of(
        String.valueOf(outcomes.games()),
        String.valueOf(outcomes.wins(side)),
        String.valueOf(outcomes.wins(side.opponent())),
        String.valueOf(outcomes.draws()),
        outcomes
            .winRate(side)
            .map(rate -> String.format(Locale.ROOT, "%.1f%%", 100 * rate))
            .orElse("-"));
  }

  void write(JsonGenerator json) throws IOException {
    json.writeStringField("side", side.toString());
    json.writeNumberField("games", outcomes.games());
    json.writeNumberField("won", outcomes.wins(side));
    json.writeNumberField("lost", outcomes.wins(side.opponent()));
    json.writeNumberField("drawn", outcomes.draws());
    Optional<Double> rate = outcomes.winRate(side);
    if (rate.isPresent()) {
      json.writeNumberField("winRate", Math.round(1000 * rate.get()) / 1000.0);
    }
  }
}

package io.github.kifukit.engine;

import com.fasterxml.jackson.core.JsonProcessingException;
import io.github.kifukit.game.Analysis;
import io.github.kifukit.internal.dialect.analysis.GoPlace;
import io.github.kifukit.record.GameRecord;
import io.github.kifukit.record.Node;
import io.github.kifukit.record.Start;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** KataGo's analysis protocol: a query and an answer are each one line of JSON. */
final class KataGo implements Protocol {
  private final EngineProcess engine;
  private final EngineSettings settings;
  private final String name;
  private int queries;

  KataGo(EngineProcess engine, EngineSettings settings) throws IOException {
    this.engine = engine;
    this.settings = settings;
    // The network decides the verdicts, so it is part of the name. An old KataGo does not tell it.
    engine.send("{\"id\":\"models\",\"action\":\"query_models\"}");
    name = "KataGo" + next().text("/models/0/internalName").map(net -> " " + net).orElse("");
  }

  @Override
  public String name() {
    return name;
  }

  @Override
  public boolean plays(Start start) {
    return start instanceof Start.Go;
  }

  @Override
  public List<Analysis> search(GameRecord game, Node node) throws IOException {
    KataGoQuery query = new KataGoQuery(game, node);
    String id = String.valueOf(++queries);
    engine.send(query.toJson(id, settings));
    try {
      return searches(answerTo(id), new GoPlace(query.size(), query.sideToMove()));
    } catch (IllegalArgumentException e) {
      throw engine.failure("gave an answer that makes no sense: " + e.getMessage());
    }
  }

  private JsonMessage answerTo(String id) throws IOException {
    Optional<String> visits = Optional.empty();
    while (true) {
      JsonMessage message = next();
      // After a warning, KataGo would go on with other rules or settings than it was given.
      Optional<String> refusal = message.text("/error").or(() -> message.text("/warning"));
      if (refusal.isPresent()) {
        throw engine.failure("refused: " + refusal.get());
      } else if (!message.text("/id").equals(Optional.of(id))) {
        throw engine.failure("answered another query than it was given");
      } else if (!message.text("/isDuringSearch").equals(Optional.of("true"))) {
        return message;
      } else if (!message.text("/rootInfo/visits").equals(visits)) {
        visits = message.text("/rootInfo/visits");
        engine.renewTimeout();
      }
    }
  }

  private JsonMessage next() throws IOException {
    String line = engine.next();
    while (!line.startsWith("{")) {
      line = engine.next();
    }
    try {
      return JsonMessage.parse(line);
    } catch (JsonProcessingException e) {
      throw engine.failure("gave an answer that is not JSON");
    }
  }

  /** The first search has the figures of the whole position, and each other those of its move. */
  private List<Analysis> searches(JsonMessage answer, GoPlace place) {
    List<Analysis> searches = new ArrayList<>();
    for (int rank = 0; rank < settings.lines; rank++) {
      String candidate = "/moveInfos/" + rank;
      List<String> line =
          IntStream.iterate(0, i -> i + 1)
              .mapToObj(i -> answer.text(candidate + "/pv/" + i))
              .takeWhile(Optional::isPresent)
              .map(Optional::orElseThrow)
              .toList();
      if (rank > 0 && line.isEmpty()) {
        break;
      }
      String figures = rank == 0 ? "/rootInfo" : candidate;
      searches.add(
          Analysis.EMPTY
              .withWinRate(Math.rint(answer.number(figures + "/winrate") * 1e4) / 1e4)
              .withLead(Math.round(answer.number(figures + "/scoreLead") * 100) / 100.0)
              .withNodes((long) answer.number(figures + "/visits"))
              .withLine(place.follow(line)));
    }
    return searches;
  }
}

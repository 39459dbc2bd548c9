package io.github.kifukit.internal.cli;

import io.github.kifukit.search.Query;
import java.io.IOException;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
    description = "List the moves of analysed games that lost most; with --player, that player's.",
    footer = {"", "Example:", "  kifu mistakes analysed/ --player 'ke jie' --top 5"})
final class MistakesCommand implements Action {
  @Option(names = "--top", paramLabel = "N", description = "List this many moves. Default: 20.")
  int top = 20;

  @Option(names = "--json", description = "Print lines of JSON, instead of a table.")
  boolean json;

  @Mixin final CollectionOptions collection = new CollectionOptions();
  @Mixin final HelpOption help = new HelpOption();

  @Override
  public int run(Console console) throws IOException {
    if (top < 0) {
      throw new WrongUsage("--top cannot be negative");
    }
    Query query = collection.selectors.query(console);
    FoundMistakes found =
        new FoundMistakes(
            console, top, query, collection.selectors.players.stream().findFirst(), json);
    return found.report(collection.batch(console, query), console);
  }
}

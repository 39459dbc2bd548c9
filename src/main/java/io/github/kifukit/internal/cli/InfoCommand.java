package io.github.kifukit.internal.cli;

import io.github.kifukit.KifuReader;
import io.github.kifukit.search.Query;
import java.io.IOException;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
    description = "List the games of records: players, length and result.",
    footer = {"", "Examples:", "  kifu info games/", "  kifu info --json --nodes game.sgf"})
final class InfoCommand implements Action {

  @Option(names = "--json", description = "Print one line of JSON a game, instead of a table.")
  boolean json;

  @Option(names = "--nodes", description = "Put the whole tree in the JSON.")
  boolean nodes;

  @Option(
      names = "--openings",
      description = "Put the opening, strategies and castles in the JSON.")
  boolean openings;

  @Mixin final CollectionOptions collection = new CollectionOptions();
  @Mixin final HelpOption help = new HelpOption();

  @Override
  public int run(Console console) throws IOException {
    Finding listing =
        json || nodes || openings
            ? new InfoJson(
                console, openings ? collection.selectors.definitions(console) : null, nodes)
            : new FoundGames(console, Query.ALL, false, false);
    return listing.report(collection.batch(console, KifuReader::checkingRules), console);
  }
}

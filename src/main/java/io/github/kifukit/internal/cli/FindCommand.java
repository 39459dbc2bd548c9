package io.github.kifukit.internal.cli;

import io.github.kifukit.batch.Batch;
import io.github.kifukit.search.Grouping;
import io.github.kifukit.search.Query;
import java.io.IOException;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
    description = "Find games by players, dates, positions and patterns, and count what followed.",
    footer = {
      "",
      "Examples:",
      "  kifu find games/ --white 'ke jie' --since 2017",
      "  kifu find games/ --pattern '. X . / X . X / . X .'",
      "  kifu find games/ --position opening.kif --next"
    })
final class FindCommand implements Action {

  @Option(names = "--json", description = "Print lines of JSON, instead of a table.")
  boolean json;

  @Option(names = "--next", description = "Count the moves that followed the position or pattern.")
  boolean next;

  @Option(names = "--results", description = "Count wins by side; with --player, that player's.")
  boolean results;

  @Option(
      names = "--by",
      paramLabel = "WHAT",
      description = "Give --results a row for each: ${COMPLETION-CANDIDATES}.")
  @Nullable Grouping by;

  @Option(names = "--duplicates", description = "List the groups of games that are the same.")
  boolean duplicates;

  @Mixin final CollectionOptions collection = new CollectionOptions();
  @Mixin final HelpOption help = new HelpOption();

  @Override
  public int run(Console console) throws IOException {
    Query query = collection.selectors.query(console);
    Finding finding = finding(query, console);
    Batch batch = collection.batch(console, query);
    if (json && finding instanceof FoundGames) {
      batch = batch.withReader(collection.reading.reader().withSpans());
    }
    return finding.report(batch, console);
  }

  private Finding finding(Query query, Console console) {
    if (Stream.of(next, results, duplicates).filter(given -> given).count() > 1) {
      throw new WrongUsage("give only one of --next, --results and --duplicates");
    } else if (by != null && !results) {
      throw new WrongUsage("--by needs --results");
    } else if (next && query.patterns().size() != 1) {
      throw new WrongUsage("--next needs one --position or --pattern");
    } else if (next) {
      return new FoundNextMoves(console, query, json);
    } else if (results) {
      return by == null
          ? new FoundResults(console, query, json)
          : new FoundGroups(console, query, by, collection.selectors.definitions(console), json);
    }
    return duplicates
        ? new FoundDuplicates(console, json)
        : new FoundGames(console, query, collection.selectors.variations, json);
  }
}

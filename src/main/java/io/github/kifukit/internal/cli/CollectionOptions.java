package io.github.kifukit.internal.cli;

import io.github.kifukit.KifuReader;
import io.github.kifukit.batch.Batch;
import io.github.kifukit.batch.Inputs;
import io.github.kifukit.internal.text.Terminal;
import io.github.kifukit.search.Query;
import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** The paths and options of every command that takes a collection. */
final class CollectionOptions {
  @Parameters(
      arity = "1..*",
      paramLabel = "PATH",
      description = "Files, folders, archives, or - for stdin.")
  List<String> paths = new ArrayList<>();

  @Option(
      names = "--problems",
      paramLabel = "RANGE",
      description = "Take each problem of a book as a game: all, 7, 1-20 or 21-.")
  @Nullable String problems;

  @Mixin final SelectorOptions selectors = new SelectorOptions();
  @Mixin final ReadOptions reading = new ReadOptions();

  Batch batch(Console console) {
    return batch(console, selectors.query(console));
  }

  /** Returns the games, for a command that has asked for the query already. */
  Batch batch(Console console, Query query) {
    Inputs inputs = ReadOptions.inputs(paths, console);
    Batch batch =
        problemsOf(Batch.of(inputs)).withReader(reading.reader()).selecting(query.selector());
    for (MatchedNames names : selectors.names()) {
      batch = batch.selecting(names);
      console.atEnd(() -> names.report(console));
    }
    return batch;
  }

  private Batch problemsOf(Batch games) {
    if (problems == null) {
      return games;
    } else if (!problems.matches("all|\\d{1,9}(-\\d{0,9})?")) {
      throw new Action.WrongUsage(
          Terminal.quote(problems) + " is no range like all, 7, 1-20 or 21-");
    }
    String[] ends = (problems.equals("all") ? "1-" : problems).split("-", -1);
    String last = ends[ends.length - 1];
    return Action.fromUser(
        () ->
            games.problems(
                Integer.parseInt(ends[0]),
                last.isEmpty() ? Integer.MAX_VALUE : Integer.parseInt(last)));
  }

  /** Returns the games, for a command that adds reading options of its own. */
  Batch batch(Console console, UnaryOperator<KifuReader> ownOptions) {
    return batch(console).withReader(ownOptions.apply(reading.reader()));
  }
}

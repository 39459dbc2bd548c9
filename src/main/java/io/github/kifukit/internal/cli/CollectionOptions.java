package io.github.kifukit.internal.cli;

import io.github.kifukit.KifuReader;
import io.github.kifukit.batch.Batch;
import io.github.kifukit.batch.Inputs;
import io.github.kifukit.search.Query;
import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

/** The paths and options of every command that takes a collection. */
final class CollectionOptions {
  @Parameters(
      arity = "1..*",
      paramLabel = "PATH",
      description = "Files, folders, archives, or - for stdin.")
  List<String> paths = new ArrayList<>();

  @Mixin final SelectorOptions selectors = new SelectorOptions();
  @Mixin final ReadOptions reading = new ReadOptions();

  Batch batch(Console console) {
    return batch(console, selectors.query(console));
  }

  /** Returns the games, for a command that has asked for the query already. */
  Batch batch(Console console, Query query) {
    Inputs inputs =
        Inputs.concat(paths.stream().map(path -> ReadOptions.inputs(path, console)).toList());
    Batch batch = Batch.of(inputs).withReader(reading.reader()).selecting(query.selector());
    for (MatchedNames names : selectors.names()) {
      batch = batch.selecting(names);
      console.atEnd(() -> names.report(console));
    }
    return batch;
  }

  /** Returns the games, for a command that adds reading options of its own. */
  Batch batch(Console console, UnaryOperator<KifuReader> ownOptions) {
    return batch(console).withReader(ownOptions.apply(reading.reader()));
  }
}

package io.github.kifukit.cli;

import io.github.kifukit.KifuReader;
import io.github.kifukit.batch.Batch;
import io.github.kifukit.batch.Inputs;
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

  @Mixin final ReadOptions reading = new ReadOptions();

  Batch batch(Console console) {
    return batch(console, reader -> reader);
  }

  /** Returns the games, for a command that adds reading options of its own. */
  Batch batch(Console console, UnaryOperator<KifuReader> ownOptions) {
    KifuReader reader = ownOptions.apply(reading.reader());
    Inputs inputs =
        Inputs.concat(paths.stream().map(path -> ReadOptions.inputs(path, console)).toList());
    return Batch.of(inputs).withReader(reader);
  }
}

package io.github.kifukit.cli;

import io.github.kifukit.KifuReader;
import io.github.kifukit.batch.Batch;
import io.github.kifukit.batch.Input;
import io.github.kifukit.diagnostic.Diagnostic;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    description = "Report what is wrong in records: syntax, illegal moves, contradicting results.",
    sortOptions = false,
    abbreviateSynopsis = true,
    footer = {"", "Examples:", "  kifu check game.kif", "  kifu check --strict games/"})
final class CheckCommand implements Action {
  private record Verdict(boolean ok, List<Diagnostic> diagnostics) {}

  @Parameters(
      arity = "1..*",
      paramLabel = "PATH",
      description = "Files, folders, zip archives, or - for stdin.")
  List<String> paths = new ArrayList<>();

  @Option(names = "--strict", description = "Count warnings as errors.")
  boolean strict;

  @Mixin final ReadOptions reading = new ReadOptions();
  @Mixin final HelpOption help = new HelpOption();

  @Override
  public int run(Console console) throws IOException {
    KifuReader reader = strict ? reading.reader().strict() : reading.reader().checkingRules();
    List<Input> inputs = ReadOptions.inputs(paths, console);
    Tally tally = new Tally(console, inputs.size());
    try (tally) {
      Batch.run(
          inputs,
          reader,
          (input, game) -> new Verdict(game.isOk(), game.diagnostics()),
          tally.<Verdict>listener(
              (input, verdict) -> {
                verdict.diagnostics.forEach(
                    diagnostic -> console.print(diagnostic.render() + "\n"));
                tally.count(verdict.ok, verdict.diagnostics);
              },
              tally::fail));
    }
    console.print(tally.summary() + "\n");
    return tally.status();
  }
}

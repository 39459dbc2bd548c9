package io.github.kifukit.internal.cli;

import io.github.kifukit.KifuReader;
import io.github.kifukit.batch.Batch;
import io.github.kifukit.diagnostic.Diagnostic;
import java.io.IOException;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
    description = "Report what is wrong in records: syntax, illegal moves, contradicting results.",
    footer = {"", "Examples:", "  kifu check game.kif", "  kifu check --strict games/"})
final class CheckCommand implements Action {
  private record Verdict(boolean ok, List<Diagnostic> diagnostics) {}

  @Option(names = "--strict", description = "Count warnings as errors.")
  boolean strict;

  @Option(
      names = "--all",
      description = "Print every warning, not only the first few of each kind.")
  boolean all;

  @Mixin final CollectionOptions collection = new CollectionOptions();
  @Mixin final HelpOption help = new HelpOption();

  @Override
  public int run(Console console) throws IOException {
    Batch batch =
        collection.batch(console, strict ? KifuReader::strict : KifuReader::checkingRules);
    // Its answer is the exit status, which needs every game to be looked at.
    console.outliveClosedPipe();
    Tally tally = new Tally(console, batch.inputs());
    WarningCounts warnings = new WarningCounts(all);
    try (tally) {
      batch.run(
          (input, game) -> new Verdict(game.isOk(), game.diagnostics()),
          tally.<Verdict>listener(
              (input, verdict) -> {
                warnings
                    .admit(verdict.diagnostics)
                    .forEach(diagnostic -> console.print(Failures.render(diagnostic) + "\n"));
                tally.count(verdict.ok, verdict.diagnostics);
              },
              tally::fail));
    }
    console.print(warnings.table() + tally.summary() + "\n");
    return tally.status();
  }
}

package io.github.kifukit.internal.cli;

import io.github.kifukit.diagnostic.ReadException;
import io.github.kifukit.diagnostic.WriteException;
import io.github.kifukit.internal.text.Terminal;
import java.io.Closeable;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.InvalidPathException;
import java.util.List;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;

/** The entry point of {@code kifu}. */
@Command(
    name = "kifu",
    description =
        "Reads, checks and converts shogi and Go records: KIF, KI2, SGF, CSA, JKF, USI, GIB, NGF and UGF.",
    footer = {
      "",
      "Examples:",
      "  kifu convert game.kif --to ki2",
      "  kifu check games/",
      "  kifu show --help",
      "",
      "Exit status: 0 done, 1 an input failed, 2 wrong usage."
    })
public final class Main {
  static final int DONE = 0;
  static final int FAILED = 1;
  static final int USAGE = 2;

  static final List<String> COMMANDS =
      List.of(
          "convert",
          "info",
          "find",
          "check",
          "show",
          "render",
          "mistakes",
          "merge",
          "export",
          "analyse",
          "tree");

  @Mixin final HelpOption help = new HelpOption();

  @Option(
      names = {"-V", "--version"},
      versionHelp = true,
      description = "Print the version.")
  boolean version;

  Main() {}

  public static void main(String[] args) {
    System.exit(run(args, Console.ofProcess()));
  }

  /** Runs a command line, and returns its exit status. */
  @SuppressWarnings("try") // The resource is there to be closed.
  static int run(String[] args, Console console) {
    try {
      // What was printed before a failure is kept, and a failure of that does not hide the first.
      int status;
      try (Closeable flushing = console::flush) {
        status = execute(args, console);
      }
      console.finish();
      return status;
    } catch (ParameterException usage) {
      console.note("kifu: " + Terminal.printable(String.valueOf(usage.getMessage())));
      if (usage instanceof CommandLine.UnmatchedArgumentException unknown
          && !unknown.getSuggestions().isEmpty()) {
        console.note("Did you mean " + String.join(" or ", unknown.getSuggestions()) + "?");
      }
      console.note("Try '" + usage.getCommandLine().getCommandSpec().qualifiedName() + " --help'.");
      return USAGE;
    } catch (Console.ClosedPipe nobodyIsReading) {
      return nobodyIsReading.status;
    } catch (ReadException e) {
      e.diagnostics().forEach(diagnostic -> console.note(Failures.render(diagnostic)));
    } catch (IOException | UncheckedIOException | WriteException | InvalidPathException e) {
      console.note("kifu: error: " + Failures.describe(e));
    } catch (OutOfMemoryError e) {
      console.note("kifu: error: out of memory; give Java more with -Xmx");
    } catch (RuntimeException e) {
      console.note("kifu: internal error: " + Terminal.printable(e.toString()));
    }
    return FAILED;
  }

  private static int execute(String[] args, Console console) throws IOException {
    CommandLine line = new CommandLine(new Main());
    // Reading annotations is a good part of the start-up, so only the named command's are read.
    for (String name :
        args.length > 0 && COMMANDS.contains(args[0]) ? List.of(args[0]) : COMMANDS) {
      line.addSubcommand(name, action(name));
    }
    line.setCaseInsensitiveEnumValuesAllowed(true).setExpandAtFiles(false);
    CommandLine.ParseResult parsed = line.parseArgs(args);
    CommandLine chosen =
        parsed.hasSubcommand() ? parsed.subcommand().commandSpec().commandLine() : line;
    if (line.isVersionHelpRequested()) {
      console.print("kifu " + Main.class.getPackage().getImplementationVersion() + "\n");
    } else if (line.isUsageHelpRequested() || chosen.isUsageHelpRequested()) {
      console.print(chosen.getUsageMessage(CommandLine.Help.Ansi.OFF));
    } else if (chosen == line) {
      console.note(line.getUsageMessage(CommandLine.Help.Ansi.OFF).stripTrailing());
      return USAGE;
    } else {
      try {
        return chosen.<Action>getCommand().run(console);
      } catch (Action.WrongUsage usage) {
        throw new ParameterException(chosen, usage.getMessage(), usage);
      }
    }
    return DONE;
  }

  static Action action(String name) {
    return switch (name) {
      case "convert" -> new ConvertCommand();
      case "info" -> new InfoCommand();
      case "find" -> new FindCommand();
      case "check" -> new CheckCommand();
      case "show" -> new ShowCommand();
      case "render" -> new RenderCommand();
      case "export" -> new ExportCommand();
      case "mistakes" -> new MistakesCommand();
      case "analyse" -> new AnalyseCommand();
      case "merge" -> new MergeCommand();
      default -> new TreeCommand();
    };
  }
}

package io.github.kifukit.internal.cli;

import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** The option that every command has, and the layout of the help that it prints. */
@Command(sortOptions = false, abbreviateSynopsis = true)
final class HelpOption {
  @Option(
      names = {"-h", "--help"},
      usageHelp = true,
      description = "Print this help.")
  boolean requested;
}

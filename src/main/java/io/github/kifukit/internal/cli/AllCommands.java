package io.github.kifukit.internal.cli;

import picocli.CommandLine;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Spec;

/**
 * {@code kifu} with all its commands at once, where {@link Main} loads only the one that is named.
 * The build has picocli generate the shell completion and the man pages from this class.
 */
final class AllCommands {
  @Mixin final Main main = new Main();

  @Spec
  void addCommands(CommandSpec kifu) {
    for (String name : Main.COMMANDS) {
      CommandLine command = new CommandLine(Main.action(name));
      // A man page leaves out a footer that has no heading, and ours hold the examples.
      command.getCommandSpec().usageMessage().footerHeading("Usage");
      kifu.addSubcommand(name, command);
    }
  }
}

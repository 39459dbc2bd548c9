package io.github.kifukit.internal.cli;

import io.github.kifukit.engine.EngineSettings;
import java.io.File;
import java.time.Duration;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options that say which engine searches, and for how long. */
final class EngineOptions {
  /** Quotes keep blanks in a word. A backslash is no escape, since Windows has it in paths. */
  private static final Pattern WORD = Pattern.compile("\"([^\"]*)\"|'([^']*)'|(\\S+)");

  @Option(
      names = "--engine",
      required = true,
      paramLabel = "COMMAND",
      description = "A USI engine, or 'katago analysis' with its arguments.")
  String command = "";

  @Option(names = "--nodes", paramLabel = "N", description = "Search N nodes or visits a position.")
  @Nullable Long nodes;

  @Option(names = "--seconds", paramLabel = "S", description = "Or search this long (default: 1).")
  @Nullable Double seconds;

  @Option(names = "--lines", paramLabel = "K", description = "Keep the K best moves (default: 1).")
  int lines = 1;

  @Option(names = "--option", paramLabel = "NAME=VALUE", description = "Set an engine's option.")
  Map<String, String> options = new LinkedHashMap<>();

  @Option(names = "--jobs", paramLabel = "N", description = "Run N engines at once (default: 1).")
  int jobs = 1;

  @Option(
      names = "--timeout",
      paramLabel = "S",
      description = "Give up on an engine that is silent this long (default: 120).")
  @Nullable Double timeout;

  EngineSettings settings() {
    if (nodes != null && seconds != null) {
      throw new Action.WrongUsage("give --nodes or --seconds, not both");
    } else if (jobs < 1) {
      throw new Action.WrongUsage("--jobs is at least 1");
    }
    return Action.fromUser(
        () -> {
          EngineSettings settings = EngineSettings.of(words()).withLines(lines);
          settings = nodes == null ? settings : settings.withNodes(nodes);
          settings = seconds == null ? settings : settings.withTime(duration(seconds));
          settings = timeout == null ? settings : settings.withTimeout(duration(timeout));
          for (Map.Entry<String, String> option : options.entrySet()) {
            settings = settings.withOption(option.getKey(), option.getValue());
          }
          return settings;
        });
  }

  private List<String> words() {
    return new File(command).isFile()
        ? List.of(command)
        : WORD.matcher(command)
            .results()
            .map(word -> word.group(word.start(1) >= 0 ? 1 : word.start(2) >= 0 ? 2 : 3))
            .toList();
  }

  private static Duration duration(double seconds) {
    return Duration.ofMillis(Math.round(seconds * 1000));
  }
}

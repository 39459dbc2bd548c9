package io.github.kifukit.engine;

import java.time.Duration;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * Which engine to run, and how long it searches. Immutable: each option returns new settings.
 *
 * <pre>{@code
 * EngineSettings.of(List.of("fairy-stockfish")).withNodes(100_000).withOption("Threads", "2");
 * }</pre>
 */
public final class EngineSettings {
  final List<String> command;
  final Map<String, String> options;

  /** The size of a search, or 0 where its time is given instead. */
  final long nodes;

  final Duration time;
  final int lines;
  final Duration timeout;

  private EngineSettings(
      List<String> command,
      Map<String, String> options,
      long nodes,
      Duration time,
      int lines,
      Duration timeout) {
    this.command = command;
    this.options = options;
    this.nodes = nodes;
    this.time = time;
    this.lines = lines;
    this.timeout = timeout;
  }

  /**
   * Returns settings for a program and its arguments, which no shell sees. The engine gets one
   * second for a position, and gives one line.
   */
  public static EngineSettings of(List<String> command) {
    require(!command.isEmpty() && !command.get(0).isBlank(), "the engine's command is empty");
    return new EngineSettings(
        List.copyOf(command), Map.of(), 0, Duration.ofSeconds(1), 1, Duration.ofMinutes(2));
  }

  /** Searches so many nodes of each position, or in Go visits, however long that takes. */
  public EngineSettings withNodes(long count) {
    require(count > 0, "a search has at least one node");
    return new EngineSettings(command, options, count, Duration.ZERO, lines, timeout);
  }

  /** Searches each position for a time, in place of a number of nodes. */
  public EngineSettings withTime(Duration each) {
    return new EngineSettings(command, options, 0, checked(each), lines, timeout);
  }

  /** Asks for so many of the best moves, each with its line. */
  public EngineSettings withLines(int count) {
    require(count > 0, "a search gives at least one line");
    return new EngineSettings(command, options, nodes, time, count, timeout);
  }

  /** Sets an option of a USI engine, or overrides a setting of KataGo. */
  public EngineSettings withOption(String name, String value) {
    require(
        !name.isBlank() && (name + value).chars().noneMatch(Character::isISOControl),
        "an option has a name, and is one line of text");
    Map<String, String> more = new LinkedHashMap<>(options);
    more.put(name, value);
    return new EngineSettings(
        command, Collections.unmodifiableMap(more), nodes, time, lines, timeout);
  }

  /** Gives up on an engine that keeps us waiting for so long. The default is two minutes. */
  public EngineSettings withTimeout(Duration wait) {
    return new EngineSettings(command, options, nodes, time, lines, checked(wait));
  }

  private static Duration checked(Duration time) {
    require(time.toDays() < 365 && time.toMillis() > 0, "a time is from a millisecond to a year");
    return time;
  }

  private static void require(boolean holds, String rule) {
    if (!holds) {
      throw new IllegalArgumentException(rule);
    }
  }
}

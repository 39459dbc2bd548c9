package io.github.kifukit.engine;

import io.github.kifukit.game.Analysis;
import io.github.kifukit.record.GameRecord;
import io.github.kifukit.record.Node;
import java.io.IOException;
import java.util.List;

/**
 * A running engine: one that speaks USI, or {@code katago analysis}. It serves one thread at a
 * time; an {@link Analyser} runs several engines on whole games.
 *
 * <pre>{@code
 * try (Engine engine = Engine.start(EngineSettings.of(List.of("fairy-stockfish")))) {
 *   Analysis best = engine.search(game, game.root()).get(0);
 * }
 * }</pre>
 */
public final class Engine implements AutoCloseable {
  private record Running(EngineProcess process, Protocol protocol) {}

  private final EngineSettings settings;
  private volatile Running running;
  private volatile boolean isClosed;
  private boolean hasFailed;

  private Engine(EngineSettings settings) throws IOException {
    this.settings = settings;
    running = launch(settings);
  }

  /**
   * Starts an engine, and waits until it is ready.
   *
   * @throws EngineException if it is missing, lacks an option, hangs or dies
   */
  public static Engine start(EngineSettings settings) throws IOException {
    return new Engine(settings);
  }

  /** The answer to USI's greeting tells the protocol: KataGo objects to it in JSON. */
  private static Running launch(EngineSettings settings) throws IOException {
    EngineProcess process = new EngineProcess(settings);
    try {
      process.send("usi");
      String line = process.next();
      while (!line.matches("(id |option |usiok|\\{|\\? ).*")) {
        line = process.next();
      }
      if (line.startsWith("?")) {
        throw process.failure("speaks GTP; run KataGo as 'katago analysis'");
      }
      return new Running(
          process,
          line.startsWith("{") ? new KataGo(process, settings) : new Usi(process, settings, line));
    } catch (IOException | RuntimeException e) {
      process.close();
      throw e;
    }
  }

  /** Returns the name that the engine gives itself; for KataGo, with that of its network. */
  public String name() {
    return running.protocol.name().replaceAll("[\\s\\p{Cntrl}]+", " ").strip();
  }

  /**
   * Searches the position at a node of a game, and returns the lines, the best first and in black's
   * view. There are none if a shogi engine resigns or makes a forced move without a score.
   *
   * @throws EngineException if the engine plays another game, refuses, hangs or dies. The next
   *     search starts it again
   */
  public List<Analysis> search(GameRecord game, Node node) throws IOException {
    if (!running.protocol.plays(game.start())) {
      throw new EngineException(name() + " plays another game than this");
    }
    if (hasFailed && !isClosed) {
      running = launch(settings);
      hasFailed = false;
    }
    if (isClosed) {
      close();
      throw new EngineException("the engine has been closed");
    }
    try {
      return running.protocol.search(game, node).stream()
          .map(search -> search.withEngine(name()))
          .toList();
    } catch (IOException e) {
      // It may still answer, and that must not pass for the answer to the next question.
      running.process.close();
      hasFailed = true;
      throw e;
    }
  }

  /** Ends the engine's process and any that it started. It may be called from another thread. */
  @Override
  public void close() {
    isClosed = true;
    running.process.close();
  }
}

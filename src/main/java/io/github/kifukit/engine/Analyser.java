package io.github.kifukit.engine;

import io.github.kifukit.edit.Edit;
import io.github.kifukit.game.Analysis;
import io.github.kifukit.internal.property.Stones;
import io.github.kifukit.record.Cursor;
import io.github.kifukit.record.GameBuilder;
import io.github.kifukit.record.GameRecord;
import io.github.kifukit.record.Node;
import io.github.kifukit.record.Start;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Queue;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.atomic.AtomicLong;

/**
 * Adds an engine's search to each position of a game's main line. Its engines share the positions
 * out among them, so that one game keeps them all busy. Thread-safe.
 *
 * <pre>{@code
 * try (Analyser analyser = Analyser.start(settings, 2)) {
 *   analyser.analyse(game).evaluationCurve().worstMoves(3).forEach(System.out::println);
 * }
 * }</pre>
 */
public final class Analyser implements AutoCloseable {
  /**
   * How far the work has come.
   *
   * @param games how many have been analysed to their end
   * @param searched how many positions the engines have searched
   * @param passedOver how many positions had been searched as deeply before
   */
  public record Progress(long games, long searched, long passedOver) {}

  private final EngineSettings settings;
  private final List<Engine> engines = new ArrayList<>();
  private final BlockingQueue<Engine> idle = new LinkedBlockingQueue<>();
  private final ExecutorService threads;
  private final AtomicLong games = new AtomicLong();
  private final AtomicLong searched = new AtomicLong();
  private final AtomicLong passedOver = new AtomicLong();

  /** The most nodes that a search of this run has reached in its time. */
  private final AtomicLong mostNodes = new AtomicLong();

  private Analyser(EngineSettings settings, int jobs) {
    this.settings = settings;
    threads = Executors.newFixedThreadPool(jobs);
  }

  /**
   * Starts so many engines, and waits until they are ready.
   *
   * @throws EngineException if one is missing, lacks an option, hangs or dies
   */
  public static Analyser start(EngineSettings settings, int jobs) throws IOException {
    if (jobs < 1) {
      throw new IllegalArgumentException("it takes at least one engine");
    }
    Analyser analyser = new Analyser(settings, jobs);
    try {
      while (analyser.engines.size() < jobs) {
        analyser.engines.add(Engine.start(settings));
      }
    } catch (IOException e) {
      analyser.close();
      throw e;
    }
    analyser.idle.addAll(analyser.engines);
    return analyser;
  }

  /**
   * Returns the game with the searches added, as {@link GameBuilder#addAnalysis} adds them. A
   * position that this engine has searched as deeply before stays as it is.
   *
   * @throws EngineException if an engine fails on this game. It starts again for the next
   */
  public GameRecord analyse(GameRecord game) throws IOException {
    Queue<IOException> failures = new ConcurrentLinkedQueue<>();
    List<Node> nodes = positionsOf(game);
    long usualNodes = usualNodes(game, nodes);
    List<CompletableFuture<List<Analysis>>> searches =
        nodes.stream()
            .map(
                node ->
                    CompletableFuture.supplyAsync(
                        () -> search(game, node, usualNodes, failures), threads))
            .toList();
    GameBuilder builder = game.edit();
    for (int i = 0; i < nodes.size(); i++) {
      List<Analysis> found = searches.get(i).join();
      if (!found.isEmpty()) {
        builder.goTo(nodes.get(i).path()).addAnalysis(found);
      }
    }
    if (!failures.isEmpty()) {
      throw failures.remove();
    }
    games.incrementAndGet();
    return builder.build();
  }

  /** Returns {@link #analyse} as an edit for a conversion. It throws UncheckedIOException. */
  public Edit asEdit() {
    return Edit.keepingAll(
        game -> {
          try {
            return analyse(game);
          } catch (IOException e) {
            throw new UncheckedIOException(e);
          }
        });
  }

  /**
   * Whether this engine has been through a game before, with as many lines and nodes as it is set
   * to now. One such position shows that, since a search can end early. Records hold no times.
   */
  public boolean hasAnalysed(GameRecord game) {
    Cursor cursor = game.cursor();
    List<Node> nodes = positionsOf(game);
    return nodes.stream()
            .map(node -> earlierSearches(cursor.goTo(node)))
            .filter(own -> own.size() >= settings.lines)
            .anyMatch(own -> own.get(0).nodes().orElse(0L) >= settings.nodes)
        || nodes.stream().allMatch(node -> isSearched(game, node, 0));
  }

  /** Returns how far the work has come. */
  public Progress progress() {
    return new Progress(games.get(), searched.get(), passedOver.get());
  }

  /** Returns a node for each position. A shogi game is over at an illegal move. */
  private static List<Node> positionsOf(GameRecord game) {
    List<Node> nodes = new ArrayList<>(List.of(game.root()));
    Cursor cursor = game.cursor();
    for (Node node : game.mainLine().subList(1, game.mainLine().size())) {
      if (node.shogiMove().flatMap(move -> cursor.shogiPosition().violationOf(move)).isPresent()) {
        break;
      }
      cursor.forward();
      if (node.move().isPresent()) {
        nodes.add(node);
      } else if (Stones.hasSetup(node.properties())) {
        // A position that is only being set up is not yet one to judge.
        if (nodes.get(nodes.size() - 1).move().isEmpty()) {
          nodes.remove(nodes.size() - 1);
        }
        nodes.add(node);
      }
    }
    return nodes;
  }

  /** Returns nothing where nothing is to be added, as after the game's first failure. */
  private List<Analysis> search(
      GameRecord game, Node node, long usualNodes, Queue<IOException> failures) {
    if (!failures.isEmpty()) {
      return List.of();
    }
    // There are as many engines as threads.
    Engine engine = idle.remove();
    try {
      if (isSearched(game, node, usualNodes)) {
        passedOver.incrementAndGet();
        return List.of();
      }
      List<Analysis> found = engine.search(game, node);
      found.forEach(search -> mostNodes.accumulateAndGet(search.nodes().orElse(0L), Math::max));
      searched.incrementAndGet();
      return found;
    } catch (IOException e) {
      failures.add(e);
      return List.of();
    } finally {
      idle.add(engine);
    }
  }

  private boolean isSearched(GameRecord game, Node node, long usualNodes) {
    Cursor cursor = game.cursor().goTo(node);
    List<Analysis> own = earlierSearches(cursor);
    int choices =
        game.start() instanceof Start.Shogi
            ? cursor.shogiPosition().legalMoves().size()
            : Integer.MAX_VALUE;
    if (own.isEmpty() || own.size() < Math.min(settings.lines, choices)) {
      return false;
    }
    // Records hold no time, and an engine's speed varies, so half of what it reaches now will do.
    boolean isDeepEnough =
        settings.nodes > 0
            ? own.get(0).nodes().orElse(0L) >= settings.nodes
            : mostNodes.get() > 0 && usualNodes >= mostNodes.get() / 2;
    return isDeepEnough || own.get(0).mate().isPresent();
  }

  /** Returns the upper quartile of the nodes that this engine has reached in a game before. */
  private long usualNodes(GameRecord game, List<Node> nodes) {
    Cursor cursor = game.cursor();
    List<Long> counts =
        nodes.stream()
            .flatMap(node -> earlierSearches(cursor.goTo(node)).stream().limit(1))
            .flatMap(search -> search.nodes().stream())
            .sorted()
            .toList();
    return counts.isEmpty() ? 0 : counts.get(counts.size() * 3 / 4);
  }

  private List<Analysis> earlierSearches(Cursor cursor) {
    Optional<String> name = Optional.of(engines.get(0).name());
    return cursor.analysis().stream().filter(search -> search.engine().equals(name)).toList();
  }

  /** Ends the engines. A game that is being analysed fails. */
  @Override
  public void close() {
    threads.shutdown();
    engines.forEach(Engine::close);
  }
}

package io.github.kifukit.internal.read.sgf;

import static java.util.stream.Collectors.toSet;

import io.github.kifukit.diagnostic.Diagnostic.Kind;
import io.github.kifukit.internal.read.Problems;
import io.github.kifukit.record.Node;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Stream;

/**
 * The reference diagrams of Cyberoro and Sina: {@code (RN[name]PT[n];B[pd];…)}. One may stand
 * anywhere in a game. It repeats the moves from the empty board and departs somewhere, so it is set
 * aside until the game is known, and then becomes a variation from where it departs.
 */
final class ReferenceDiagrams {
  static final String NAME = "RN";
  private static final String FIRST_NUMBERED_MOVE = "PT";

  private static final class Diagram {
    final SgfNode head;
    final List<Item> items = new ArrayList<>();
    int openVariations;

    /** Whether it sets up stones that the game does not start with. */
    boolean hasOwnStones;

    /** How many of the items only repeat the game. */
    int repeated;

    Diagram(SgfNode head) {
      this.head = head;
    }
  }

  private final Problems problems;
  private final List<Diagram> all = new ArrayList<>();
  private final Deque<Diagram> unclosed = new ArrayDeque<>(0);

  ReferenceDiagrams(Problems problems) {
    this.problems = problems;
  }

  /** Whether the first node of a variation is the head of a diagram. */
  static boolean isStart(SgfNode node) {
    return node.move == null && node.find(NAME) != null && node.find(FIRST_NUMBERED_MOVE) != null;
  }

  void start(SgfNode head) {
    Diagram diagram = new Diagram(head);
    all.add(diagram);
    unclosed.push(diagram);
  }

  boolean isCollecting() {
    return !unclosed.isEmpty();
  }

  /** Sets an item aside; false for the parenthesis that ends the outermost diagram. */
  boolean collect(Item item) {
    Diagram diagram = unclosed.getFirst();
    if (item == Item.Parenthesis.CLOSE && diagram.openVariations == 0) {
      unclosed.pop();
      return isCollecting() && collect(item);
    }
    if (item instanceof SgfNode node && isStart(node) && diagram.openVariations > 0) {
      start(node);
      return true;
    }
    if (item instanceof Item.Parenthesis) {
      diagram.openVariations += item == Item.Parenthesis.OPEN ? 1 : -1;
    }
    diagram.items.add(item);
    return true;
  }

  /** Goes to the node that each diagram branches off, and hands {@code variation} the rest. */
  void placeIn(GoTree game, Consumer<List<Item>> variation) {
    if (all.isEmpty()) {
      return;
    }
    unclosed.clear();
    List<Node> moves =
        Stream.iterate(game.root().next(), Optional::isPresent, next -> next.get().next())
            .map(Optional::get)
            .filter(node -> node.move().isPresent())
            .toList();
    Set<String> handicap = stones(game.writtenRoot).collect(toSet());
    List<Diagram> diagrams = new ArrayList<>(all);
    for (Diagram diagram : diagrams) {
      diagram.hasOwnStones = !stones(diagram.head).allMatch(handicap::contains);
      diagram.repeated = diagram.hasOwnStones ? 0 : repeated(diagram, moves, game);
    }
    // In this order the builder goes down the main line only once.
    diagrams.sort(Comparator.comparingInt(diagram -> diagram.repeated));
    for (Diagram diagram : diagrams) {
      problems.warn(
          Kind.REPAIRED,
          diagram.head.offset,
          "a reference diagram repeats the game; it is read as a variation of move "
              + (diagram.repeated + 1));
      game.tree.goTo(diagram.repeated == 0 ? game.root() : moves.get(diagram.repeated - 1));
      variation.accept(departure(diagram));
    }
  }

  /**
   * The last move of either is never counted, so that the diagram is not empty and does not extend
   * the game. Nor is a move with a comment or a mark, which is the diagram's own.
   */
  private static int repeated(Diagram diagram, List<Node> moves, GoTree game) {
    int limit = Math.min(moves.size(), diagram.items.size()) - 1;
    int count = 0;
    while (count < limit
        && diagram.items.get(count + 1) instanceof SgfNode
        && diagram.items.get(count) instanceof SgfNode node
        && node.move != null
        && !node.hasProperties()
        && game.move(node.move).equals(moves.get(count).move().orElseThrow())) {
      count++;
    }
    return count;
  }

  private static Stream<String> stones(SgfNode node) {
    return node.properties().stream()
        .filter(ReferenceDiagrams::isSetUp)
        .flatMap(entry -> entry.values.stream().map(point -> entry.id + point));
  }

  private static boolean isSetUp(WrittenProperty entry) {
    return entry.id.equals("AB") || entry.id.equals("AW");
  }

  /** Returns the items from where a diagram departs. The first gets what the head says. */
  private static List<Item> departure(Diagram diagram) {
    List<Item> items =
        new ArrayList<>(diagram.items.subList(diagram.repeated, diagram.items.size()));
    SgfNode first = new SgfNode(diagram.head.offset);
    for (WrittenProperty entry : diagram.head.properties()) {
      if (diagram.hasOwnStones || !isSetUp(entry)) {
        first.add(
            entry.id.equals(NAME) ? new WrittenProperty("N", entry.values, entry.offset) : entry);
      }
    }
    if (!diagram.hasOwnStones && !items.isEmpty() && items.get(0) instanceof SgfNode node) {
      items.remove(0);
      first.offset = node.offset;
      first.takeMoveOf(node);
      node.properties().forEach(first::add);
    }
    items.add(0, first);
    return items;
  }
}

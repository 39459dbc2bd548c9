package io.github.kifukit.internal.draw;

import static java.util.Comparator.comparingInt;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.mapping;
import static java.util.stream.Collectors.toSet;

import io.github.kifukit.go.GoMove;
import io.github.kifukit.go.Point;
import io.github.kifukit.internal.text.Terminal;
import io.github.kifukit.property.Markup;
import io.github.kifukit.property.Shape;
import io.github.kifukit.record.Node;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * The letters and marks of several nodes on one numbered figure. Comments name them, so one that
 * has no room on the board becomes a note, such as "a at 12".
 */
final class FigureMarkup {
  /** A node's markup, and the number of the last move up to it. */
  record Source(Node node, int number, Markup markup) {}

  /** A mark, or without a shape a label. */
  private record Sign(Point point, String text, @Nullable Shape shape) {}

  final Markup drawn;
  final List<String> notes = new ArrayList<>();

  /**
   * Merges the markup of {@code sources}, of which the last is the node that the figure ends with.
   * {@code numberAt} gives the number that a point shows.
   */
  FigureMarkup(
      List<Source> sources,
      Function<Point, Optional<Integer>> numberAt,
      Function<Point, String> nameOf) {
    Source last = sources.get(sources.size() - 1);
    Map<Point, Node> owners = new HashMap<>();
    Map<String, Set<Point>> meanings = new HashMap<>();
    Set<Sign> shown = new LinkedHashSet<>();
    Map<String, Source> noted = new LinkedHashMap<>();
    // Backwards, so that the board is true to the position that it shows.
    for (int i = sources.size() - 1; i >= 0; i--) {
      Source source = sources.get(i);
      List<Sign> signs = signsOf(source);
      Map<String, Set<Point>> own =
          signs.stream().collect(groupingBy(Sign::text, mapping(Sign::point, toSet())));
      own.forEach(meanings::putIfAbsent);
      for (Sign sign : signs) {
        Optional<Integer> number = numberAt.apply(sign.point);
        if (saysNothing(sign, number, source, i == sources.size() - 1)) {
          continue;
        }
        boolean isReused = !own.getOrDefault(sign.text, Set.of()).equals(meanings.get(sign.text));
        if (!isReused
            && number.isEmpty()
            && (shown.contains(sign)
                || owners.computeIfAbsent(sign.point, point -> source.node) == source.node)) {
          shown.add(sign);
        } else {
          noted.putIfAbsent(
              Terminal.printable(Terminal.clip(sign.text, 8))
                  + " at "
                  + number.map(String::valueOf).orElseGet(() -> nameOf.apply(sign.point))
                  + (isReused ? " (move " + source.number + ")" : ""),
              source);
        }
      }
    }
    noted.entrySet().stream()
        .sorted(Map.Entry.comparingByValue(comparingInt(Source::number)))
        .forEach(note -> notes.add(note.getKey()));
    List<Markup.Mark> marks = new ArrayList<>();
    List<Markup.Label> labels = new ArrayList<>();
    for (Sign sign : shown) {
      if (sign.shape == null) {
        labels.add(new Markup.Label(sign.point, sign.text));
      } else {
        marks.add(new Markup.Mark(sign.shape, sign.point));
      }
    }
    drawn =
        new Markup(
            marks,
            labels,
            sources.stream().flatMap(each -> each.markup.lines().stream()).distinct().toList(),
            sources.stream().flatMap(each -> each.markup.arrows().stream()).distinct().toList(),
            last.markup.dimmed(),
            last.markup.view());
  }

  private static List<Sign> signsOf(Source source) {
    List<Sign> signs = new ArrayList<>();
    for (Markup.Label label : source.markup.labels()) {
      signs.add(new Sign(label.point(), label.text(), null));
    }
    for (Markup.Mark mark : source.markup.marks()) {
      signs.add(new Sign(mark.point(), mark.shape().symbol(), mark.shape()));
    }
    return signs;
  }

  /**
   * Servers circle each move as it is played, some authors label a stone with its number, and
   * territory counts only at the end.
   */
  private static boolean saysNothing(
      Sign sign, Optional<Integer> number, Source source, boolean isLast) {
    if (sign.shape != null && sign.shape.isTerritory()) {
      return !isLast || number.isPresent();
    }
    return sign.shape == Shape.CIRCLE
        ? source.node.goMove().flatMap(GoMove::point).equals(Optional.of(sign.point))
        : number.map(String::valueOf).equals(Optional.of(sign.text));
  }
}

package io.github.kifukit.edit;

import io.github.kifukit.game.Color;
import io.github.kifukit.go.BoardSize;
import io.github.kifukit.go.Point;
import io.github.kifukit.go.Rectangle;
import io.github.kifukit.internal.dialect.SgfExtensions;
import io.github.kifukit.internal.dialect.SgfProperties;
import io.github.kifukit.internal.dialect.SgfProperties.Definition;
import io.github.kifukit.internal.dialect.SgfProperties.Scope;
import io.github.kifukit.internal.dialect.SgfProperties.ValueType;
import io.github.kifukit.internal.dialect.amount.Durations;
import io.github.kifukit.internal.property.Stones;
import io.github.kifukit.property.Property;
import io.github.kifukit.property.Values;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Spells the properties of one node as FF[4] asks. A program's own stay as they are. */
final class StandardProperties {
  private static final Set<String> ABOUT_THE_MOVE = Set.of("BM", "TE", "DO", "IT", "KO");

  /** Our own ids stay properties only where they mean nothing, and cleaning may change that. */
  private static final Set<String> MISPLACED =
      Set.of(SgfExtensions.ANALYSIS, SgfExtensions.TIME, SgfExtensions.EVALUATION);

  /** A node has one id of each set at most. */
  private static final List<Set<String>> RIVALS =
      List.of(Set.of("BM", "TE", "DO", "IT"), Set.of("DM", "GB", "GW", "UC"));

  /** A point stands under one id of each set at most. */
  private static final List<Set<String>> RIVALS_FOR_A_POINT =
      List.of(Set.of("CR", "MA", "SL", "SQ", "TR"), Set.of("TB", "TW"), Set.of("AB", "AW", "AE"));

  /** Null in a game whose points we cannot read. */
  private final @Nullable BoardSize size;

  private final boolean hasMove;
  private final Leftovers leftovers;
  private final Set<Set<String>> rivalsSeen = new HashSet<>();
  private final Map<Set<String>, Set<Point>> pointsSeen = new HashMap<>();

  private StandardProperties(@Nullable BoardSize size, boolean hasMove, Leftovers leftovers) {
    this.size = size;
    this.hasMove = hasMove;
    this.leftovers = leftovers;
  }

  static List<Property> of(
      List<Property> properties, @Nullable BoardSize size, boolean hasMove, Leftovers leftovers) {
    StandardProperties cleaner = new StandardProperties(size, hasMove, leftovers);
    // Of two stones on one point the later counts, so set-up claims its points from the end.
    Map<String, List<String>> setUp = new HashMap<>();
    for (int i = properties.size() - 1; i >= 0; i--) {
      if (Stones.isSetup(properties.get(i))) {
        setUp.put(properties.get(i).id(), cleaner.values(properties.get(i)));
      }
    }
    List<Property> standard = new ArrayList<>();
    for (Property property : properties) {
      List<String> values = setUp.get(property.id());
      values = values != null ? values : cleaner.values(property);
      if (!values.isEmpty()) {
        standard.add(new Property(property.id(), values));
      }
    }
    return standard;
  }

  private List<String> values(Property property) {
    if (MISPLACED.contains(property.id())) {
      property.values().forEach(value -> leftovers.add(property.id(), value));
      return List.of();
    }
    Definition definition = SgfProperties.of(property.id());
    if (definition == null || (size == null && definition.type().isList())) {
      return property.values();
    }
    if (size != null && definition.type().isList()) {
      return listValues(property, definition.type(), size);
    }
    Optional<String> value =
        fitsNode(property.id(), definition.scope()) ? singleValue(property) : Optional.empty();
    for (String text : property.values()) {
      if (value.isEmpty() || !text.equals(property.value())) {
        // An empty value is all that a flag such as DO has.
        leftovers.add(
            property.id(), definition.type() == ValueType.NONE && text.isEmpty() ? "yes" : text);
      }
    }
    return value.stream().toList();
  }

  private boolean fitsNode(String id, Scope scope) {
    return scope != Scope.ROOT
        && scope != Scope.GAME_INFO
        && (hasMove || !ABOUT_THE_MOVE.contains(id))
        && rivalsSeen.add(setOf(id, RIVALS));
  }

  private static Set<String> setOf(String id, List<Set<String>> sets) {
    return sets.stream().filter(set -> set.contains(id)).findFirst().orElse(Set.of(id));
  }

  /** Returns the standard form of a property's first value, if it has one. */
  static Optional<String> singleValue(Property property) {
    Definition definition = SgfProperties.of(property.id());
    String text = property.value();
    return switch (definition == null ? ValueType.TEXT : definition.type()) {
      case NONE -> Optional.of("").filter(unused -> text.isBlank());
      case NUMBER -> Values.number(text).map(String::valueOf);
      case REAL ->
          Values.real(text)
              .map(Values::plain)
              .or(() -> Durations.seconds(text).map(String::valueOf));
      case EMPHASIS ->
          (text.isBlank() ? Optional.of(1) : Values.number(text))
              .filter(level -> level == 1 || level == 2)
              .map(String::valueOf);
      case COLOR -> Values.color(text).map(Color::letter);
      case COMPOSED -> Optional.of(text).filter(figure -> figure.matches("(?s)(\\d+:.*)?"));
      default -> Optional.of(text).filter(words -> !words.isBlank());
    };
  }

  private List<String> listValues(Property property, ValueType type, BoardSize board) {
    String id = property.id();
    if ((id.equals("DD") || id.equals("VW")) && property.values().equals(List.of(""))) {
      return property.values();
    }
    Set<Point> seen =
        pointsSeen.computeIfAbsent(setOf(id, RIVALS_FOR_A_POINT), ids -> new HashSet<>());
    List<String> values = new ArrayList<>();
    for (String value : property.values()) {
      if (type == ValueType.POINTS) {
        for (String item : value.split(",", -1)) {
          values.addAll(newPoints(property, item, board, seen));
        }
      } else if (isLabelOrLine(value, type, board, seen)) {
        values.add(value);
      } else {
        leftovers.add(id, value);
      }
    }
    return values;
  }

  /** Returns a point or a rectangle, without the points that the node has named already. */
  private List<String> newPoints(Property property, String item, BoardSize board, Set<Point> seen) {
    Rectangle block = Rectangle.parse(item).orElse(null);
    if (block == null || !board.contains(block.bottomRight())) {
      leftovers.add(property.id(), item);
    }
    List<Point> all = block == null ? List.of() : block.points();
    List<Point> fresh = all.stream().filter(board::contains).filter(seen::add).toList();
    if (block != null && fresh.size() == all.size()) {
      return List.of(block.toString());
    }
    if (block != null && board.contains(block.bottomRight()) && !Stones.isSetup(property)) {
      leftovers.add(property.id(), item);
    }
    return fresh.stream().map(Point::toString).toList();
  }

  private static boolean isLabelOrLine(
      String value, ValueType type, BoardSize board, Set<Point> seen) {
    String[] parts = value.split(":", 2);
    Point first = Point.parse(parts[0]).filter(board::contains).orElse(null);
    if (first == null || parts.length < 2 || parts[1].isBlank()) {
      return false;
    }
    return type == ValueType.LABELS
        ? seen.add(first)
        : Point.parse(parts[1])
            .filter(end -> board.contains(end) && !end.equals(first))
            .isPresent();
  }
}

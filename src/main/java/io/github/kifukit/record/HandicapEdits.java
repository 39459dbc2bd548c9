package io.github.kifukit.record;

import io.github.kifukit.go.BoardSize;
import io.github.kifukit.go.Point;
import io.github.kifukit.internal.property.Stones;
import io.github.kifukit.property.Property;
import io.github.kifukit.shogi.Handicap;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Keeps the start of a draft and the handicap that its headers name from contradicting. */
final class HandicapEdits {
  private final Draft draft;

  HandicapEdits(Draft draft) {
    this.draft = draft;
  }

  /** Refuses a header that names another of shogi's starts, as no header can move the pieces. */
  void requireStartOf(Header header) {
    if (draft.start() instanceof Start.Shogi shogi
        && (header.field() == Field.HANDICAP || header.key().equals("手合割"))) {
      Optional<Handicap> named = Handicap.named(header.value());
      Optional<Handicap> actual = Handicap.of(shogi.position());
      if (named.isPresent() && actual.isPresent() && !named.equals(actual)) {
        throw new IllegalArgumentException(
            "start with GameRecord.shogi(Handicap." + named.get().name() + ".position()) instead");
      }
    }
  }

  /** Changes the headers. Before a game of Go has begun, its fixed stones follow the handicap. */
  void following(Runnable change) {
    if (!(draft.start() instanceof Start.Go go) || hasBegun()) {
      change.run();
      return;
    }
    int before = stones();
    change.run();
    if (stones() != before && hasOnlyFixedStones(go.size(), before)) {
      List<Property> placed = fixedStones(go.size(), stones());
      Node root = draft.open();
      Stream<Property> others = root.properties().stream().filter(each -> !Stones.isSetup(each));
      draft.annotate(
          root, root.annotations().withProperties(Stream.concat(placed.stream(), others).toList()));
    }
  }

  private boolean hasBegun() {
    Node node = draft.cursor().node();
    return node.parent != null || node.hasChildren() || node.hasMove();
  }

  private int stones() {
    return draft.info().handicapStones().orElse(0);
  }

  private boolean hasOnlyFixedStones(BoardSize size, int count) {
    String setup = Stones.spelled(draft.cursor().node().properties());
    try {
      return setup.isEmpty() || setup.equals(Stones.spelled(fixedStones(size, count)));
    } catch (IllegalArgumentException noFixedPoints) {
      return false;
    }
  }

  private static List<Property> fixedStones(BoardSize size, int count) {
    return count < 2
        ? List.of()
        : List.of(
            new Property("AB", size.handicapPoints(count).stream().map(Point::toString).toList()));
  }
}

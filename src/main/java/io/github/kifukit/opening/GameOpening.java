package io.github.kifukit.opening;

import io.github.kifukit.game.Color;
import io.github.kifukit.internal.match.Definition;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** What {@link Openings} found in one game. Immutable. */
public final class GameOpening {
  static final Opening OTHER = new Opening("その他", "Other");
  static final GameOpening NONE = new GameOpening(List.of(), false);

  private final List<Sighting> seen;
  private final boolean isShogi;

  GameOpening(List<Sighting> seen, boolean isShogi) {
    this.seen = seen;
    this.isShogi = isShogi;
  }

  /**
   * Returns the game's opening. In shogi it is その他 if no other fits. It is empty for a problem, for
   * a game without moves, and for a game of Go that shows no known opening.
   */
  public Optional<Opening> opening() {
    return first(any -> true).or(() -> isShogi ? Optional.of(OTHER) : Optional.empty());
  }

  /**
   * Returns one side's own opening. Both sides share one such as 角換わり. A side that has none of its
   * own and meets 四間飛車 has 対四間飛車.
   */
  public Optional<Opening> opening(Color side) {
    Optional<Opening> own = first(sighting -> sighting.side() == side);
    Optional<Opening> met = first(any -> true);
    if (met.isEmpty()) {
      return opening();
    }
    return own.isPresent() && (!isShogi || own.equals(met))
        ? own
        : Optional.of(new Opening("対" + met.get().name(), "Against " + met.get().english()));
  }

  /** In Go, a strategy names the game too. */
  private Optional<Opening> first(Predicate<Sighting> wanted) {
    return seen.stream()
        .filter(each -> !isShogi || each.definition().kind() == Definition.Kind.OPENING)
        .filter(wanted)
        .min(Comparator.comparingInt(Sighting::rank))
        .map(each -> each.definition().title())
        .map(title -> new Opening(title.name(), title.english()));
  }

  /** Returns a side's strategies and castles, in the order in which they stood. */
  public List<Formation> formations(Color side) {
    return seen.stream()
        .filter(each -> each.side() == side && each.definition().kind() != Definition.Kind.OPENING)
        .map(GameOpening::formation)
        .toList();
  }

  private static Formation formation(Sighting seen) {
    Definition definition = seen.definition();
    return new Formation(
        definition.title().name(),
        definition.title().english(),
        Formation.Kind.valueOf(definition.kind().name()),
        definition.family().name(),
        seen.ply());
  }

  /** Returns the last castle that a side built. */
  public Optional<Formation> castle(Color side) {
    return formations(side, Formation.Kind.CASTLE).reduce((earlier, later) -> later);
  }

  /** Returns a side's formations of one kind, in the order in which they stood. */
  public Stream<Formation> formations(Color side, Formation.Kind kind) {
    return formations(side).stream().filter(formation -> formation.kind() == kind);
  }
}

package io.github.kifukit;

import io.github.kifukit.diagnostic.WriteException;
import io.github.kifukit.game.Color;
import io.github.kifukit.go.GoPosition;
import io.github.kifukit.go.Point;
import io.github.kifukit.internal.files.FileNames;
import io.github.kifukit.property.Property;
import io.github.kifukit.record.Cursor;
import io.github.kifukit.record.Field;
import io.github.kifukit.record.GameBuilder;
import io.github.kifukit.record.GameRecord;
import io.github.kifukit.record.Node;
import io.github.kifukit.record.Start;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * The ways to write one position as a file. {@link Kifu#read} opens each as a game without moves.
 */
public enum PositionFormat {
  /** Shogi, in one line for engines. */
  SFEN,
  /** Shogi, as the board diagram of KIF. */
  BOD,
  /** Go or shogi. A Go position keeps its komi, rules and prisoners, but not a ko. */
  SGF;

  /** Returns the format that a file name's extension stands for, in either case. */
  public static Optional<PositionFormat> ofFileName(String name) {
    return Stream.of(values())
        .filter(format -> format.name().equalsIgnoreCase(FileNames.extension(name)))
        .findFirst();
  }

  /**
   * Returns the position at a node of a record, with its move number.
   *
   * @throws WriteException if this format has no positions of that game
   */
  public String toText(GameRecord record, Node node) {
    Cursor cursor = record.cursor().goTo(node);
    if (record.start() instanceof Start.Shogi) {
      return switch (this) {
        case SFEN -> cursor.shogiPosition().toSfen() + "\n";
        case BOD -> ShogiText.toDiagram(cursor.shogiPosition());
        case SGF -> Kifu.toText(GameRecord.shogi(cursor.shogiPosition()).build(), Format.SGF);
      };
    }
    if (this != SGF || !(record.start() instanceof Start.Go)) {
      throw new WriteException(
          this + " holds only positions of " + (this == SGF ? "Go and shogi" : "shogi"));
    }
    return Kifu.toText(goPosition(record, cursor), Format.SGF);
  }

  private static GameRecord goPosition(GameRecord source, Cursor cursor) {
    GoPosition position = cursor.goPosition();
    GameBuilder game = GameRecord.builder(source.start());
    source
        .info()
        .komi()
        .ifPresent(komi -> game.set(Field.KOMI, BigDecimal.valueOf(komi).toPlainString()));
    source.info().get(Field.RULES).ifPresent(rules -> game.set(Field.RULES, rules));
    List<Property> setup = new ArrayList<>();
    for (Color color : Color.values()) {
      List<String> stones = stones(position, color);
      if (!stones.isEmpty()) {
        setup.add(new Property("A" + color.letter(), stones));
      }
      int lost = position.capturedBy(color.opponent());
      if (lost > 0) {
        game.set(
            color == Color.BLACK ? Field.BLACK_PRISONERS : Field.WHITE_PRISONERS,
            String.valueOf(lost));
      }
    }
    setup.add(Property.of("PL", position.sideToMove().letter()));
    game.properties(setup);
    if (cursor.ply() > 0) {
      // The number is that of the next move, and SGF forbids it in a node with set-up.
      game.addNode().properties(List.of(Property.of("MN", String.valueOf(cursor.ply() + 1))));
    }
    return game.build();
  }

  private static List<String> stones(GoPosition position, Color color) {
    return position.size().points().stream()
        .filter(point -> position.stoneAt(point).orElse(null) == color)
        .map(Point::toString)
        .toList();
  }
}

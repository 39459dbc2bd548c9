package io.github.kifukit.bench;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.github.kifukit.Format;
import io.github.kifukit.Kifu;
import io.github.kifukit.game.Color;
import io.github.kifukit.go.BoardSize;
import io.github.kifukit.go.GoMove;
import io.github.kifukit.go.Point;
import io.github.kifukit.property.Property;
import io.github.kifukit.record.Comment;
import io.github.kifukit.record.Dialect;
import io.github.kifukit.record.GameRecord;
import io.github.kifukit.record.Header;
import io.github.kifukit.record.Node;
import io.github.kifukit.record.Start;
import io.github.kifukit.record.TreeBuilder;
import io.github.kifukit.shogi.Notation;
import io.github.kifukit.shogi.Position;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;

/** The ways in which an input can be large. */
enum Growth {
  LONG_GAME("A long game"),
  MANY_VARIATIONS("Many variations"),
  DEEP_NESTING("Deep nesting"),
  HUGE_COMMENT("A huge comment"),
  MANY_HEADERS("Many headers"),
  MANY_GAMES("Many games"),
  MANY_WARNINGS("Many warnings");

  /** The kings step to and fro. */
  private static final List<String> STEPS = List.of("5i5h", "5a5b", "5h5i", "5b5a");

  /** No two inputs share a key, which Jackson would remember from the first. */
  private static final AtomicInteger KEYS = new AtomicInteger(1_000_000);

  final String title;

  Growth(String title) {
    this.title = title;
  }

  /** Whether a format has files of this shape. */
  boolean fits(Format format) {
    return switch (this) {
      case LONG_GAME -> true;
      case MANY_VARIATIONS, DEEP_NESTING -> format != Format.CSA && format != Format.USI;
      case HUGE_COMMENT, MANY_HEADERS, MANY_WARNINGS -> format != Format.USI;
      case MANY_GAMES -> format.holdsSeveralGames();
    };
  }

  /** Whether one record can have this shape, and not only a file. */
  boolean fitsARecord() {
    return this != MANY_GAMES && this != MANY_WARNINGS;
  }

  byte[] file(Format format, int size) {
    if (fitsARecord()) {
      return Kifu.toBytes(record(format == Format.SGF, size), format);
    }
    String game = new String(LONG_GAME.file(format, 2), UTF_8);
    String text =
        this == MANY_GAMES
            ? (game + new String(Kifu.writer(format).separator(), UTF_8)).repeat(size)
            : withStrayText(game, format, size);
    return text.getBytes(UTF_8);
  }

  private static String withStrayText(String game, Format format, int size) {
    return switch (format) {
      case SGF -> game.replace(")", ";B[zz] -".repeat(size) + ")");
      case JKF -> "{" + "\"stray\":1,".repeat(size) + game.substring(1);
      default -> game + "stray text\n".repeat(size);
    };
  }

  /**
   * Builds as a reader does, because a move is repeated as its own variation and may be illegal.
   */
  GameRecord record(boolean go, int size) {
    Start start = go ? new Start.Go(BoardSize.STANDARD) : new Start.Shogi(Position.initial());
    TreeBuilder game = TreeBuilder.of(start, Dialect.plain());
    List<Header> headers = new ArrayList<>();
    for (int i = 0; i < size; i++) {
      switch (this) {
        case LONG_GAME -> play(game, go, i);
        case MANY_VARIATIONS -> {
          if (go) {
            setUp(game, i);
          } else {
            game.comment(play(game, false, 0), Comment.of("c" + i));
          }
          game.back();
        }
        case DEEP_NESTING -> {
          play(game, go, i);
          game.back();
          play(game, go, i);
        }
        case MANY_HEADERS -> headers.add(Header.of("K" + KEYS.incrementAndGet(), "value"));
        default -> {}
      }
    }
    if (this == HUGE_COMMENT) {
      game.comment(game.node(), Comment.of("長い [注釈]\n".repeat(size)));
    }
    return game.build(headers);
  }

  private static Node play(TreeBuilder game, boolean go, int ply) {
    if (go) {
      return game.add(GoMove.of(Color.values()[ply % 2], point(ply)));
    }
    Node node = game.add(Notation.fromUsi(game.shogiPosition(), STEPS.get(ply % STEPS.size())));
    game.time(node, 1000);
    return node;
  }

  /** Collections of problems have a variation for each, and no two set-ups are alike. */
  private static void setUp(TreeBuilder game, int number) {
    game.properties(
        game.addEmpty(),
        List.of(
            Property.of("AB", point(number).toString()),
            Property.of("AW", point(number / 361).toString())));
  }

  private static Point point(int number) {
    return new Point(number % 19, number / 19 % 19);
  }
}

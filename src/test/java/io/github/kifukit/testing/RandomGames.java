package io.github.kifukit.testing;

import io.github.kifukit.game.Color;
import io.github.kifukit.go.BoardSize;
import io.github.kifukit.go.GoMove;
import io.github.kifukit.go.Point;
import io.github.kifukit.property.Shape;
import io.github.kifukit.record.Comment;
import io.github.kifukit.record.Ending;
import io.github.kifukit.record.Ending.Kind;
import io.github.kifukit.record.Field;
import io.github.kifukit.record.GameBuilder;
import io.github.kifukit.record.GameRecord;
import io.github.kifukit.record.Start;
import io.github.kifukit.shogi.Handicap;
import io.github.kifukit.shogi.Position;
import io.github.kifukit.shogi.ShogiMove;
import java.time.Duration;
import java.util.List;
import java.util.Random;
import java.util.SplittableRandom;

/** Legal games from a seed, plain or with everything that a record can hold. */
public final class RandomGames {
  /** Text that looks like the syntax of one format or another. */
  private static final List<String> AWKWARD =
      List.of(
          "",
          " ",
          "　",
          "*",
          "**",
          " *",
          "'",
          "#",
          "&",
          " &",
          "変化：3手",
          "まで3手で先手の勝ち",
          "   1 ７六歩(77)",
          "▲７六歩",
          "先手：誰か",
          "評価値=7",
          " 30 +7776FU",
          "]",
          "[",
          "\\",
          "\\n",
          ":",
          "：",
          ";B[aa]",
          ")",
          "(",
          "%TORYO",
          ",",
          "/",
          "\"",
          "<&>",
          "\t",
          "𠮷😀",
          "表能",
          "plain",
          "ことば");

  private final Random random;

  public RandomGames(long seed) {
    // Neighbouring seeds would give nearly the same first numbers.
    random = new Random(new SplittableRandom(seed).nextLong());
  }

  /** An even game with names and clocks, as a server saves it. */
  public GameRecord plainShogi(int moves) {
    GameBuilder game =
        GameRecord.shogi().set(Field.EVENT, "見本戦").set(Field.BLACK, "見本甲").set(Field.WHITE, "見本乙");
    for (int i = 0; i < moves && playShogi(game); i++) {
      game.time(Duration.ofSeconds(random.nextInt(90)));
    }
    return game.resign().build();
  }

  public GameRecord plainGo(int moves) {
    GameBuilder game =
        GameRecord.go(19)
            .set(Field.BLACK, "Black sample")
            .set(Field.WHITE, "White sample")
            .set(Field.KOMI, "6.5");
    for (int i = 0; i < moves; i++) {
      playGo(game, BoardSize.STANDARD);
    }
    return game.resign().build();
  }

  public GameRecord shogi() {
    int kind = random.nextInt(4);
    GameBuilder game =
        GameRecord.shogi(
            kind == 0
                ? pick(List.of(Handicap.values())).position()
                : kind == 1 ? position() : Position.initial());
    addHeaders(
        game,
        List.of(
            Field.BLACK,
            Field.WHITE,
            Field.EVENT,
            Field.START_DATE,
            Field.TIME_CONTROL,
            Field.NOTE));
    annotate(game);
    for (int line = random.nextInt(6); line >= 0; line--) {
      for (int i = random.nextInt(40); i > 0 && playShogi(game); i--) {
        annotate(game);
      }
      if (random.nextInt(4) > 0) {
        annotate(game.end(ending(game.shogiPosition().sideToMove())));
      }
      game.toPly(random.nextInt(game.ply() + 1));
    }
    return game.build();
  }

  public GameRecord go() {
    BoardSize size =
        random.nextBoolean()
            ? BoardSize.STANDARD
            : new BoardSize(2 + random.nextInt(51), 2 + random.nextInt(51));
    GameBuilder game = GameRecord.builder(new Start.Go(size));
    addHeaders(
        game,
        List.of(Field.BLACK, Field.WHITE, Field.KOMI, Field.RESULT, Field.END_DATE, Field.NOTE));
    for (int i = random.nextInt(5); i > 0; i--) {
      game.stone(point(size), Color.BLACK);
    }
    for (int line = random.nextInt(6); line >= 0; line--) {
      for (int i = random.nextInt(40); i > 0; i--) {
        playGo(game, size);
        annotate(game);
        if (random.nextInt(12) == 0) {
          game.addNode()
              .mark(point(size), pick(List.of(Shape.values())))
              .label(point(size), text())
              .addValue("XY", text() + "\n");
        }
      }
      game.toPly(random.nextInt(game.ply() + 1));
    }
    return game.build();
  }

  /** A position from the middle of a game, with pieces in hand and promoted ones. */
  public Position position() {
    GameBuilder game = GameRecord.shogi();
    int left = random.nextInt(200);
    while (left > 0 && playShogi(game)) {
      left--;
    }
    return game.shogiPosition().toBuilder().moveNumber(1).build();
  }

  private boolean playShogi(GameBuilder game) {
    List<ShogiMove> moves = game.shogiPosition().legalMoves();
    if (!moves.isEmpty()) {
      game.play(pick(moves));
    }
    return !moves.isEmpty();
  }

  private void playGo(GameBuilder game, BoardSize size) {
    Color mover = game.goPosition().sideToMove();
    for (int tries = 0; tries < 3; tries++) {
      if (game.allowIllegalMoves().play(GoMove.of(mover, point(size))).violation().isEmpty()) {
        return;
      }
      game.removeNode();
    }
    game.play(GoMove.pass(mover));
  }

  private Ending ending(Color mover) {
    return pick(
        List.of(
            Ending.of(Kind.RESIGN, mover.opponent()),
            Ending.of(Kind.MATE, mover.opponent()),
            Ending.of(Kind.TIMEOUT, mover.opponent()),
            Ending.of(Kind.FOUL, mover),
            Ending.of(Kind.FOUL, mover.opponent()),
            Ending.of(Kind.DECLARATION, mover),
            Ending.of(Kind.REPETITION),
            Ending.of(Kind.IMPASSE),
            Ending.of(Kind.MAX_MOVES),
            Ending.of(Kind.INTERRUPT),
            Ending.of(Kind.NO_MATE),
            Ending.of(Kind.DRAW),
            Ending.other("封じ手")));
  }

  private void addHeaders(GameBuilder game, List<Field> fields) {
    for (Field field : fields) {
      if (random.nextBoolean()) {
        game.set(field, "a" + text() + "z");
      }
    }
    game.set(
        pick(List.of("掲載", "URL", "two words", "1日目", "B", "AP", "a%3Ab")), "a" + text() + "z");
  }

  private void annotate(GameBuilder game) {
    if (game.node().parent().isPresent() && random.nextBoolean()) {
      game.time(Duration.ofSeconds(random.nextInt(8000)));
    }
    if (game.node().move().isPresent() && random.nextInt(8) == 0) {
      game.evaluation(random.nextInt(2000) - 1000);
    }
    if (random.nextInt(6) == 0) {
      game.comment(
          Comment.of(
              List.of(
                  new Comment.Line(text() + "\n" + text(), false),
                  new Comment.Line("解析" + text(), random.nextBoolean()))));
    }
    if (random.nextInt(20) == 0) {
      game.bookmarks(List.of(text()));
    }
  }

  private String text() {
    return pick(AWKWARD) + pick(AWKWARD);
  }

  private Point point(BoardSize size) {
    return new Point(random.nextInt(size.columns()), random.nextInt(size.rows()));
  }

  private <T> T pick(List<T> choices) {
    return choices.get(random.nextInt(choices.size()));
  }
}

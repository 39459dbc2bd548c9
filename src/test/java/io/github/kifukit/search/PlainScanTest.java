package io.github.kifukit.search;

import static com.google.common.truth.Truth.assertThat;
import static com.google.common.truth.Truth.assertWithMessage;

import io.github.kifukit.game.Color;
import io.github.kifukit.go.BoardSize;
import io.github.kifukit.go.GoMove;
import io.github.kifukit.go.Point;
import io.github.kifukit.record.Cursor;
import io.github.kifukit.record.GameBuilder;
import io.github.kifukit.record.GameRecord;
import io.github.kifukit.record.Start;
import io.github.kifukit.shogi.Notation;
import io.github.kifukit.shogi.Piece;
import io.github.kifukit.shogi.Position;
import io.github.kifukit.shogi.Square;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Holds the search, which follows changes, to a scan of every place in every position. */
class PlainScanTest {
  private final Random random = new Random(17);

  @Test
  void goPatternsAreFoundAtTheSameMove() {
    int found = 0;
    int missed = 0;
    for (int round = 0; round < 60; round++) {
      BoardSize size = new BoardSize(4 + random.nextInt(5), 4 + random.nextInt(5));
      List<GameRecord> games = Stream.generate(() -> goGame(size)).limit(4).toList();
      List<List<char[][]>> boards = games.stream().map(PlainScanTest::framedBoards).toList();
      for (int i = 0; i < 6; i++) {
        char[][] drawn = cutOut(boards.get(0).get(random.nextInt(boards.get(0).size())));
        String text = text(drawn);
        if (text.chars().noneMatch(sign -> "XO.".indexOf(sign) >= 0)) {
          continue;
        }
        BoardPattern pattern = BoardPattern.parse(text);
        for (int game = 0; game < games.size(); game++) {
          Optional<Integer> expected = scan(games.get(game), boards.get(game), drawn);
          assertWithMessage("%s in %s", text, games.get(game).moves())
              .that(pattern.findIn(games.get(game)).map(Match::ply))
              .isEqualTo(expected);
          found += expected.isPresent() ? 1 : 0;
          missed += expected.isPresent() ? 0 : 1;
        }
      }
    }
    assertThat(Math.min(found, missed)).isGreaterThan(200);
  }

  /** It has captures, suicides, passes, moves on stones, and set-up among the moves. */
  private GameRecord goGame(BoardSize size) {
    GameBuilder game = GameRecord.builder(new Start.Go(size)).allowIllegalMoves();
    for (int i = 0; i < 70; i++) {
      Color color = Color.values()[i % 2];
      if (random.nextInt(12) == 0) {
        (i == 0 ? game : game.addNode())
            .addValue(
                List.of("AB", "AW", "AE").get(random.nextInt(3)), point(size) + ":" + point(size))
            .stone(point(size), color);
      } else {
        game.play(random.nextInt(20) == 0 ? GoMove.pass(color) : GoMove.of(color, point(size)));
      }
    }
    return game.build();
  }

  private Point point(BoardSize size) {
    return new Point(random.nextInt(size.columns()), random.nextInt(size.rows()));
  }

  /** Returns each position with a frame of # around it. */
  private static List<char[][]> framedBoards(GameRecord game) {
    List<char[][]> boards = new ArrayList<>();
    Cursor cursor = game.cursor();
    do {
      List<String> rows = new ArrayList<>();
      cursor.goPosition().toString().lines().forEach(row -> rows.add("#" + row + "#"));
      rows.add(0, "#".repeat(rows.get(0).length()));
      rows.add(rows.get(0));
      boards.add(rows.stream().map(String::toCharArray).toArray(char[][]::new));
    } while (cursor.forward());
    return boards;
  }

  /** The outer ring of the result says only whether the board ends there. */
  private char[][] cutOut(char[][] board) {
    char[][] part = new char[3 + random.nextInt(4)][3 + random.nextInt(4)];
    int top = random.nextInt(board.length - part.length + 1);
    int left = random.nextInt(board[0].length - part[0].length + 1);
    for (int y = 0; y < part.length; y++) {
      for (int x = 0; x < part[0].length; x++) {
        char sign = board[top + y][left + x];
        boolean isRing = y == 0 || x == 0 || y == part.length - 1 || x == part[0].length - 1;
        part[y][x] = sign != '#' && (isRing || random.nextInt(6) == 0) ? '?' : sign;
      }
    }
    return part;
  }

  private static String text(char[][] drawn) {
    StringBuilder text = new StringBuilder(drawn[0][1] == '#' ? "---\n" : "");
    for (char[] row : List.of(drawn).subList(1, drawn.length - 1)) {
      text.append(row[0] == '#' ? "|" : "").append(row, 1, row.length - 2);
      text.append(row[row.length - 1] == '#' ? "|\n" : "\n");
    }
    return text.append(drawn[drawn.length - 1][1] == '#' ? "---" : "").toString();
  }

  private static Optional<Integer> scan(GameRecord game, List<char[][]> boards, char[][] drawn) {
    List<char[][]> forms = new ArrayList<>();
    char[][] form = drawn;
    for (int i = 0; i < 16; i++) {
      forms.add(form);
      form = next(form, i % 2 == 0, i == 7);
    }
    Cursor cursor = game.cursor();
    for (char[][] board : boards) {
      if (forms.stream().anyMatch(each -> standsAnywhere(each, board))) {
        return Optional.of(cursor.ply());
      }
      cursor.forward();
    }
    return Optional.empty();
  }

  /** Transposing and flipping in turn goes through all eight symmetries. */
  private static char[][] next(char[][] form, boolean transpose, boolean swap) {
    int rows = form.length;
    char[][] next = transpose ? new char[form[0].length][rows] : new char[rows][form[0].length];
    for (int y = 0; y < next.length; y++) {
      for (int x = 0; x < next[0].length; x++) {
        char sign = transpose ? form[x][y] : form[rows - 1 - y][x];
        next[y][x] = swap ? "OX.?#".charAt("XO.?#".indexOf(sign)) : sign;
      }
    }
    return next;
  }

  private static boolean standsAnywhere(char[][] form, char[][] board) {
    for (int top = 0; top + form.length <= board.length; top++) {
      for (int left = 0; left + form[0].length <= board[0].length; left++) {
        boolean stands = true;
        for (int i = 0; stands && i < form.length * form[0].length; i++) {
          char wanted = form[i / form[0].length][i % form[0].length];
          char there = board[top + i / form[0].length][left + i % form[0].length];
          stands = wanted == '?' ? there != '#' : wanted == there;
        }
        if (stands) {
          return true;
        }
      }
    }
    return false;
  }

  @Test
  void shogiPositionsAndPiecesAreFoundAtTheSameMove() {
    List<List<Position>> lines = new ArrayList<>();
    List<GameRecord> games = new ArrayList<>();
    for (int i = 0; i < 12; i++) {
      GameBuilder game = GameRecord.shogi();
      List<Position> line = new ArrayList<>(List.of(Position.initial()));
      while (line.size() < 60 && !game.shogiPosition().legalMoves().isEmpty()) {
        game.play(pick(game.shogiPosition().legalMoves()));
        line.add(game.shogiPosition().position());
      }
      lines.add(line);
      games.add(game.build());
    }
    for (int round = 0; round < 100; round++) {
      Position source = pick(pick(lines));
      Square square =
          pick(Square.all().stream().filter(at -> source.pieceAt(at).isPresent()).toList());
      Piece piece = source.pieceAt(square).orElseThrow();
      Square opposite = Square.of(10 - square.file(), 10 - square.rank());
      Piece rival = Piece.of(piece.color().opponent(), piece.type());
      Predicate<Position> own = position -> position.pieceAt(square).equals(Optional.of(piece));
      String name = piece.type().japanese();
      Map<BoardPattern, Predicate<Position>> questions =
          Map.of(
              BoardPattern.of(source),
              source::isSameAs,
              BoardPattern.parse(Notation.mark(piece.color()) + square + name),
              own,
              BoardPattern.parse((piece.color() == Color.BLACK ? square : opposite) + name),
              own.or(position -> position.pieceAt(opposite).equals(Optional.of(rival))));
      for (int i = 0; i < games.size(); i++) {
        GameRecord game = games.get(i);
        List<Position> line = lines.get(i);
        questions.forEach(
            (pattern, shows) ->
                assertThat(pattern.findIn(game).map(Match::ply))
                    .isEqualTo(line.stream().filter(shows).findFirst().map(line::indexOf)));
      }
    }
  }

  private <T> T pick(List<T> items) {
    return items.get(random.nextInt(items.size()));
  }
}

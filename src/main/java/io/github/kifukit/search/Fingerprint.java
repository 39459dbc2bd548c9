package io.github.kifukit.search;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.github.kifukit.game.Color;
import io.github.kifukit.game.Move;
import io.github.kifukit.go.BoardSize;
import io.github.kifukit.go.GoMove;
import io.github.kifukit.go.GoPositionView;
import io.github.kifukit.go.Point;
import io.github.kifukit.go.Symmetry;
import io.github.kifukit.internal.property.Stones;
import io.github.kifukit.record.Field;
import io.github.kifukit.record.GameRecord;
import io.github.kifukit.record.Node;
import io.github.kifukit.record.Start;
import io.github.kifukit.record.Walk;
import java.nio.ByteBuffer;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.Function;

/**
 * Stands for a game's start and main line, whatever its format, and in Go whatever its symmetry. A
 * game without moves is told by its headers and the side to move as well. It is 128 bits of
 * SHA-256: among a billion games, the chance that two different ones share it is less than one in
 * 10<sup>20</sup>.
 */
record Fingerprint(long high, long low) {
  static Fingerprint of(GameRecord game) {
    return of(game, new ArrayList<>());
  }

  /** Also adds to a list the symmetries that lay the game as all with its fingerprint are laid. */
  static Fingerprint of(GameRecord game, List<Symmetry> symmetries) {
    StringBuilder line = new StringBuilder(2048);
    symmetries.addAll(
        game.start() instanceof Start.Go ? List.of(Symmetry.values()) : List.of(Symmetry.IDENTITY));
    if (game.start() instanceof Start.Go go) {
      new GoLine(go, line, symmetries).append(game);
    } else if (game.start() instanceof Start.Shogi shogi) {
      String sfen = shogi.position().toSfen();
      line.append(sfen, 0, sfen.lastIndexOf(' '));
      game.moves().forEach(move -> line.append(' ').append(move.notation()));
    } else {
      line.append(game.start()).append(game.info().underKey("SZ"));
      for (Node node : game.mainLine()) {
        node.properties().stream().filter(Stones::isSetup).forEach(line::append);
        node.move().ifPresent(line::append);
      }
    }
    if (game.moves().isEmpty()) {
      line.append(
          game.start() instanceof Start.Go ? game.cursor().toEnd().goPosition().sideToMove() : "");
      game.info().headers().stream()
          .filter(header -> header.field() != Field.FILE && !header.value().isBlank())
          .map(
              header ->
                  (header.field() == Field.OTHER ? header.key() : header.field().name())
                      + "\0"
                      + header.value())
          .sorted()
          .forEach(header -> line.append('\0').append(header));
    }
    return of(line.toString());
  }

  static Fingerprint of(String spelling) {
    try {
      byte[] hash = MessageDigest.getInstance("SHA-256").digest(spelling.getBytes(UTF_8));
      ByteBuffer bits = ByteBuffer.wrap(hash);
      return new Fingerprint(bits.getLong(), bits.getLong());
    } catch (NoSuchAlgorithmException everyJavaHasIt) {
      throw new AssertionError(everyJavaHasIt);
    }
  }

  static Move turned(Move move, Symmetry symmetry, Start start) {
    return move instanceof GoMove stone && start instanceof Start.Go go
        ? symmetry.apply(stone, go.size())
        : move;
  }

  static String stones(GoPositionView position, BoardSize size, Symmetry symmetry) {
    char[] points = new char[size.columns() * size.rows()];
    int width = symmetry.apply(size).columns();
    for (int i = 0; i < points.length; i++) {
      Point point = new Point(i % size.columns(), i / size.columns());
      Point turned = symmetry.apply(point, size);
      points[turned.row() * width + turned.column()] =
          position.stoneAt(point).map(color -> color == Color.BLACK ? 'X' : 'O').orElse('.');
    }
    return new String(points);
  }

  /** Spells a game of Go in the symmetry that comes first in the alphabet. */
  private static final class GoLine {
    private final Start.Go start;
    private final BoardSize size;
    private final StringBuilder line;

    /** The symmetries that tie for first so far. After a few moves only one is left. */
    private final List<Symmetry> tied;

    GoLine(Start.Go start, StringBuilder line, List<Symmetry> tied) {
      this.start = start;
      this.size = start.size();
      this.tied = tied;
      this.line = line;
    }

    /** Set-up counts by the stones that it leaves, however it is listed or spread over nodes. */
    void append(GameRecord game) {
      appendLeast(symmetry -> symmetry.apply(size).toString());
      Walk walk = game.walk();
      boolean isSetUp = false;
      Node node;
      do {
        node = walk.next();
        isSetUp |= Stones.hasSetup(node.properties());
        Move move = node.move().orElse(null);
        if (move != null) {
          appendLeast(symmetry -> turned(move, symmetry, start).notation());
        }
        if (isSetUp && (move != null || node.childCount() == 0)) {
          GoPositionView position = walk.goPosition();
          appendLeast(symmetry -> stones(position, size, symmetry));
          isSetUp = false;
        }
      } while (node.childCount() > 0);
    }

    private void appendLeast(Function<Symmetry, String> spelling) {
      if (tied.size() > 1) {
        String least = tied.stream().map(spelling).min(Comparator.naturalOrder()).orElseThrow();
        tied.removeIf(symmetry -> !spelling.apply(symmetry).equals(least));
      }
      line.append(spelling.apply(tied.get(0)));
    }
  }
}

package io.github.kifukit.export;

import static io.github.kifukit.game.Color.BLACK;
import static io.github.kifukit.game.Color.WHITE;
import static java.util.stream.Collectors.joining;

import io.github.kifukit.ReadResult;
import io.github.kifukit.game.Color;
import io.github.kifukit.game.Move;
import io.github.kifukit.record.Ending;
import io.github.kifukit.record.GameInfo;
import io.github.kifukit.record.GameRecord;
import io.github.kifukit.record.Player;
import io.github.kifukit.record.Start;
import java.util.Optional;

/** The row of one game. */
record GameRow(String file, ReadResult read, GameRecord game) {
  static final Cells<GameRow> CELLS =
      new Cells<GameRow>()
          .text("file", row -> Optional.of(row.file))
          .integer("game", row -> Optional.of(row.read.number()))
          .text("format", row -> Optional.of(row.read.format().id()))
          .text("date", row -> row.info().date())
          .text("event", row -> row.info().event())
          .text("site", row -> row.info().site())
          .text("black", row -> row.player(BLACK).flatMap(Player::name))
          .text("white", row -> row.player(WHITE).flatMap(Player::name))
          .text("blackRank", row -> row.player(BLACK).flatMap(Player::rank))
          .text("whiteRank", row -> row.player(WHITE).flatMap(Player::rank))
          .integer("blackRating", row -> row.player(BLACK).flatMap(Player::rating))
          .integer("whiteRating", row -> row.player(WHITE).flatMap(Player::rating))
          .text("opening", row -> row.info().opening())
          .text("start", GameRow::start)
          .integer("size", GameRow::size)
          .integer("handicap", row -> row.info().handicapStones())
          .real("komi", row -> row.info().komi())
          .text("rules", row -> row.info().rules())
          .text("winner", row -> row.game.winner())
          .text("ending", row -> row.game.ending().map(Ending::kind))
          .real("margin", row -> row.info().margin())
          .integer("moveCount", row -> Optional.of(row.game.moves().size()))
          .text("moves", GameRow::moves);

  private GameInfo info() {
    return game.info();
  }

  private Optional<Player> player(Color side) {
    return info().player(side);
  }

  private Optional<String> start() {
    return game.start() instanceof Start.Shogi shogi
        ? Optional.of(shogi.position().toSfen())
        : Optional.empty();
  }

  private Optional<Integer> size() {
    return game.start() instanceof Start.Go go && go.size().columns() == go.size().rows()
        ? Optional.of(go.size().columns())
        : Optional.empty();
  }

  private Optional<String> moves() {
    return Optional.of(game.moves().stream().map(Move::notation).collect(joining(" ")));
  }
}

package io.github.kifukit.export;

import static io.github.kifukit.game.Color.BLACK;
import static io.github.kifukit.game.Color.WHITE;
import static java.util.stream.Collectors.joining;

import io.github.kifukit.ReadResult;
import io.github.kifukit.game.Move;
import io.github.kifukit.internal.fields.GameView;
import io.github.kifukit.record.Ending;
import io.github.kifukit.record.GameInfo;
import io.github.kifukit.record.GameRecord;
import io.github.kifukit.record.Player;
import io.github.kifukit.record.Start;
import java.util.Optional;

/** The row of one game. What several cells share is worked out once. */
record GameRow(
    String file,
    ReadResult read,
    GameRecord game,
    Optional<Player> black,
    Optional<Player> white,
    Optional<Ending> ending) {
  static final Cells<GameRow> CELLS =
      new Cells<GameRow>()
          .text("file", row -> Optional.of(row.file))
          .integer("game", row -> Optional.of(row.read.number()))
          .text("format", row -> Optional.of(row.read.format().id()))
          .text("date", row -> row.info().date())
          .text("event", row -> row.info().event())
          .text("site", row -> row.info().site())
          .text("black", row -> row.black.flatMap(Player::name))
          .text("white", row -> row.white.flatMap(Player::name))
          .text("blackRank", row -> row.black.flatMap(Player::rank))
          .text("whiteRank", row -> row.white.flatMap(Player::rank))
          .integer("blackRating", row -> row.black.flatMap(Player::rating))
          .integer("whiteRating", row -> row.white.flatMap(Player::rating))
          .text("opening", row -> row.info().opening())
          .text("start", GameRow::start)
          .integer("size", GameRow::size)
          .integer("handicap", row -> row.info().handicapStones())
          .real("komi", row -> row.info().komi())
          .text("rules", row -> GameView.rulesOf(row.info()))
          .text("winner", row -> row.ending.flatMap(Ending::winner))
          .text("ending", row -> row.ending.map(Ending::kind))
          .real("margin", row -> row.ending.flatMap(Ending::margin))
          .integer("moveCount", row -> Optional.of(row.game.moves().size()))
          .text("moves", GameRow::moves);

  static GameRow of(String file, ReadResult read) {
    GameRecord game = read.record();
    return new GameRow(
        file, read, game, game.info().player(BLACK), game.info().player(WHITE), game.ending());
  }

  private GameInfo info() {
    return game.info();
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

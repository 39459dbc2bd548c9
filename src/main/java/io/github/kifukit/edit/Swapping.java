package io.github.kifukit.edit;

import io.github.kifukit.game.Analysis;
import io.github.kifukit.game.Color;
import io.github.kifukit.go.BoardSize;
import io.github.kifukit.go.GoMove;
import io.github.kifukit.internal.dialect.SgfHeaders;
import io.github.kifukit.internal.dialect.amount.Komi;
import io.github.kifukit.internal.dialect.analysis.GoAnalysis;
import io.github.kifukit.internal.dialect.analysis.GoComment;
import io.github.kifukit.property.Property;
import io.github.kifukit.property.Values;
import io.github.kifukit.record.Ending;
import io.github.kifukit.record.Field;
import io.github.kifukit.record.GameRecord;
import io.github.kifukit.record.Header;
import java.math.BigDecimal;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Gives black what was white's in a game of Go, and white what was black's. */
final class Swapping extends GoCopy {
  private static final Map<String, String> OTHER_SIDE =
      bothWays("B:W AB:AW BL:WL OB:OW TB:TW GB:GW PB:PW BR:WR BT:WT BH:WH BS:WS BC:WC");

  Swapping(GameRecord game) {
    super(game);
  }

  private static Map<String, String> bothWays(String pairs) {
    Map<String, String> ids = new HashMap<>();
    for (String pair : pairs.split(" ", -1)) {
      String[] sides = pair.split(":", -1);
      ids.put(sides[0], sides[1]);
      ids.put(sides[1], sides[0]);
    }
    return ids;
  }

  @Override
  GameRecord copy() {
    GameRecord copy = super.copy();
    // Without PL, only a move shows whose turn it is. A problem has none, and analysis must know.
    boolean needsTurn = game.moves().isEmpty() || !game.cursor().analysis().isEmpty();
    Color toMove = game.cursor().goPosition().sideToMove().opponent();
    return needsTurn && copy.cursor().goPosition().sideToMove() != toMove
        ? copy.edit().addValue("PL", toMove.letter()).build()
        : copy;
  }

  @Override
  BoardSize newSize() {
    return size;
  }

  @Override
  Analysis newFigures(Analysis search) {
    return new Analysis(
        search.score().map(score -> -score),
        search.mate(),
        // In binary, 1 - 0.465 is not 0.535.
        search
            .winRate()
            .map(rate -> BigDecimal.ONE.subtract(BigDecimal.valueOf(rate)).doubleValue()),
        search.lead().map(lead -> 0 - lead),
        search.depth(),
        search.nodes(),
        search.engine(),
        search.line());
  }

  @Override
  boolean outdates(GoComment comment) {
    return comment.hasAnalysis();
  }

  @Override
  GoMove change(GoMove move) {
    Color color = move.color().opponent();
    return move.point().map(point -> GoMove.of(color, point)).orElse(GoMove.pass(color));
  }

  @Override
  Property change(Property property) {
    String id = property.id();
    Field field =
        SgfHeaders.isAboutTheNode(id, property.value()) ? Field.OTHER : SgfHeaders.KEYS.fieldOf(id);
    return new Property(
        OTHER_SIDE.getOrDefault(id, id),
        property.values().stream().map(value -> newValue(field, id, value)).toList());
  }

  @Override
  List<Header> newHeaders() {
    return game.info().headers().stream()
        .map(
            header ->
                new Header(
                    otherSide(header.field()),
                    OTHER_SIDE.getOrDefault(header.key(), header.key()),
                    newValue(header.field(), header.key(), header.value())))
        .toList();
  }

  private static Field otherSide(Field field) {
    String name = field.name();
    return Field.valueOf(
        name.startsWith("BLACK") ? name.replace("BLACK", "WHITE") : name.replace("WHITE", "BLACK"));
  }

  private static String newValue(Field field, String id, String value) {
    if (field == Field.RESULT) {
      return result(value);
    } else if (field == Field.KOMI && Values.real(value).isEmpty()) {
      // Words such as 6目半 take no sign.
      return Komi.parse(value).map(points -> Values.plain(-points)).orElse(value);
    } else if (field == Field.KOMI || id.equals("V")) {
      return negated(value);
    } else if (field == Field.FIRST_PLAYER || id.equals("PL")) {
      return opponent(value).orElse(value);
    }
    return GoAnalysis.forOtherSide(id, value);
  }

  private static Optional<String> opponent(String color) {
    return Values.color(color).map(side -> side.opponent().letter());
  }

  /** Changes only the sign, so that a dialect's unit stays. */
  private static String negated(String number) {
    String text = number.strip();
    if (text.chars().noneMatch(c -> Character.digit(c, 10) > 0)) {
      return number;
    }
    return text.startsWith("-") ? text.substring(1) : "-" + text.replaceFirst("^\\+", "");
  }

  /** A result in words, such as 黑中盘胜, becomes the standard one of the other side. */
  private static String result(String value) {
    if (value.matches("(?s)[BW]\\+.*")) {
      return opponent(value.substring(0, 1)).orElseThrow() + value.substring(1);
    }
    return Ending.parse(value)
        .filter(ending -> ending.winner().isPresent())
        .flatMap(Ending::asResult)
        .map(Swapping::result)
        .orElse(value);
  }
}

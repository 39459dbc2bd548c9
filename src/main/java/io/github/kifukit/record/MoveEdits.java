package io.github.kifukit.record;

import io.github.kifukit.game.Color;
import io.github.kifukit.game.Move;
import io.github.kifukit.game.PlainMove;
import io.github.kifukit.go.BoardSize;
import io.github.kifukit.go.GoMove;
import io.github.kifukit.go.Point;
import io.github.kifukit.go.Violation;
import io.github.kifukit.internal.dialect.analysis.TypedMove;
import io.github.kifukit.internal.property.Passes;
import io.github.kifukit.internal.property.Stones;
import io.github.kifukit.internal.text.Terminal;
import io.github.kifukit.property.Property;
import io.github.kifukit.shogi.ShogiMove;
import io.github.kifukit.shogi.Square;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Adds moves and endings to a draft, as far as the rules allow. */
final class MoveEdits {
  /** What {@link Move#notation} gives outside shogi. */
  private static final Pattern WITH_COLOR = Pattern.compile("(?s)([BW])\\[(.*)]");

  private final Draft draft;
  private boolean takesIllegalMoves;

  MoveEdits(Draft draft) {
    this.draft = draft;
  }

  void allowIllegalMoves() {
    takesIllegalMoves = true;
  }

  void play(Move move) {
    requireOwnGame(move);
    openLine();
    if (draft.cursor().forward(move)) {
      return;
    }
    Optional<String> flaw = addMove(move);
    if (flaw.isPresent() && !takesIllegalMoves) {
      throw new IllegalArgumentException(move + " is illegal: " + flaw.get());
    }
  }

  private void requireOwnGame(Move move) {
    Start start = draft.start();
    if (move instanceof ShogiMove) {
      WrongGame.requireShogi(start);
    } else if (move instanceof GoMove) {
      WrongGame.requireGo(start);
    } else if (!(move instanceof PlainMove) || start instanceof Start.Shogi) {
      throw WrongGame.refusal("another game", start);
    }
  }

  /** Adds a move, and says which rule it breaks. */
  private Optional<String> addMove(Move move) {
    Cursor cursor = draft.cursor();
    if (move instanceof ShogiMove shogi) {
      Optional<String> flaw = cursor.shogiBoard().violationOf(shogi).map(rule -> rule.reason());
      draft.addChild(move, null);
      return flaw;
    }
    draft.addChild(move, null);
    if (move instanceof GoMove) {
      return cursor.violation().map(Violation::reason);
    }
    return draft.start() instanceof Start.Go ? Optional.of("it names no point") : Optional.empty();
  }

  /** Reads a move in the short form of the draft's game. */
  Move parse(String text) {
    if (draft.start() instanceof Start.Shogi) {
      Square previous = draft.cursor().node().move instanceof ShogiMove last ? last.to() : null;
      return TypedMove.read(text, draft.cursor().shogiBoard(), previous);
    }
    Matcher named = WITH_COLOR.matcher(text);
    if (named.matches()) {
      Color color = named.group(1).equals(Color.BLACK.letter()) ? Color.BLACK : Color.WHITE;
      return draft.start() instanceof Start.Go go
          ? goMove(color, named.group(2), go.size())
          : new PlainMove(color, named.group(2));
    }
    if (draft.start() instanceof Start.Go go && !text.isBlank()) {
      return goMove(draft.cursor().board().sideToMove(), text.strip(), go.size());
    }
    throw new IllegalArgumentException(Terminal.quote(text) + " is no move");
  }

  private static GoMove goMove(Color color, String text, BoardSize size) {
    if (Passes.isPass(text, size)) {
      return GoMove.pass(color);
    }
    return Point.parse(text)
        .or(() -> size.pointNamed(text))
        .map(point -> GoMove.of(color, point))
        .orElseThrow(
            () ->
                new IllegalArgumentException(
                    Terminal.quote(text) + " is no point on a board of size " + size));
  }

  /** Adds moves as a variation of the node that the draft stands at, and comes back. */
  void addLine(List<Move> line) {
    Node from = draft.open();
    Cursor cursor = draft.cursor();
    int known = 0;
    while (known < line.size() && followLast(line.get(known))) {
      known++;
    }
    Node end = cursor.node();
    if (known < line.size() && !end.hasChildren() && cursor.back() && !end.isEnding()) {
      // The twin needs the set-up too, if the node has any.
      draft.addChild(end.move, null);
      List<Property> setup = end.properties().stream().filter(Stones::isSetup).toList();
      draft.annotate(cursor.node(), Annotations.NONE.withProperties(setup));
    }
    line.subList(known, line.size()).forEach(move -> draft.addChild(move, null));
    cursor.goTo(from);
  }

  /** Of twins, the last is the one that an earlier call has added. */
  private boolean followLast(Move move) {
    Node node = draft.cursor().node();
    for (int i = node.childCount() - 1; i >= 0; i--) {
      if (move.equals(node.child(i).move)) {
        return draft.cursor().forward(i);
      }
    }
    return false;
  }

  void addEmptyNode() {
    if (draft.start() instanceof Start.Shogi) {
      throw WrongGame.refusal("games with set-up nodes", draft.start());
    }
    openLine();
    draft.addChild(null, null);
  }

  /** Ends a line of shogi, or goes to the same ending if it is there already. */
  void end(Ending ending) {
    for (Node child : openLine().children()) {
      if (child.ending().filter(ending::equals).isPresent()) {
        draft.cursor().goTo(child);
        return;
      }
    }
    draft.addChild(null, ending);
  }

  private Node openLine() {
    Node node = draft.open();
    if (node.isEnding()) {
      throw new IllegalStateException("the line has ended; go back to add a variation");
    }
    return node;
  }
}

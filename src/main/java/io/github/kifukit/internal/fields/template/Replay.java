package io.github.kifukit.internal.fields.template;

import io.github.kifukit.internal.draw.SafeXml;
import io.github.kifukit.internal.write.Views;
import io.jstach.jstache.JStache;
import java.util.Iterator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What a page's script needs to show the board at each node of a game. A node's fields say the
 * same, but no reader sees this, so it can come from a compiled template, which is far quicker.
 */
@JStache(path = "fields/replay")
record Replay(Iterable<Turn> turns) {
  record Turn(
      List<BoardStep.Change> runs,
      String lastMark,
      List<Hands.Drawn> hands,
      @Nullable Hands prisoners) {}

  static SafeXml of(Game game) {
    return new SafeXml(
        out -> {
          Iterator<TemplateNode> steps = game.steps().iterator();
          Replay replay = new Replay(Views.of(steps::hasNext, () -> turnAt(steps.next())));
          new ReplayRenderer(SafeXml.FORMATTER, null).execute(replay, out);
        });
  }

  private static Turn turnAt(TemplateNode step) {
    BoardStep board = step.boardStep();
    return new Turn(
        board.runs(),
        Boards.lastMark(step).map(Place::textOf).orElse(""),
        Hands.drawnAt(step),
        step.game.view.isGo() ? board.hands() : null);
  }
}

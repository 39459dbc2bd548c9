package io.github.kifukit.internal.fields.template;

import io.github.kifukit.internal.draw.SafeXml;
import io.github.kifukit.internal.write.Views;
import io.jstach.jstache.JStache;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * What a page's script needs to show the board at some nodes of a game. A node's fields say the
 * same, but no reader sees this, so it can come from a compiled template, which is far quicker.
 */
@JStache(path = "fields/replay")
record Replay(Iterable<Turn> turns) {
  record Turn(
      List<BoardStep.Change> runs,
      String lastMark,
      List<Hands.Drawn> hands,
      @Nullable Hands prisoners) {}

  /** The first node's line has its whole position, and each other what its node changes. */
  static SafeXml of(List<TemplateNode> nodes) {
    return new SafeXml(
        out -> {
          Iterator<TemplateNode> steps = nodes.iterator();
          Iterable<Turn> turns = Views.of(steps::hasNext, () -> turnAt(steps.next(), nodes.get(0)));
          new ReplayRenderer(SafeXml.FORMATTER, Function.identity())
              .execute(new Replay(turns), out);
        });
  }

  private static Turn turnAt(TemplateNode step, TemplateNode first) {
    BoardStep board = step == first ? BoardStep.settingUp(step) : step.boardStep();
    return new Turn(
        board.runs(),
        Boards.lastMark(step).map(Place::textOf).orElse(""),
        board.drawnHands(step == first ? Optional.empty() : step.color()),
        step.game.view.isGo() ? board.hands() : null);
  }
}

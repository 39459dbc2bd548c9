package io.github.kifukit.internal.fields.template;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import io.github.kifukit.go.BoardSize;
import io.github.kifukit.internal.draw.Drawing;
import io.github.kifukit.internal.draw.Targets;
import io.github.kifukit.internal.draw.Window;
import io.github.kifukit.internal.write.Digits;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * The board at each turn of a {@link Trial}. They differ in few lines, so each line is kept once.
 */
final class TrialPictures {
  final Targets targets;
  private final Map<String, Integer> numbers = new LinkedHashMap<>();
  private final Map<TemplateNode, String> pictures = new HashMap<>();

  /** The first of the steps poses the problem. */
  TrialPictures(List<TemplateNode> steps) {
    Game game = steps.get(0).game;
    Window window = windowFor(steps);
    targets = game.view.isGo() ? Targets.ofGo(window) : Targets.ofShogi(window);
    Drawing drawing = game.drawing.withoutCaption().cropped((usual, used) -> window);
    for (TemplateNode step : steps) {
      String svg = drawing.toSvg(step.cursor()).toString();
      pictures.put(step, svg.lines().map(this::numberOf).collect(joining(" ")));
    }
  }

  /** Returns the lines of all the pictures, in the order of their numbers. */
  String lines() {
    return String.join("\n", numbers.keySet());
  }

  /** Returns the numbers of the lines of a step's picture. */
  String at(TemplateNode step) {
    return requireNonNull(pictures.get(step));
  }

  private String numberOf(String line) {
    Integer known = numbers.putIfAbsent(line, numbers.size());
    return Digits.plain(known != null ? known : numbers.size() - 1);
  }

  /** A shogi piece may be dropped far away, so that board is shown whole. */
  private static Window windowFor(List<TemplateNode> steps) {
    TemplateNode start = steps.get(0);
    if (start.game.view.isShogi()) {
      return Window.whole(Window.SHOGI, start.game.drawing.side());
    }
    BoardSize size = start.cursor().goPosition().size();
    return Window.whole(size, start.game.drawing.side())
        .around(TemplateProblem.usedPoints(start, steps))
        .atLeast(TemplateProblem.LEAST_GO_LINES);
  }
}

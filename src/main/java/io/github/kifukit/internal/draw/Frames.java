package io.github.kifukit.internal.draw;

import io.github.kifukit.go.Point;
import io.github.kifukit.record.Cursor;
import io.github.kifukit.record.Node;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** The pictures of an animation, as SVG. */
public final class Frames {
  private static final int MOST = 2000;

  private Frames() {}

  /** Draws the line from a move, as {@link Cursor#moveNumber} counts, down to the cursor. */
  public static List<String> upTo(Cursor cursor, int firstMove, Drawing drawing) {
    if (firstMove > cursor.moveNumber()) {
      throw new IllegalArgumentException(
          "the animation cannot start at move " + firstMove + " and end at " + cursor.moveNumber());
    }
    Deque<Node> line = new ArrayDeque<>();
    do {
      line.push(cursor.node());
    } while (cursor.back() && cursor.moveNumber() >= firstMove);
    if (line.size() > MOST) {
      throw new IllegalArgumentException(
          "an animation has at most " + MOST + " positions, and this line has " + line.size());
    }
    // A crop has to fit every position, or the board would jump.
    Set<Point> everUsed = new HashSet<>();
    Drawing.Crop noting =
        (usual, used) -> {
          everUsed.addAll(used.get());
          return usual;
        };
    List<String> whole = draw(line, cursor, drawing.cropped(noting));
    return drawing.crop() == Drawing.Crop.NONE
        ? whole
        : draw(
            line,
            cursor,
            drawing.cropped((usual, used) -> drawing.crop().choose(usual, () -> everUsed)));
  }

  private static List<String> draw(Deque<Node> line, Cursor cursor, Drawing drawing) {
    Drawing.Numbering numbering = drawing.numbering();
    boolean isBeforeNumbers = numbering != null && line.contains(numbering.first());
    List<String> frames = new ArrayList<>();
    for (Node node : line) {
      isBeforeNumbers &= numbering != null && node != numbering.first();
      String svg =
          (isBeforeNumbers ? drawing.numbered(null) : drawing).toSvg(cursor.goTo(node)).toString();
      if (frames.isEmpty() || !svg.equals(frames.get(frames.size() - 1))) {
        frames.add(svg);
      }
    }
    return frames;
  }
}

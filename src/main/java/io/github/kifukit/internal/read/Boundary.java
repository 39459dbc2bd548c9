package io.github.kifukit.internal.read;

import io.github.kifukit.internal.decode.ByteWindow;
import io.github.kifukit.internal.decode.Splitter;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Follows the lines of one game, to tell where the next one starts. People paste files together
 * without a separator, and a header after the moves may still belong to them. So such lines are
 * held, until a later one shows whose they are.
 */
public abstract class Boundary {
  private static final int NOWHERE = -1;

  /** What the game's own lines have named: keys of headers, or a word such as "diagram". */
  protected final Set<String> ownSubjects = new HashSet<>(64);

  /** What the lines that are held have named. */
  protected final Set<String> heldSubjects = new HashSet<>();

  private int heldFrom = NOWHERE;
  private @Nullable String declaration;
  private int declaredAt;

  /** Takes a line, and returns whether the next game starts with it or with the held lines. */
  protected abstract boolean startsNextGame(Glimpse line);

  /** Whether the held lines start a game if nothing more can be learnt of them. */
  protected boolean heldLinesAreAGame() {
    return false;
  }

  /**
   * Steps over the lines from an index on that change nothing now, such as moves after a move. They
   * are most of a file, and a look at their first bytes is enough.
   */
  protected int skipRoutine(ByteWindow bytes, int start) {
    return start;
  }

  /** Returns a byte that ends a line, beside a line break, if the line starts with this one. */
  protected int separatorAfter(int firstByte) {
    return '\n';
  }

  protected final boolean isHolding() {
    return heldFrom != NOWHERE;
  }

  /** Holds this line and those after it, unless earlier ones are held already. */
  protected final void hold(Glimpse line) {
    heldFrom = isHolding() ? heldFrom : line.offset();
  }

  /** Holds the lines from an earlier one on, in place of any that are held. */
  protected final void holdFrom(int offset) {
    heldFrom = offset;
  }

  /** Gives the held lines to the current game. */
  protected final void release() {
    if (isHolding()) {
      heldFrom = NOWHERE;
      ownSubjects.addAll(heldSubjects);
      // Clearing a set takes the time of its largest size, but removing from it does not.
      List.copyOf(heldSubjects).forEach(heldSubjects::remove);
    }
  }

  /**
   * Notes what a line names, and returns false if the lines of its group have named that before.
   */
  protected final boolean note(String subject) {
    return (isHolding() ? heldSubjects : ownSubjects).add(subject);
  }

  /** Whether both the game's own lines and the held ones name something. */
  protected final boolean repeats(String subject) {
    return heldSubjects.contains(subject) && ownSubjects.contains(subject);
  }

  /** Returns the word after a keyword such as {@code encoding=}, if it could name an encoding. */
  protected static @Nullable String nameAfter(String keyword, Glimpse line) {
    String text = line.widen().text();
    int at = text.indexOf(keyword);
    return at < 0
        ? null
        : Splitter.nameIn(text.substring(at + keyword.length()).strip().split(" ", 2)[0]);
  }

  /** Notes the encoding that a line declares. The first one counts. */
  protected final void declare(@Nullable String name, Glimpse line) {
    if (declaration == null) {
      declaration = name;
      declaredAt = line.offset();
    }
  }

  final int heldFrom() {
    return heldFrom;
  }

  final @Nullable String declarationBefore(int end) {
    return declaredAt < end ? declaration : null;
  }
}

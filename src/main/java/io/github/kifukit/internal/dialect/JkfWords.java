package io.github.kifukit.internal.dialect;

import io.github.kifukit.game.Color;
import io.github.kifukit.record.Ending;
import io.github.kifukit.shogi.Handicap;
import io.github.kifukit.shogi.Wording;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The words of JKF that it does not share with CSA or KIF. */
public final class JkfWords {
  /** The preset of a position that is given in full. */
  public static final String OTHER_PRESET = "OTHER";

  /** In the order of {@link Handicap}. */
  private static final List<String> PRESETS =
      List.of("HIRATE KY KY_R KA HI HIKY 2 3 4 5 5_L 6 7_L 7_R 8 10".split(" ", -1));

  /** The letters of {@code relative}, in the order of the sides and of the motions. */
  private static final String SIDES = "RLC";

  private static final String MOTIONS = "UMD";

  private static final Set<String> SPECIALS =
      Set.of(
          ("TORYO CHUDAN SENNICHITE TIME_UP ILLEGAL_MOVE +ILLEGAL_ACTION -ILLEGAL_ACTION JISHOGI "
                  + "KACHI HIKIWAKE MATTA TSUMI FUZUMI ERROR")
              .split(" ", -1));

  private static final String NOTE = "*ending=";

  private JkfWords() {}

  public static Wording.@Nullable Side side(String relative) {
    return find(relative, SIDES, Wording.Side.values());
  }

  public static Wording.@Nullable Motion motion(String relative) {
    return find(relative, MOTIONS, Wording.Motion.values());
  }

  private static <T> @Nullable T find(String relative, String letters, T[] meanings) {
    for (int i = 0; i < meanings.length; i++) {
      if (relative.indexOf(letters.charAt(i)) >= 0) {
        return meanings[i];
      }
    }
    return null;
  }

  /** Returns the modifiers of a move as letters, with H for 打. */
  public static String relative(Wording wording) {
    Wording.Side side = wording.side().orElse(null);
    Wording.Motion motion = wording.motion().orElse(null);
    if (side == null && motion == null) {
      return wording.action().orElse(null) == Wording.Action.DROP ? "H" : "";
    }
    return (side == null ? "" : SIDES.substring(side.ordinal(), side.ordinal() + 1))
        + (motion == null ? "" : MOTIONS.charAt(motion.ordinal()));
  }

  public static String preset(Handicap handicap) {
    return PRESETS.get(handicap.ordinal());
  }

  public static Optional<Handicap> handicap(String preset) {
    return Optional.of(PRESETS.indexOf(preset))
        .filter(index -> index >= 0)
        .map(index -> Handicap.values()[index]);
  }

  /**
   * Reads a special, which is a word of CSA. Programs also put KIF's words there, and so did our
   * release 0.1.0.
   */
  public static Ending ending(String special, Color mover) {
    Ending ending = EndingWords.CSA.read(special, mover);
    return ending.kind() == Ending.Kind.OTHER ? EndingWords.KIF.read(special, mover) : ending;
  }

  /** Returns the special of JKF's schema that reads as this ending. */
  public static Optional<String> special(Ending ending, Color mover) {
    return EndingWords.CSA
        .wordFor(ending, mover)
        .or(ending::word)
        .filter(word -> SPECIALS.contains(word) && ending(word, mover).equals(ending));
  }

  /** Returns the nearest special for an ending that has none. A {@link #note} has to follow. */
  public static String standIn(Ending ending) {
    return ending.kind() == Ending.Kind.MAX_MOVES ? "HIKIWAKE" : "CHUDAN";
  }

  /** Returns the comment that, as the first of a special, says exactly how the game ended. */
  public static String note(Ending ending) {
    return NOTE + SgfExtensions.write(ending);
  }

  /** Reads such a comment. */
  public static Optional<Ending> endingIn(String comment) {
    try {
      return comment.startsWith(NOTE)
          ? Optional.of(SgfExtensions.readEnding(comment.substring(NOTE.length())))
          : Optional.empty();
    } catch (IllegalArgumentException onlyText) {
      return Optional.empty();
    }
  }
}

package io.github.kifukit.internal.dialect;

import io.github.kifukit.go.Point;
import io.github.kifukit.internal.dialect.analysis.GoAnalysis;
import io.github.kifukit.record.Field;
import io.github.kifukit.record.Start;

/** Which properties of an SGF root are about the game, and what they mean. */
public final class SgfHeaders {
  public static final HeaderKeys KEYS = new HeaderKeys(Field::sgfKeys);

  public static final int GO = 1;
  public static final int SHOGI = 8;

  private SgfHeaders() {}

  /** Returns the value of GM. */
  public static int gameNumber(Start start) {
    return start instanceof Start.Other other
        ? other.game()
        : start instanceof Start.Shogi ? SHOGI : GO;
  }

  /**
   * Whether a property of the root is about that node. For three ids, the value's shape decides.
   */
  public static boolean isAboutTheNode(String id, String value) {
    return switch (id) {
      case "KO" -> value.isEmpty();
      case "TE" -> value.isEmpty() || value.equals("1") || value.equals("2");
      case "ST" -> Point.parse(value.substring(0, Math.min(2, value.length()))).isPresent();
      // In the root, servers and FF[3] give the overtime with these.
      case "LT", "TC", "OM", "OP", "OV" -> false;
      default ->
          SgfProperties.atNode(id) != null
              || GoAnalysis.isId(id)
              || id.startsWith(SgfExtensions.PREFIX);
    };
  }
}

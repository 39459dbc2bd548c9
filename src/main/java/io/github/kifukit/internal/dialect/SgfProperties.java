package io.github.kifukit.internal.dialect;

import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The properties that FF[1] to FF[4] define for Go: where each belongs, and what it holds. */
public final class SgfProperties {
  /** Where a property belongs. */
  public enum Scope {
    /** In the root alone. */
    ROOT,
    /** In one node of each line, as a rule the root. */
    GAME_INFO,
    /** With a move, and never with set-up. */
    MOVE,
    /** Never with a move. */
    SETUP,
    ANY
  }

  /** What a property holds. */
  public enum ValueType {
    /** An empty value. */
    NONE,
    NUMBER,
    REAL,
    /** 1, or 2 for "very". */
    EMPHASIS,
    COLOR,
    MOVE,
    /** Text of one line. */
    SIMPLE_TEXT,
    TEXT,
    /** One value that may have two parts, either side of a colon. */
    COMPOSED,
    /** A list of points and rectangles. */
    POINTS,
    /** A list of {@code point:point}. */
    SEGMENTS,
    /** A list of {@code point:text}. */
    LABELS;

    /** Whether a property of this type may have several values. */
    public boolean isList() {
      return this == POINTS || this == SEGMENTS || this == LABELS;
    }
  }

  /** What the standard says of one id. */
  public record Definition(Scope scope, ValueType type) {}

  private static final Map<String, Definition> BY_ID = new HashMap<>();

  static {
    define(Scope.ROOT, ValueType.NUMBER, "FF GM ST");
    define(Scope.ROOT, ValueType.SIMPLE_TEXT, "CA");
    define(Scope.ROOT, ValueType.COMPOSED, "AP SZ");
    define(
        Scope.GAME_INFO,
        ValueType.SIMPLE_TEXT,
        "AN BR BT CP DT EV GN ID ON OT PB PC PW RE RO RU SO US WR WT");
    define(Scope.GAME_INFO, ValueType.TEXT, "GC");
    define(Scope.GAME_INFO, ValueType.REAL, "KM TM");
    define(Scope.GAME_INFO, ValueType.NUMBER, "HA BS WS KI");
    define(Scope.MOVE, ValueType.MOVE, "B W");
    define(Scope.MOVE, ValueType.NONE, "KO DO IT");
    define(Scope.MOVE, ValueType.NUMBER, "MN OB OW");
    define(Scope.MOVE, ValueType.REAL, "BL WL");
    define(Scope.MOVE, ValueType.EMPHASIS, "BM TE");
    define(Scope.SETUP, ValueType.POINTS, "AB AW AE");
    define(Scope.SETUP, ValueType.COLOR, "PL");
    define(Scope.ANY, ValueType.TEXT, "C");
    define(Scope.ANY, ValueType.SIMPLE_TEXT, "N");
    define(Scope.ANY, ValueType.NONE, "LT");
    define(Scope.ANY, ValueType.NUMBER, "PM TC OM EL");
    define(Scope.ANY, ValueType.REAL, "V OP OV");
    define(Scope.ANY, ValueType.EMPHASIS, "DM GB GW HO UC CH SI");
    define(Scope.ANY, ValueType.MOVE, "EX");
    define(Scope.ANY, ValueType.COMPOSED, "FG");
    define(Scope.ANY, ValueType.POINTS, "CR MA SL SQ TR TB TW DD VW L M RG SC SE");
    define(Scope.ANY, ValueType.SEGMENTS, "AR LN");
    define(Scope.ANY, ValueType.LABELS, "LB");
  }

  /** The ids of the clocks, with Sekiyou's for the time of a move. */
  public static final Set<String> CLOCKS = Set.of("BL", "WL", "OB", "OW", "TL");

  private SgfProperties() {}

  private static void define(Scope scope, ValueType type, String ids) {
    for (String id : ids.split(" ", -1)) {
      BY_ID.put(id, new Definition(scope, type));
    }
  }

  /** Returns the definition of an id, or null for a program's own. */
  public static @Nullable Definition of(String id) {
    return BY_ID.get(id);
  }

  /** Whether an id is a standard one of a type. */
  public static boolean is(String id, ValueType type) {
    Definition definition = of(id);
    return definition != null && definition.type == type;
  }

  /** Whether an id is a standard one of a scope. */
  public static boolean is(String id, Scope scope) {
    Definition definition = of(id);
    return definition != null && definition.scope == scope;
  }

  /** Whether the values of an id may be anything that a user types, as a program's own may. */
  public static boolean mayHoldText(String id) {
    Definition definition = of(id);
    return switch (definition == null ? ValueType.TEXT : definition.type) {
      case SIMPLE_TEXT, TEXT, COMPOSED, LABELS -> true;
      default -> false;
    };
  }

  /** Whether the standard forbids several values. ST is let off: in Sekiyou it lists star marks. */
  public static boolean takesOneValue(String id) {
    Definition definition = of(id);
    return definition != null && !definition.type.isList() && !id.equals("ST");
  }
}

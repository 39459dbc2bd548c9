package io.github.kifukit.internal.dialect;

import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** What the ids of FF[1] to FF[4] and of Sekiyou mean: where each belongs, and what it holds. */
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
    LABELS,
    /** Sekiyou's list of a symbol and a point, with commas. */
    MARKS;

    /** Whether a property of this type may have several values. */
    public boolean isList() {
      return this == POINTS || this == SEGMENTS || this == LABELS;
    }
  }

  /** What a property tells of. */
  public enum Topic {
    /** What a person thinks of a move or a position. */
    REMARK,
    ANALYSIS,
    CLOCK,
    MARKUP,
    OTHER
  }

  /** What an id means. */
  public record Definition(Scope scope, ValueType type, Topic topic) {}

  private static final Map<String, Definition> STANDARD = new HashMap<>();

  /** The ids that are about one node, Sekiyou's among them. */
  private static final Map<String, Definition> AT_NODE = new HashMap<>();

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
    define(Scope.MOVE, ValueType.NONE, "KO");
    define(Scope.MOVE, ValueType.NUMBER, "MN");
    define(Scope.MOVE, ValueType.NUMBER, Topic.CLOCK, "OB OW");
    define(Scope.MOVE, ValueType.REAL, Topic.CLOCK, "BL WL");
    define(Scope.MOVE, ValueType.NONE, Topic.REMARK, "DO IT");
    define(Scope.MOVE, ValueType.EMPHASIS, Topic.REMARK, "BM TE");
    define(Scope.SETUP, ValueType.POINTS, "AB AW AE");
    define(Scope.SETUP, ValueType.COLOR, "PL");
    define(Scope.ANY, ValueType.NONE, "LT");
    define(Scope.ANY, ValueType.NUMBER, "PM TC OM");
    define(Scope.ANY, ValueType.REAL, "OP OV");
    define(Scope.ANY, ValueType.COMPOSED, "FG");
    define(Scope.ANY, ValueType.TEXT, Topic.REMARK, "C");
    define(Scope.ANY, ValueType.SIMPLE_TEXT, Topic.REMARK, "N");
    define(Scope.ANY, ValueType.EMPHASIS, Topic.REMARK, "DM GB GW HO UC CH SI");
    define(Scope.ANY, ValueType.REAL, Topic.ANALYSIS, "V");
    define(Scope.ANY, ValueType.NUMBER, Topic.ANALYSIS, "EL");
    define(Scope.ANY, ValueType.MOVE, Topic.ANALYSIS, "EX");
    define(Scope.ANY, ValueType.POINTS, Topic.MARKUP, "CR MA SL SQ TR TB TW DD VW L M RG SC SE");
    define(Scope.ANY, ValueType.SEGMENTS, Topic.MARKUP, "AR LN");
    define(Scope.ANY, ValueType.LABELS, Topic.MARKUP, "LB");
    defineSekiyous(ValueType.POINTS, Topic.MARKUP, "LO RT ST");
    defineSekiyous(ValueType.MARKS, Topic.MARKUP, "MK");
    defineSekiyous(ValueType.SIMPLE_TEXT, Topic.CLOCK, "TL");
    defineSekiyous(ValueType.SIMPLE_TEXT, Topic.OTHER, "HL NF");
  }

  private SgfProperties() {}

  private static void define(Scope scope, ValueType type, String ids) {
    define(scope, type, Topic.OTHER, ids);
  }

  private static void define(Scope scope, ValueType type, Topic topic, String ids) {
    Definition definition = new Definition(scope, type, topic);
    for (String id : ids.split(" ", -1)) {
      STANDARD.put(id, definition);
      if (scope != Scope.ROOT && scope != Scope.GAME_INFO) {
        AT_NODE.put(id, definition);
      }
    }
  }

  private static void defineSekiyous(ValueType type, Topic topic, String ids) {
    for (String id : ids.split(" ", -1)) {
      AT_NODE.put(id, new Definition(Scope.ANY, type, topic));
    }
  }

  /** Returns the standard's definition of an id, or null for a program's own. */
  public static @Nullable Definition of(String id) {
    return STANDARD.get(id);
  }

  /** Returns what an id says of its node, in the standard or in Sekiyou; else null. */
  public static @Nullable Definition atNode(String id) {
    return AT_NODE.get(id);
  }

  /** Returns what a property of a node tells of. */
  public static Topic topicOf(String id) {
    Definition definition = atNode(id);
    return definition == null ? Topic.OTHER : definition.topic;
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

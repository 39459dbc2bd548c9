package io.github.kifukit.property;

/** A mark on a point. */
public enum Shape {
  CIRCLE("CR", "○"),
  CROSS("MA", "×"),
  SQUARE("SQ", "□"),
  TRIANGLE("TR", "△"),
  /** "Selected" in FF[4], which leaves the look open; Sekiyou draws a filled square. */
  FILLED_SQUARE("SL", "■"),
  DIAMOND("LO", "◇"),
  INVERTED_TRIANGLE("RT", "▽"),
  STAR("ST", "☆"),
  BLACK_TERRITORY("TB", "▪"),
  WHITE_TERRITORY("TW", "▫");

  private final String id;
  private final String symbol;

  Shape(String id, String symbol) {
    this.id = id;
    this.symbol = symbol;
  }

  /** Returns the id of the property that lists the points with this mark. */
  public String id() {
    return id;
  }

  /** Returns a character that looks like this mark. */
  public String symbol() {
    return symbol;
  }

  /** Whether it says who owns a point, and so may stand there beside another mark. */
  public boolean isTerritory() {
    return this == BLACK_TERRITORY || this == WHITE_TERRITORY;
  }
}

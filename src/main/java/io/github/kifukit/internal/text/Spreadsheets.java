package io.github.kifukit.internal.text;

/** Keeps a spreadsheet from running text as a formula. */
public final class Spreadsheets {
  /** Japanese spreadsheets take the wide signs too. */
  private static final String FORMULA_STARTS = "=+-@＝＋－＠";

  private Spreadsheets() {}

  /** Returns a cell from which removing one leading apostrophe, if any, gives the text. */
  public static String asText(String text) {
    String start = text.stripLeading();
    boolean isFormula = !start.isEmpty() && FORMULA_STARTS.indexOf(start.charAt(0)) >= 0;
    return isFormula || text.startsWith("'") ? "'" + text : text;
  }
}

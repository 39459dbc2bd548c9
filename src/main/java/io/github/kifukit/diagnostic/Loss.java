package io.github.kifukit.diagnostic;

/** Something that a record holds and the format that it was written to, or an edit, cannot keep. */
public enum Loss {
  VARIATIONS("variations"),
  ENDING("the ending"),
  CLOCKS("clocks"),
  FRACTIONS_OF_SECONDS("fractions of seconds"),
  COMMENTS("comments"),
  /** Notes on the file, such as KIF's # lines. Only the kind of file that had them keeps them. */
  FILE_COMMENTS("file comments"),
  /** KI2 writes them, but they read back as comments. */
  EVALUATIONS("evaluations"),
  /** What only the program's own spelling of a search holds, such as the time that it took. */
  ANALYSIS_DETAILS("details of the analysis"),
  /** What only a Go program's own spelling holds, which an edit of the board has to replace. */
  TURNED_ANALYSIS("a program's details of analysis once the game is turned or swapped"),
  BOOKMARKS("bookmarks"),
  PROPERTIES("SGF properties"),
  HEADERS("headers"),
  /** The text is kept, with its outer blanks removed or a note's lines as separate headers. */
  HEADER_LAYOUT("blanks or line breaks in headers"),
  MOVE_NUMBER("the number of the first move"),
  /** The encoding lacks them, so they are written as ▲ and △. */
  SIDE_MARKS("☗ and ☖ (written as ▲ and △)");

  private final String description;

  Loss(String description) {
    this.description = description;
  }

  /** Returns a few words for a message, such as "fractions of seconds". */
  @Override
  public String toString() {
    return description;
  }
}

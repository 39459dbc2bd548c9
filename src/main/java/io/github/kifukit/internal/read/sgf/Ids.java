package io.github.kifukit.internal.read.sgf;

import io.github.kifukit.internal.antlr.Characters;
import io.github.kifukit.property.Property;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** The ids of properties, in their standard spelling. */
final class Ids {
  private static final int LETTERS = 26;

  /** The ids of one or two capitals. Filled on demand; a race only makes an equal twin. */
  private static final @Nullable String[] SHARED = new String[LETTERS * (LETTERS + 1)];

  private Ids() {}

  /** Returns the id that is written between two offsets. Nodes share the usual ones. */
  static String at(Characters text, int start, int end) {
    int first = text.charAt(start) - 'A';
    int second = end - start == 1 ? LETTERS : capital(text.charAt(start + 1));
    if (end - start > 2 || first >= LETTERS || second < 0) {
      return standard(text.text(start, end));
    }
    String id = SHARED[second * LETTERS + first];
    if (id == null) {
      id = text.text(start, end).intern();
      SHARED[second * LETTERS + first] = id;
    }
    return id;
  }

  /** Returns B or W, for the text of a move. */
  static String ofMove(String move) {
    int end = 0;
    while (Character.isLetter(move.charAt(end))) {
      end++;
    }
    return standard(move.substring(0, end));
  }

  private static int capital(char letter) {
    return letter >= 'A' && letter <= 'Z' ? letter - 'A' : -1;
  }

  /** Drops the small letters that FF[1] to FF[3] allow: CoPyright is CP. */
  private static String standard(String written) {
    String capitals = withoutSmallLetters(written);
    return Property.isId(capitals) ? capitals : written.toUpperCase(Locale.ROOT);
  }

  /** Whether an id can only be read by taking its small letters for capitals. */
  static boolean lacksCapitals(Characters text, int start, int end) {
    return text.charAt(start) > 'Z' && !Property.isId(withoutSmallLetters(text.text(start, end)));
  }

  private static String withoutSmallLetters(String written) {
    StringBuilder rest = new StringBuilder();
    for (int i = 0; i < written.length(); i++) {
      if (!Character.isLowerCase(written.charAt(i))) {
        rest.append(written.charAt(i));
      }
    }
    return rest.toString();
  }

  static boolean isMove(String id) {
    return id.equals("B") || id.equals("W");
  }
}

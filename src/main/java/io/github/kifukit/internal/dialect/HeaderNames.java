package io.github.kifukit.internal.dialect;

import io.github.kifukit.record.Field;
import io.github.kifukit.record.Header;
import java.util.List;
import java.util.Locale;
import java.util.function.Predicate;

/** What users call a header: by its meaning, or by its key in any format. */
public final class HeaderNames {
  private HeaderNames() {}

  /** Returns the field for a name such as black-rank, BR or 先手段級; else {@link Field#OTHER}. */
  public static Field fieldOf(String name) {
    String constant = name.toUpperCase(Locale.ROOT).replace('-', '_');
    for (Field field : Field.values()) {
      if (field.name().equals(constant) && field != Field.FILE) {
        return field;
      }
    }
    for (HeaderKeys keys : List.of(SgfHeaders.KEYS, KifHeaders.KEYS, CsaWords.KEYS)) {
      if (keys.fieldOf(name) != Field.OTHER) {
        return keys.fieldOf(name);
      }
    }
    return constant.equals("DATE") ? Field.START_DATE : Field.OTHER;
  }

  /** Returns a test for the headers that a name stands for. */
  public static Predicate<Header> named(String name) {
    Field field = fieldOf(name);
    boolean isTyped = field != Field.OTHER && field != Field.FILE;
    return header -> header.key().equals(name) || (isTyped && header.field() == field);
  }
}

package io.github.kifukit.internal.read.sgf;

import java.util.List;

/** A property as it stands in the file, with its values as plain text. */
final class WrittenProperty implements Item {
  final String id;
  final List<String> values;
  final int offset;

  /** Where its last value ends. A move does not know. */
  int end;

  WrittenProperty(String id, List<String> values, int offset) {
    this.id = id;
    this.values = values;
    this.offset = offset;
  }

  String first() {
    return values.get(0);
  }

  boolean isSingle() {
    return values.size() == 1;
  }
}

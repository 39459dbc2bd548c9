package io.github.kifukit.read.sgf;

import java.util.ArrayList;
import java.util.List;

/** A property of a draft, with all its values: those of an id that stands twice are merged. */
final class Entry {
  final String id;
  final int offset;

  /** Immutable while there is only one, as is usual, so that the record can share it. */
  private List<String> values = List.of();

  Entry(String id, int offset) {
    this.id = id;
    this.offset = offset;
  }

  List<String> values() {
    return values;
  }

  String first() {
    return values.get(0);
  }

  boolean isSingle() {
    return values.size() == 1;
  }

  void add(String value) {
    if (values.isEmpty()) {
      values = List.of(value);
    } else {
      changeable().add(value);
    }
  }

  void replaceLast(String value) {
    changeable().set(values.size() - 1, value);
  }

  private List<String> changeable() {
    if (!(values instanceof ArrayList)) {
      values = new ArrayList<>(values);
    }
    return values;
  }
}

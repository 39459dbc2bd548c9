package io.github.kifukit.read.sgf;

import io.github.kifukit.game.Color;
import io.github.kifukit.record.Node;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A node as the file has it. Properties may still arrive after a variation has closed. */
final class Draft {
  /** A property with all its values: those of an id that stands twice are merged. */
  record Entry(String id, List<String> values, int offset) {}

  final int offset;

  /** The move of a node that began as one token, such as {@code ;B[pd]}. */
  final @Nullable Color quickColor;

  final char quickColumn;
  final char quickRow;

  private @Nullable Map<String, Entry> entries;

  /** The node that was made of this draft. */
  @Nullable Node node;

  /** How many open variations branch off here. */
  int openBranches;

  /** Whether a variation that branches off here has closed. */
  boolean interrupted;

  Draft(int offset) {
    this(offset, null, ' ', ' ');
  }

  Draft(int offset, @Nullable Color color, char column, char row) {
    this.offset = offset;
    quickColor = color;
    quickColumn = column;
    quickRow = row;
  }

  /** Whether the node is its one-token move and nothing else. */
  boolean isPlain() {
    return entries == null;
  }

  /** Returns the properties by id, in file order. */
  Map<String, Entry> entries() {
    if (entries == null) {
      entries = new LinkedHashMap<>();
      if (quickColor != null) {
        values(quickColor.letter(), offset + 1).add(new String(new char[] {quickColumn, quickRow}));
      }
    }
    return entries;
  }

  /** Returns the list that a property's values are added to. */
  List<String> values(String id, int at) {
    return entries().computeIfAbsent(id, unused -> new Entry(id, new ArrayList<>(1), at)).values;
  }

  Optional<String> first(String id) {
    Entry entry = entries().get(id);
    return entry == null ? Optional.empty() : Optional.of(entry.values.get(0));
  }

  /** Returns B or W, whichever stands first. */
  @Nullable Entry move() {
    for (Entry entry : entries().values()) {
      if (isMove(entry.id)) {
        return entry;
      }
    }
    return null;
  }

  static boolean isMove(String id) {
    return id.equals("B") || id.equals("W");
  }

  void absorb(Draft other) {
    other.entries().values().forEach(entry -> values(entry.id, entry.offset).addAll(entry.values));
  }
}

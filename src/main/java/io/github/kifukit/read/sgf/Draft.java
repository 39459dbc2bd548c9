package io.github.kifukit.read.sgf;

import io.github.kifukit.game.Color;
import io.github.kifukit.record.Node;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A node as the file has it. Properties may still arrive after a variation has closed. */
final class Draft {
  final int offset;

  /**
   * The side of a move that came as one token with its node, such as {@code ;B[pd]}. It becomes an
   * entry, and this null, only if something asks for it as one.
   */
  @Nullable Color quickColor;

  char quickColumn;
  char quickRow;
  private @Nullable Map<String, Entry> entries;

  /** The node that was made of this draft. */
  @Nullable Node node;

  /** How many open variations branch off here. */
  int openBranches;

  /** Whether a variation that branches off here has closed. */
  boolean interrupted;

  Draft(int offset) {
    this.offset = offset;
  }

  /** Whether the node has nothing beside its one-token move. */
  boolean isPlain() {
    return entries == null;
  }

  /** Returns the properties by id, in file order. */
  Map<String, Entry> entries() {
    if (entries == null) {
      entries = new LinkedHashMap<>();
    }
    return entries;
  }

  /** Returns the entry that a property's values are added to. */
  Entry entry(String id, int at) {
    if (quickColor != null && isMove(id)) {
      spellOutMove(quickColor);
    }
    Entry entry = entries().get(id);
    if (entry == null) {
      entry = new Entry(id, at);
      entries().put(id, entry);
    }
    return entry;
  }

  private void spellOutMove(Color color) {
    Map<String, Entry> later = entries();
    quickColor = null;
    entries = null;
    entry(color.letter(), offset + 1).add(new String(new char[] {quickColumn, quickRow}));
    entries().putAll(later);
  }

  Optional<String> first(String id) {
    return Optional.ofNullable(entries().get(id)).map(Entry::first);
  }

  /** Returns B or W, whichever stands first. */
  @Nullable Entry move() {
    if (quickColor != null) {
      spellOutMove(quickColor);
    }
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
    for (Entry entry : other.entries().values()) {
      entry.values().forEach(entry(entry.id, entry.offset)::add);
    }
  }
}

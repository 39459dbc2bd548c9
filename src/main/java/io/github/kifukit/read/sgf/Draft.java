package io.github.kifukit.read.sgf;

import io.github.kifukit.game.Color;
import io.github.kifukit.record.Node;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** A node as the file has it. Properties may still arrive after a variation has closed. */
final class Draft {
  /** Up to this many entries, a search is cheaper than a map. */
  private static final int FEW = 32;

  final int offset;

  /**
   * The side of a move that came as one token with its node, such as {@code ;B[pd]}. It becomes an
   * entry, and this null, only if something asks for it as one.
   */
  @Nullable Color quickColor;

  char quickColumn;
  char quickRow;
  private @Nullable List<Entry> entries;

  /** The entries by id, while there are more than a few and only new ones come. */
  private @Nullable Map<String, Entry> index;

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

  /** Returns the properties in file order. */
  List<Entry> entries() {
    if (entries == null) {
      entries = new ArrayList<>(4);
    }
    return entries;
  }

  /** Returns the entry that a property's values are added to. */
  Entry entry(String id, int at) {
    if (isMove(id)) {
      spellOutMove();
    }
    Entry entry = find(id);
    if (entry == null) {
      entry = new Entry(id, at);
      entries().add(entry);
      if (index != null) {
        index.put(id, entry);
      } else if (entries().size() > FEW) {
        index = entries().stream().collect(Collectors.toMap(each -> each.id, each -> each));
      }
    }
    return entry;
  }

  @Nullable Entry find(String id) {
    if (index != null) {
      return index.get(id);
    }
    for (int i = 0; entries != null && i < entries.size(); i++) {
      if (entries.get(i).id.hashCode() == id.hashCode() && entries.get(i).id.equals(id)) {
        return entries.get(i);
      }
    }
    return null;
  }

  boolean has(String id) {
    return find(id) != null;
  }

  /** Removes all entries, and returns them. */
  List<Entry> takeAll() {
    List<Entry> all = entries();
    entries = new ArrayList<>(4);
    index = null;
    return all;
  }

  /** Removes an entry, and returns it. */
  @Nullable Entry take(String id) {
    Entry entry = find(id);
    if (entry != null) {
      entries().remove(entry);
      index = null;
    }
    return entry;
  }

  private void spellOutMove() {
    if (quickColor != null) {
      Entry move = new Entry(quickColor.letter(), offset + 1);
      move.add(new String(new char[] {quickColumn, quickRow}));
      entries().add(0, move);
      quickColor = null;
      index = null;
    }
  }

  Optional<String> first(String id) {
    return Optional.ofNullable(find(id)).map(Entry::first);
  }

  /** Returns B or W, whichever stands first. */
  @Nullable Entry move() {
    spellOutMove();
    for (Entry entry : entries()) {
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
    for (Entry entry : other.entries()) {
      entry.values().forEach(entry(entry.id, entry.offset)::add);
    }
  }
}

package io.github.kifukit.internal.read.sgf;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A node as it stands in the file. */
final class SgfNode implements Item {
  /** Up to this many properties, a search for a repeated id is cheaper than a map. */
  private static final int FEW = 32;

  int offset;

  /** The first B or W. */
  @Nullable SgfMove move;

  int moveOffset;

  boolean hasSeveralMoves;

  /** All other properties in file order, further moves included; null if there are none. */
  private @Nullable List<WrittenProperty> others;

  SgfNode(int offset) {
    this.offset = offset;
  }

  /** Makes a node of a move with one value. */
  SgfNode(int offset, SgfMove move, int moveOffset) {
    this.offset = offset;
    this.move = move;
    this.moveOffset = moveOffset;
  }

  void addMove(SgfMove written, int at) {
    hasSeveralMoves |= move != null || written.values().size() > 1;
    if (move == null) {
      move = written;
      moveOffset = at;
    } else {
      add(written.asProperty(at));
    }
  }

  /** Takes over the move of another node. */
  void takeMoveOf(SgfNode other) {
    move = other.move;
    moveOffset = other.moveOffset;
    hasSeveralMoves = other.hasSeveralMoves;
  }

  void add(WrittenProperty entry) {
    if (others == null) {
      others = new ArrayList<>(4);
    }
    others.add(entry);
  }

  boolean isMoveAlone() {
    return others == null && !hasSeveralMoves;
  }

  boolean hasProperties() {
    return others != null;
  }

  /** Returns all but the move. An id may stand more than once. */
  List<WrittenProperty> properties() {
    return others == null ? List.of() : others;
  }

  /** Returns the first property with an id. */
  @Nullable WrittenProperty find(String id) {
    for (int i = 0; others != null && i < others.size(); i++) {
      if (others.get(i).id.equals(id)) {
        return others.get(i);
      }
    }
    return null;
  }

  /** Returns the properties with each id once, where it stood first, with all its values. */
  List<WrittenProperty> merged(boolean withMove) {
    List<WrittenProperty> all = properties();
    if (withMove && move != null) {
      all = new ArrayList<>(all);
      all.add(0, move.asProperty(moveOffset));
    }
    if (!mayRepeatAnId(all)) {
      return all;
    }
    Map<String, WrittenProperty> byId = new LinkedHashMap<>();
    for (WrittenProperty entry : all) {
      WrittenProperty joined =
          byId.computeIfAbsent(
              entry.id, id -> new WrittenProperty(id, new ArrayList<>(), entry.offset));
      joined.values.addAll(entry.values);
      joined.end = entry.end;
    }
    return List.copyOf(byId.values());
  }

  private static boolean mayRepeatAnId(List<WrittenProperty> entries) {
    for (int i = 1; i < entries.size() && i < FEW; i++) {
      for (int earlier = 0; earlier < i; earlier++) {
        if (entries.get(earlier).id.hashCode() == entries.get(i).id.hashCode()) {
          return true;
        }
      }
    }
    return entries.size() > FEW;
  }
}

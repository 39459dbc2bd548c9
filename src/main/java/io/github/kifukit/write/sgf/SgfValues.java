package io.github.kifukit.write.sgf;

import io.github.kifukit.game.Move;
import io.github.kifukit.property.Property;
import io.github.kifukit.record.Comment;
import io.github.kifukit.record.GameRecord;
import io.github.kifukit.record.Node;
import io.github.kifukit.shogi.ShogiMove;
import io.github.kifukit.vocabulary.SgfExtensions;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * The properties that SGF has for one node, as a run of ids and plain values. One instance serves
 * node after node.
 */
public final class SgfValues {
  /** The id of a value that is not the first of its property. */
  private static final String SAME_ID = "";

  private String[] ids = new String[32];
  private String[] values = new String[32];
  private int size;
  private String lastId = SAME_ID;

  /** Returns all properties of a node by id; the root's include the headers. */
  public static Map<String, List<String>> of(GameRecord record, Node node) {
    SgfValues all = new SgfValues();
    if (node == record.root()) {
      SgfRoot.addHeaders(record, null, all);
    }
    all.addMove(node);
    all.addAnnotations(node);
    Map<String, List<String>> byId = new LinkedHashMap<>();
    List<String> current = new ArrayList<>();
    for (int i = 0; i < all.size; i++) {
      current =
          all.ids[i].isEmpty()
              ? current
              : byId.computeIfAbsent(all.ids[i], id -> new ArrayList<>());
      current.add(all.values[i]);
    }
    return byId;
  }

  String lastId() {
    return lastId;
  }

  int size() {
    return size;
  }

  String id(int index) {
    return ids[index];
  }

  String value(int index) {
    return values[index];
  }

  void clear() {
    size = 0;
    lastId = SAME_ID;
  }

  void add(String id, String value) {
    if (size == ids.length) {
      ids = Arrays.copyOf(ids, 2 * size);
      values = Arrays.copyOf(values, 2 * size);
    }
    // Strings keep their hashes, so nearly all ids are told apart without being compared.
    ids[size] = id.hashCode() == lastId.hashCode() && id.equals(lastId) ? SAME_ID : id;
    lastId = id;
    values[size++] = value;
  }

  /** A move or a comment that is among the properties was written in a way of its own. */
  static boolean spellsOut(Node node, String letter) {
    List<Property> properties = node.properties();
    for (int i = 0; i < properties.size(); i++) {
      if (properties.get(i).id().length() == 1 && properties.get(i).id().equals(letter)) {
        return true;
      }
    }
    return false;
  }

  void addMove(Node node) {
    Move move = node.moveOrNull();
    if (move instanceof ShogiMove shogi) {
      add(move.color().letter(), SgfExtensions.write(shogi));
    } else if (move == null) {
      node.ending().ifPresent(ending -> add(SgfExtensions.ENDING, SgfExtensions.write(ending)));
    } else if (!spellsOut(node, move.color().letter())) {
      add(
          move.color().letter(),
          move.notation().substring("B[".length(), move.notation().length() - 1));
    }
  }

  void addAnnotations(Node node) {
    List<Property> properties = node.properties();
    for (int i = 0; i < properties.size(); i++) {
      addAll(properties.get(i).id(), properties.get(i).values());
    }
    if (node.millis() != Node.NO_TIME) {
      addTime(node);
    }
    if (node.evaluation().isPresent()) {
      add(SgfExtensions.EVALUATION, node.evaluation().get().toString());
    }
    addAll(SgfExtensions.BOOKMARKS, node.bookmarks());
    if (node.comment().isPresent()) {
      addComment(node.comment().get(), node);
    }
  }

  private void addTime(Node node) {
    if (node.properties().isEmpty() || !node.time().equals(node.clocks().used())) {
      add(SgfExtensions.TIME, String.valueOf(node.millis()));
    }
  }

  private void addComment(Comment comment, Node node) {
    List<Comment.Line> lines = comment.hasAnalysis() ? comment.lines() : List.of();
    for (int i = 0; i < lines.size(); i++) {
      if (lines.get(i).analysis()) {
        add(SgfExtensions.ANALYSIS, String.valueOf(i));
      }
    }
    if (!spellsOut(node, "C")) {
      add("C", comment.text());
    }
  }

  void addAll(String id, List<String> all) {
    for (int i = 0; i < all.size(); i++) {
      add(id, all.get(i));
    }
  }
}

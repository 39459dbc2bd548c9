package io.github.kifukit.internal.write.sgf;

import io.github.kifukit.game.Move;
import io.github.kifukit.game.PlainMove;
import io.github.kifukit.go.GoMove;
import io.github.kifukit.go.Point;
import io.github.kifukit.internal.dialect.SgfExtensions;
import io.github.kifukit.property.Property;
import io.github.kifukit.record.Comment;
import io.github.kifukit.record.GameRecord;
import io.github.kifukit.record.Node;
import io.github.kifukit.shogi.ShogiMove;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;

/**
 * All that a node holds, as SGF has it, with nothing escaped yet. The move and the comment stand
 * apart, so that most nodes need no list of properties but the one they have.
 *
 * @param goMove comes first; any other kind of move is among the properties
 * @param comment comes last
 */
public record SgfNode(
    @Nullable GoMove goMove, List<Property> properties, @Nullable String comment) {

  static SgfNode of(Node node) {
    // A move or a comment that the file wrote in a way of its own is among the node's properties.
    Move played = node.move().orElse(null);
    Move move = played == null || spells(node, played.color().letter()) ? null : played;
    Comment text = node.comment().orElse(null);
    GoMove goMove = move instanceof GoMove go ? go : null;
    Move other = goMove == null ? move : null;
    return new SgfNode(
        goMove,
        other != null || holdsMore(node, text) ? extended(node, other) : node.properties(),
        text == null || spells(node, "C") ? null : text.text());
  }

  private static boolean spells(Node node, String id) {
    return !Property.valuesOf(node.properties(), id).isEmpty();
  }

  private static boolean holdsMore(Node node, @Nullable Comment comment) {
    return node.ending().isPresent()
        || node.time().isPresent()
        || node.evaluation().isPresent()
        || !node.bookmarks().isEmpty()
        || (comment != null && comment.hasAnalysis());
  }

  /** Returns all values of a node by id; the root's include the headers. */
  public static Map<String, List<String>> valuesById(GameRecord record, Node node) {
    Map<String, List<String>> all = new LinkedHashMap<>();
    BiConsumer<String, String> add =
        (id, value) -> all.computeIfAbsent(id, unused -> new ArrayList<>()).add(value);
    if (node == record.root()) {
      SgfRoot.of(record, null).forEach(header -> add.accept(header.key(), header.value()));
    }
    SgfNode sgf = of(node);
    if (sgf.goMove != null) {
      add.accept(sgf.goMove.color().letter(), valueOf(sgf.goMove));
    }
    for (Property property : sgf.properties) {
      property.values().forEach(value -> add.accept(property.id(), value));
    }
    if (sgf.comment != null) {
      add.accept("C", sgf.comment);
    }
    return all;
  }

  /** Adds what a record keeps outside the properties. What SGF has no id for gets a private one. */
  private static List<Property> extended(Node node, @Nullable Move move) {
    List<Property> all = new ArrayList<>();
    if (move != null) {
      all.add(Property.of(move.color().letter(), valueOf(move)));
    }
    if (node.ending().isPresent()) {
      all.add(Property.of(SgfExtensions.ENDING, SgfExtensions.write(node.ending().get())));
    }
    all.addAll(node.properties());
    if (node.time().isPresent()
        && (node.properties().isEmpty() || !node.time().equals(node.clocks().used()))) {
      all.add(Property.of(SgfExtensions.TIME, String.valueOf(node.time().get().toMillis())));
    }
    if (node.evaluation().isPresent()) {
      all.add(Property.of(SgfExtensions.EVALUATION, node.evaluation().get().toString()));
    }
    if (!node.bookmarks().isEmpty()) {
      all.add(new Property(SgfExtensions.BOOKMARKS, node.bookmarks()));
    }
    Comment comment = node.comment().orElse(null);
    if (comment != null && comment.hasAnalysis()) {
      all.add(new Property(SgfExtensions.ANALYSIS, SgfExtensions.analysisLines(comment)));
    }
    return List.copyOf(all);
  }

  private static String valueOf(Move move) {
    if (move instanceof GoMove go) {
      return go.point().map(Point::toString).orElse("");
    }
    return move instanceof ShogiMove shogi
        ? SgfExtensions.write(shogi)
        : ((PlainMove) move).value();
  }
}

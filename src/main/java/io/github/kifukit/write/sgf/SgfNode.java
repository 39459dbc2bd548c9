package io.github.kifukit.write.sgf;

import io.github.kifukit.game.Move;
import io.github.kifukit.game.PlainMove;
import io.github.kifukit.go.GoMove;
import io.github.kifukit.go.Point;
import io.github.kifukit.property.Property;
import io.github.kifukit.record.Comment;
import io.github.kifukit.record.GameRecord;
import io.github.kifukit.record.Node;
import io.github.kifukit.shogi.ShogiMove;
import io.github.kifukit.vocabulary.SgfExtensions;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;

/** What SGF has for one node, as plain text. One instance serves node after node. */
public final class SgfNode {
  /** A move of Go in its notation, which is SGF as it stands. Any other is among the properties. */
  String goMove = "";

  List<Property> properties = List.of();
  @Nullable String comment;

  SgfNode() {}

  /** Returns all values of a node by id; the root's include the headers. */
  public static Map<String, List<String>> valuesById(GameRecord record, Node node) {
    Map<String, List<String>> all = new LinkedHashMap<>();
    BiConsumer<String, String> add =
        (id, value) -> all.computeIfAbsent(id, unused -> new ArrayList<>()).add(value);
    if (node == record.root()) {
      SgfRoot.of(record, null).forEach(header -> add.accept(header.key(), header.value()));
    }
    SgfNode sgf = new SgfNode();
    sgf.describe(node);
    if (!sgf.goMove.isEmpty()) {
      GoMove move = node.goMove().orElseThrow();
      add.accept(move.color().letter(), move.point().map(Point::toString).orElse(""));
    }
    sgf.properties.forEach(
        property -> property.values().forEach(value -> add.accept(property.id(), value)));
    if (sgf.comment != null) {
      add.accept("C", sgf.comment);
    }
    return all;
  }

  void describe(Node node) {
    Move move = node.moveOrNull();
    Comment text = node.comment().orElse(null);
    boolean spellsComment = false;
    // A move or a comment that is among the node's properties was written in a way of its own.
    for (int i = 0; i < node.properties().size(); i++) {
      String id = node.properties().get(i).id();
      if (id.length() == 1) {
        move = move != null && id.equals(move.color().letter()) ? null : move;
        spellsComment |= id.equals("C");
      }
    }
    comment = text == null || spellsComment ? null : text.text();
    goMove = move instanceof GoMove go ? go.notation() : "";
    boolean needsMore =
        (move != null && goMove.isEmpty())
            || node.ending().isPresent()
            || node.millis() != Node.NO_TIME
            || node.evaluation().isPresent()
            || !node.bookmarks().isEmpty()
            || (text != null && text.hasAnalysis());
    properties = needsMore ? extended(node, move) : node.properties();
  }

  /**
   * Adds what a record keeps outside the properties, much of which SGF has only private ids for.
   */
  private static List<Property> extended(Node node, @Nullable Move move) {
    List<Property> all = new ArrayList<>();
    if (move instanceof ShogiMove shogi) {
      all.add(Property.of(move.color().letter(), SgfExtensions.write(shogi)));
    } else if (move instanceof PlainMove plain) {
      all.add(Property.of(move.color().letter(), plain.value()));
    }
    node.ending()
        .ifPresent(
            ending -> all.add(Property.of(SgfExtensions.ENDING, SgfExtensions.write(ending))));
    all.addAll(node.properties());
    if (node.millis() != Node.NO_TIME
        && (node.properties().isEmpty() || !node.time().equals(node.clocks().used()))) {
      all.add(Property.of(SgfExtensions.TIME, String.valueOf(node.millis())));
    }
    node.evaluation()
        .ifPresent(value -> all.add(Property.of(SgfExtensions.EVALUATION, value.toString())));
    if (!node.bookmarks().isEmpty()) {
      all.add(new Property(SgfExtensions.BOOKMARKS, node.bookmarks()));
    }
    node.comment()
        .filter(Comment::hasAnalysis)
        .ifPresent(
            text ->
                all.add(new Property(SgfExtensions.ANALYSIS, SgfExtensions.analysisLines(text))));
    return List.copyOf(all);
  }
}

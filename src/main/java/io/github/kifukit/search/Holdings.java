package io.github.kifukit.search;

import io.github.kifukit.edit.Edit;
import io.github.kifukit.game.Move;
import io.github.kifukit.go.Symmetry;
import io.github.kifukit.internal.dialect.FileComments;
import io.github.kifukit.internal.dialect.SgfProperties;
import io.github.kifukit.internal.dialect.SgfProperties.ValueType;
import io.github.kifukit.internal.property.PropertyLists;
import io.github.kifukit.internal.property.Stones;
import io.github.kifukit.property.Property;
import io.github.kifukit.record.GameRecord;
import io.github.kifukit.record.Header;
import io.github.kifukit.record.Node;
import io.github.kifukit.record.Start;
import io.github.kifukit.record.Walk;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.LongStream;

/**
 * What a game's tree holds beyond its start and main line. Each comment, time, move of a variation
 * or value of a property is a 64-bit hash of itself and its place in the tree.
 */
final class Holdings {
  /** More of one kind, such as a time for each move, are remembered only as a whole. */
  private static final int MOST_OF_A_KIND = 64;

  private static final long[] NONE = {};

  private final Map<String, LongStream.Builder> byKind = new HashMap<>();
  private final Start start;
  private final Symmetry symmetry;
  private int count;

  /** Takes stock of a game as it would be after a symmetry, which outside Go is the identity. */
  Holdings(GameRecord game, Symmetry symmetry) {
    this.start = game.start();
    this.symmetry = symmetry;
    if (!isBare(game)) {
      addTree(game);
    }
    for (Header header : game.info().headers()) {
      // Those before the first move are a program's banner or repeat the headers.
      FileComments.placeOf(header)
          .filter(place -> place > 0)
          .ifPresent(place -> add("remark", place, header.value()));
    }
  }

  int count() {
    return count;
  }

  /** Returns the hashes, sorted. It can be asked only once. */
  long[] hashes() {
    if (byKind.isEmpty()) {
      return NONE;
    }
    LongStream.Builder all = LongStream.builder();
    for (LongStream.Builder kind : byKind.values()) {
      long[] hashes = kind.build().toArray();
      if (hashes.length > MOST_OF_A_KIND) {
        all.add(Arrays.stream(hashes).sum());
      } else {
        Arrays.stream(hashes).forEach(all);
      }
    }
    return all.build().sorted().toArray();
  }

  private static boolean isBare(GameRecord game) {
    Node node = game.root();
    while (node.childCount() == 1 && !node.isAnnotated() && node.time().isEmpty()) {
      node = node.child(0);
    }
    return node.childCount() == 0
        && !node.isAnnotated()
        && node.time().isEmpty()
        && node.ending().isEmpty();
  }

  private void addTree(GameRecord game) {
    Walk turnedWalk = withPointsTurned(game).walk();
    Deque<Long> places = new ArrayDeque<>(List.of(0L));
    boolean isStart = true;
    for (Walk walk = game.walk(); walk.step(); ) {
      if (!walk.isEntering()) {
        places.pop();
        continue;
      }
      Node node = walk.node();
      List<Property> turned = turnedWalk.next().properties();
      long place = places.getFirst();
      // The fingerprint has the stones of the start, however they are spread over nodes.
      isStart &= node.move().isEmpty() && Property.valuesOf(turned, "AE").isEmpty();
      if (!isStart && Stones.hasSetup(turned)) {
        place = hash(place, Stones.spelled(turned));
        add("set-up", place, "");
      }
      Move move = node.move().orElse(null);
      if (move != null && walk.isOnMainLine()) {
        place = mix(place + 1);
      } else if (move != null) {
        place = hash(place, Fingerprint.turned(move, symmetry, start).notation());
        add("variation", place, "");
      }
      addAnnotations(node, place);
      for (Property property : node.properties()) {
        if (!Stones.isSetup(property) && !PropertyLists.isMoveOrComment(property.id())) {
          addProperty(property, turned, place);
        }
      }
      isStart &= node.childCount() == 1;
      places.push(place);
    }
  }

  private void addAnnotations(Node node, long place) {
    node.ending().ifPresent(ending -> add("ending", place, ending.toString()));
    node.time()
        .filter(time -> !time.isZero())
        .ifPresent(time -> add("time", place, Long.toString(time.toMillis())));
    node.comment()
        .filter(comment -> !comment.text().isBlank())
        .ifPresent(comment -> add("comment", place, comment.text().strip()));
    node.evaluation().ifPresent(value -> add("evaluation", place, value.toString()));
    node.bookmarks().forEach(name -> add("bookmark", place, name));
  }

  /** A program's own property may name points, so it is equal only in the same orientation. */
  private void addProperty(Property property, List<Property> turned, long place) {
    String id = property.id();
    if (listsPoints(property)) {
      Property.valuesOf(turned, id).forEach(value -> add(id, place, value));
    } else {
      long hash = SgfProperties.of(id) == null ? mix(place + symmetry.ordinal()) : place;
      for (String value : property.values()) {
        hash = hash(hash, value);
      }
      add(id, hash, "");
    }
  }

  private GameRecord withPointsTurned(GameRecord game) {
    if (symmetry == Symmetry.IDENTITY
        || game.nodes()
            .noneMatch(node -> node.properties().stream().anyMatch(Holdings::listsPoints))) {
      return game;
    }
    // The rest is left behind, since analysis is dear to turn.
    GameRecord points =
        game.map(
            walk ->
                walk.node()
                    .content()
                    .withProperties(
                        walk.node().properties().stream().filter(Holdings::listsPoints).toList()));
    return Edit.turn(symmetry).apply(points);
  }

  private static boolean listsPoints(Property property) {
    SgfProperties.Definition definition = SgfProperties.of(property.id());
    return definition != null
        && (definition.type().isList() || definition.type() == ValueType.MOVE);
  }

  private void add(String kind, long place, String text) {
    byKind.computeIfAbsent(kind, unused -> LongStream.builder()).add(hash(hash(place, kind), text));
    count++;
  }

  private static long hash(long seed, String text) {
    long hash = mix(seed + text.length());
    for (int i = 0; i < text.length(); i++) {
      hash = mix(hash + text.charAt(i));
    }
    return hash;
  }

  /** Spreads each bit over all, and never gives two values the same result. */
  private static long mix(long value) {
    long spread = (value ^ (value >>> 32)) * 0x9E3779B97F4A7C15L + 1;
    return (spread ^ (spread >>> 29)) * 0xBF58476D1CE4E5B9L;
  }
}

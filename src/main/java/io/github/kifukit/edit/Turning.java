package io.github.kifukit.edit;

import static java.util.stream.Collectors.joining;

import io.github.kifukit.game.Analysis;
import io.github.kifukit.go.BoardSize;
import io.github.kifukit.go.GoMove;
import io.github.kifukit.go.Point;
import io.github.kifukit.go.Rectangle;
import io.github.kifukit.go.Symmetry;
import io.github.kifukit.internal.dialect.SgfProperties;
import io.github.kifukit.internal.dialect.SgfProperties.ValueType;
import io.github.kifukit.internal.dialect.analysis.GoComment;
import io.github.kifukit.internal.property.SekiyouMark;
import io.github.kifukit.property.Property;
import io.github.kifukit.record.GameRecord;
import io.github.kifukit.record.Header;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/** Moves every point of a game of Go. What is no point on the board stays as written. */
final class Turning extends GoCopy {
  private final Symmetry symmetry;

  Turning(GameRecord game, Symmetry symmetry) {
    super(game);
    this.symmetry = symmetry;
  }

  @Override
  BoardSize newSize() {
    return symmetry.apply(size);
  }

  @Override
  List<Header> newHeaders() {
    return game.info().headers().stream()
        .map(
            header ->
                header.key().equals("SZ") && !newSize().equals(size)
                    ? new Header(header.field(), header.key(), newSize().toString())
                    : header)
        .toList();
  }

  @Override
  Analysis newFigures(Analysis search) {
    return search;
  }

  @Override
  boolean outdates(GoComment comment) {
    return comment.namesPoints();
  }

  @Override
  GoMove change(GoMove move) {
    return symmetry.apply(move, size);
  }

  @Override
  Property change(Property property) {
    UnaryOperator<String> change = changeOfValue(property.id());
    return new Property(property.id(), property.values().stream().map(change).toList());
  }

  private UnaryOperator<String> changeOfValue(String id) {
    SgfProperties.Definition definition = SgfProperties.atNode(id);
    return switch (definition == null ? ValueType.TEXT : definition.type()) {
      case MOVE, POINTS -> this::pointOrRectangle;
      case SEGMENTS -> value -> eachPart(value, ":", this::point);
      case LABELS -> this::label;
      case MARKS -> value -> eachPart(value, ",", this::symbolAndPoint);
      default -> value -> value;
    };
  }

  private String point(String letters) {
    return Point.parse(letters.strip())
        .filter(size::contains)
        .map(point -> symmetry.apply(point, size).toString())
        .orElse(letters);
  }

  /** SGF names a rectangle by its top left and bottom right corners, which are others now. */
  private String pointOrRectangle(String value) {
    List<Point> corners =
        Stream.of(value.split(":", 2))
            .flatMap(letters -> Point.parse(letters.strip()).stream())
            .map(corner -> symmetry.apply(nearestOnBoard(corner), size))
            .toList();
    return corners.size() < 2
        ? point(value)
        : Rectangle.between(corners.get(0), corners.get(1)).toString();
  }

  private Point nearestOnBoard(Point point) {
    return new Point(
        Math.min(point.column(), size.columns() - 1), Math.min(point.row(), size.rows() - 1));
  }

  private String label(String value) {
    int colon = value.indexOf(':');
    return colon < 0 ? value : point(value.substring(0, colon)) + value.substring(colon);
  }

  private String symbolAndPoint(String item) {
    return SekiyouMark.parse(item.strip())
        .map(mark -> mark.symbol() + point(mark.point().toString()))
        .orElse(item.strip());
  }

  private static String eachPart(String value, String separator, UnaryOperator<String> change) {
    return Stream.of(value.split(separator, -1)).map(change).collect(joining(separator));
  }
}

package io.github.kifukit.internal.fields.template;

import static java.util.Objects.requireNonNull;

import io.github.kifukit.game.Color;
import io.github.kifukit.internal.draw.Drawing;
import io.github.kifukit.internal.draw.Layout;
import io.github.kifukit.internal.draw.Layout.Cell;
import io.github.kifukit.internal.fields.Fields;
import io.github.kifukit.internal.fields.View;
import io.github.kifukit.property.Shape;
import io.github.kifukit.shogi.PieceType;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** A picture as data, for a template that writes a diagram in LaTeX or for a wiki. */
final class TemplateLayout {
  private record Spot(Cell cell, TemplateLayout whole) {}

  private static final Fields<Spot> CELL =
      Place.FIELDS
          .through(Cell::place)
          .with("columnName", Cell::columnName)
          .with("rowName", Cell::rowName)
          .with("name", cell -> cell.columnName() + cell.rowName())
          .with("lowerColumnName", cell -> cell.columnName().toLowerCase(Locale.ROOT))
          .with("rank", cell -> cell.place().row() + 1)
          .with("color", Cell::color)
          .with("isBlack", cell -> cell.color() == Color.BLACK)
          .with("isWhite", cell -> cell.color() == Color.WHITE)
          .with("piece", cell -> pieceOn(cell).map(type -> String.valueOf(type.symbol())))
          .with("csa", cell -> pieceOn(cell).map(PieceType::csa))
          .with("number", Cell::number)
          .with("shape", cell -> Optional.ofNullable(cell.shape()).map(Shape::id))
          .with("text", Cell::letters)
          .with("isStarPoint", Cell::isStarPoint)
          .<Spot>through(Spot::cell)
          .with("symbol", spot -> spot.whole.symbolOf(spot.cell));

  private static final Fields<List<View<Spot>>> ROW =
      new Fields<List<View<Spot>>>().with("cells", cells -> cells);

  private static final Fields<TemplateLayout> FIELDS =
      new Fields<TemplateLayout>()
          .with(
              "rows",
              whole -> whole.layout.rows().stream().map(row -> ROW.of(whole.views(row))).toList())
          .with("topRow", whole -> whole.views(whole.layout.rows().get(0)))
          .with("occupied", whole -> whole.where(cell -> cell.color() != null))
          .with("blackCells", whole -> whole.where(cell -> cell.color() == Color.BLACK))
          .with("whiteCells", whole -> whole.where(cell -> cell.color() == Color.WHITE))
          .with("bottomLeft", whole -> whole.corner(whole.layout.rows().size() - 1, 0))
          .with("topRight", whole -> whole.corner(0, whole.layout.rows().get(0).size() - 1))
          .with("hasTop", whole -> whole.layout.hasTop())
          .with("hasBottom", whole -> whole.layout.hasBottom())
          .with("hasLeft", whole -> whole.layout.hasLeft())
          .with("hasRight", whole -> whole.layout.hasRight())
          .with("firstNumber", whole -> whole.first.map(Cell::number))
          .with(
              "isWhiteFirst",
              whole -> whole.first.filter(cell -> cell.color() == Color.WHITE).isPresent());

  /** Sensei's Library's letters for a mark on a black stone, a white one and an empty point. */
  private static final Map<Shape, String> MARKED =
      Map.of(Shape.CIRCLE, "BWC", Shape.SQUARE, "#@S", Shape.TRIANGLE, "YQT", Shape.CROSS, "ZPM");

  private final Layout layout;
  private final boolean isGo;

  /** The stone with the lowest number. */
  private final Optional<Cell> first;

  private TemplateLayout(Layout layout, boolean isGo) {
    this.layout = layout;
    this.isGo = isGo;
    first =
        layout.rows().stream()
            .flatMap(List::stream)
            .filter(cell -> cell.number() != null)
            .min(Comparator.comparingInt(cell -> requireNonNull(cell.number())));
  }

  static @Nullable View<?> of(TemplateNode step, Drawing drawing) {
    return step.game.hasBoard()
        ? FIELDS.of(new TemplateLayout(Layout.of(step.cursor(), drawing), step.game.view.isGo()))
        : null;
  }

  private static Optional<PieceType> pieceOn(Cell cell) {
    return Optional.ofNullable(cell.piece());
  }

  private List<View<Spot>> where(Predicate<Cell> test) {
    return views(layout.rows().stream().flatMap(List::stream).filter(test).toList());
  }

  private List<View<Spot>> views(List<Cell> cells) {
    return cells.stream().map(cell -> CELL.of(new Spot(cell, this))).toList();
  }

  private View<Spot> corner(int row, int column) {
    return CELL.of(new Spot(layout.rows().get(row).get(column), this));
  }

  /** Returns a point as Sensei's Library spells it. */
  private @Nullable String symbolOf(Cell cell) {
    if (!isGo) {
      return null;
    }
    int kind = cell.color() == null ? 2 : cell.color() == Color.BLACK ? 0 : 1;
    String letters = cell.letters();
    if (kind == 2 && letters != null && letters.matches("[A-Za-z]")) {
      return letters.toLowerCase(Locale.ROOT);
    }
    String plain = cell.isStarPoint() ? "XO," : "XO.";
    String symbols = cell.shape() == null ? plain : MARKED.getOrDefault(cell.shape(), plain);
    return digitOf(cell).orElse(symbols.substring(kind, kind + 1));
  }

  /** Such a diagram has ten digits, and takes it that their colours alternate. */
  private Optional<String> digitOf(Cell cell) {
    Integer number = cell.number();
    if (number == null) {
      return Optional.empty();
    }
    Cell start = first.orElseThrow();
    int later = number - requireNonNull(start.number());
    return later < 10 && (later % 2 == 0) == (cell.color() == start.color())
        ? Optional.of(String.valueOf((later + 1) % 10))
        : Optional.empty();
  }
}

package io.github.kifukit.property;

import java.util.List;
import java.util.Optional;

/** What a node says of its move and position, beside the comment. */
public final class Remarks {
  /** A verdict on a move or a position. */
  public enum Judgement {
    GOOD_MOVE("TE"),
    BAD_MOVE("BM"),
    DOUBTFUL_MOVE("DO"),
    INTERESTING_MOVE("IT"),
    GOOD_FOR_BLACK("GB"),
    GOOD_FOR_WHITE("GW"),
    EVEN("DM"),
    UNCLEAR("UC"),
    HOTSPOT("HO");

    private final String id;

    Judgement(String id) {
      this.id = id;
    }
  }

  /**
   * The start of a new printed figure.
   *
   * @param flags FF[4]'s bits for how to print it; empty for the defaults
   * @param name its title
   */
  public record Figure(Optional<Integer> flags, Optional<String> name) {}

  private final List<Property> properties;

  /** Reads from a node's properties. */
  public Remarks(List<Property> properties) {
    this.properties = properties;
  }

  /** Returns 0 if the node does not pass this judgement, 1 if it does, and 2 if with emphasis. */
  public int strength(Judgement judgement) {
    return first(judgement.id)
        .flatMap(value -> value.isEmpty() ? Optional.of(1) : Values.number(value))
        .filter(strength -> strength == 1 || strength == 2)
        .orElse(0);
  }

  /** Returns the node's name: {@code N}. */
  public Optional<String> name() {
    return first("N").map(Values::simpleText);
  }

  /** Returns the estimated score, positive where black leads: {@code V}. */
  public Optional<Double> value() {
    return first("V").flatMap(Values::real);
  }

  /** Returns the number that the move is given: {@code MN}. */
  public Optional<Integer> moveNumber() {
    return first("MN").flatMap(Values::number);
  }

  /** Returns Sekiyou's number for the move: {@code ID}. */
  public Optional<Integer> id() {
    return first("ID").flatMap(Values::number);
  }

  /** Whether the move is to be played although it is illegal: an empty {@code KO}. */
  public boolean isForced() {
    return first("KO").filter(String::isEmpty).isPresent();
  }

  /** Returns the figure that starts here: {@code FG}. */
  public Optional<Figure> figure() {
    return first("FG")
        .map(value -> value.split(":", 2))
        .map(
            parts ->
                new Figure(
                    Values.number(parts[0]),
                    Optional.of(parts.length < 2 ? "" : Values.simpleText(parts[1]))
                        .filter(name -> !name.isEmpty())));
  }

  /** Returns how move numbers are printed from here on: {@code PM}. */
  public Optional<Integer> printMode() {
    return first("PM").flatMap(Values::number);
  }

  /** Returns Sekiyou's links: {@code HL}. They are data, and never opened. */
  public List<String> links() {
    return Values.commaList(Property.valuesOf(properties, "HL"));
  }

  /** Returns the path of the file that Sekiyou plays next: {@code NF}. It is never opened. */
  public Optional<String> nextFile() {
    return first("NF").map(Values::simpleText);
  }

  private Optional<String> first(String id) {
    return Property.first(properties, id);
  }
}

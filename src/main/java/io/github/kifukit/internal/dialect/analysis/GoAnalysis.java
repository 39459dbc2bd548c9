package io.github.kifukit.internal.dialect.analysis;

import io.github.kifukit.game.Analysis;
import io.github.kifukit.property.Property;
import io.github.kifukit.property.Values;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.StringJoiner;

/** The properties in which Go programs keep analysis. */
public final class GoAnalysis {
  /** Sabaki's and analyze-sgf's: black's win rate in per cent. */
  private static final String SABAKI = "SBKV";

  /** Sabaki's and Ogatak's: black's lead in points. */
  private static final List<String> LEADS = List.of("SBKS", "OGSC");

  private static final String LIZZIE = "LZ";

  /** The fork LizzieYzy has this in the root. */
  private static final String LIZZIE_ROOT = "LZOP";

  private static final String KATRAIN = "KT";

  /** Ours, with a value for each search, since no program's property holds all of one. */
  private static final String OWN = "KKN";

  /** These hold more than we read. LizzieYzy's second engine is not read at all. */
  private static final Set<String> DETAILED = Set.of(LIZZIE, LIZZIE_ROOT, KATRAIN, "LZ2", "LZOP2");

  private GoAnalysis() {}

  /** Whether a property holds analysis. */
  public static boolean isAnalysis(Property property) {
    return isId(property.id());
  }

  /** Whether an id is that of a property with analysis. */
  public static boolean isId(String id) {
    return holdsSearches(id) || id.equals(SABAKI) || LEADS.contains(id);
  }

  /** Whether a property holds whole searches, and not just one figure. */
  public static boolean holdsSearches(String id) {
    return id.equals(OWN) || holdsDetails(id);
  }

  /** Whether a property holds more than an {@link Analysis} can. */
  public static boolean holdsDetails(String id) {
    return DETAILED.contains(id);
  }

  /** Returns the value of a property of one figure in white's view. Any other stays as it is. */
  public static String forOtherSide(String id, String value) {
    if (holdsSearches(id) || !isId(id)) {
      return value;
    }
    BigDecimal sum = BigDecimal.valueOf(id.equals(SABAKI) ? 100 : 0);
    return Values.real(value)
        .map(figure -> Values.plain(sum.subtract(BigDecimal.valueOf(figure)).doubleValue()))
        .orElse(value);
  }

  /** Returns a node's searches, the best first, from the property that says most. */
  public static List<Analysis> read(List<Property> properties, GoPlace place) {
    for (String id : List.of(OWN, KATRAIN, LIZZIE, LIZZIE_ROOT)) {
      List<String> values = Property.valuesOf(properties, id);
      List<Analysis> searches = values.isEmpty() ? List.of() : read(id, values, place);
      if (!searches.isEmpty()) {
        return searches;
      }
    }
    Analysis figures = figures(properties);
    return figures.equals(Analysis.EMPTY) ? List.of() : List.of(figures);
  }

  private static Analysis figures(List<Property> properties) {
    Analysis rate =
        figure(properties, SABAKI)
            .filter(percent -> percent >= 0 && percent <= 100)
            .map(percent -> Numbers.chance(Values.plain(percent), 2).doubleValue())
            .map(Analysis.EMPTY::withWinRate)
            .orElse(Analysis.EMPTY);
    return LEADS.stream()
        .flatMap(id -> figure(properties, id).stream())
        .findFirst()
        .map(rate::withLead)
        .orElse(rate);
  }

  private static Optional<Double> figure(List<Property> properties, String id) {
    return Property.valuesOf(properties, id).stream().findFirst().flatMap(Values::real);
  }

  private static List<Analysis> read(String id, List<String> values, GoPlace place) {
    return switch (id) {
      case OWN -> values.stream().flatMap(value -> GoVisitor.own(value, place).stream()).toList();
      case KATRAIN -> KaTrain.read(values, place);
      default -> GoVisitor.lizzie(values.get(0), place);
    };
  }

  /**
   * Returns the properties for searches: Sabaki's for the best win rate, and ours for all the rest.
   *
   * @throws IllegalArgumentException if a line cannot be played, or a search has a mate
   */
  public static List<Property> spell(List<Analysis> searches, GoPlace place) {
    List<Property> properties = new ArrayList<>();
    searches.stream()
        .limit(1)
        .flatMap(best -> best.winRate().stream())
        .forEach(rate -> properties.add(Property.of(SABAKI, Numbers.percent(rate))));
    if (!read(properties, place).equals(searches)) {
      properties.add(
          new Property(OWN, searches.stream().map(search -> spell(search, place)).toList()));
    }
    return properties;
  }

  /**
   * Returns a node's properties with other searches. Sabaki's figures become those of the best, and
   * the details that other programs keep stay.
   */
  public static List<Property> with(List<Analysis> searches, List<Property> old, GoPlace place) {
    List<Property> properties = new ArrayList<>(old);
    properties.removeIf(property -> isAnalysis(property) && !holdsDetails(property.id()));
    Analysis best = searches.get(0);
    best.winRate().ifPresent(rate -> properties.add(Property.of(SABAKI, Numbers.percent(rate))));
    best.lead().ifPresent(lead -> properties.add(Property.of(LEADS.get(0), Values.plain(lead))));
    properties.add(new Property(OWN, searches.stream().map(each -> spell(each, place)).toList()));
    return properties;
  }

  private static String spell(Analysis search, GoPlace place) {
    if (search.mate().isPresent()) {
      throw new IllegalArgumentException("the analysis of a Go game has no mate");
    }
    StringJoiner text = new StringJoiner(" ");
    search.winRate().ifPresent(rate -> text.add("blackWins " + Values.plain(rate)));
    search.lead().ifPresent(lead -> text.add("blackLead " + Values.plain(lead)));
    search.score().ifPresent(score -> text.add("score " + score));
    search.depth().ifPresent(depth -> text.add("depth " + depth));
    search.nodes().ifPresent(nodes -> text.add("visits " + nodes));
    if (!search.line().isEmpty()) {
      text.add("pv " + String.join(" ", place.vertices(search.line())));
    }
    search
        .engine()
        .ifPresent(name -> text.add("engine " + Values.simpleText(name.replace('\r', ' '))));
    return text.toString();
  }
}

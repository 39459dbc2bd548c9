package io.github.kifukit.internal.read.pattern;

import static java.util.stream.Collectors.toSet;

import io.github.kifukit.internal.match.Condition;
import io.github.kifukit.internal.match.CornerStones;
import io.github.kifukit.internal.match.Definition;
import io.github.kifukit.internal.match.Definition.Title;
import io.github.kifukit.internal.read.Source;
import io.github.kifukit.internal.text.Terminal;
import io.github.kifukit.syntax.ShogiPatternParser;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import org.antlr.v4.runtime.Token;

/** Reads a file that defines openings, strategies and castles. */
public final class DefinitionReader extends Conditions {
  private static final String ADVICE =
      "a definition is written like castle [片美濃囲い] \"Half Mino\" in [美濃] ２八玉 ３八銀 ４九金";

  private final Map<String, Title> families = new HashMap<>();
  private final Map<String, Title> titles = new HashMap<>();
  private final List<Token> references = new ArrayList<>();
  private boolean hasStones;
  private boolean hasPieces;

  private DefinitionReader(Source text) {
    super(text);
  }

  /** Returns the definitions of a text, which may refer to known ones, or throws for a mistake. */
  public static List<Definition> read(Source text, List<Definition> known) {
    return new DefinitionReader(text)
        .read(ShogiPatternReader.parse(text, ShogiPatternParser::definitions, ADVICE), known);
  }

  private List<Definition> read(
      ShogiPatternParser.DefinitionsContext file, List<Definition> known) {
    for (Definition definition : known) {
      families.put(definition.family().name(), definition.family());
      titles.put(definition.title().name(), definition.title());
    }
    for (ShogiPatternParser.FamilyContext family : file.family()) {
      families.put(inner(family.name), new Title(inner(family.name), inner(family.english)));
    }
    List<Definition> own = file.definition().stream().map(this::definition).toList();
    Set<String> formations = new HashSet<>();
    for (List<Definition> some : List.of(known, own)) {
      some.stream()
          .filter(definition -> definition.kind() != Definition.Kind.OPENING)
          .forEach(
              each -> Collections.addAll(formations, each.title().name(), each.family().name()));
    }
    for (Token name : references) {
      if (!formations.contains(inner(name))) {
        throw text.mistake(
            name, "no strategy, castle or family is called " + Terminal.quote(inner(name)));
      }
    }
    return own;
  }

  private Definition definition(ShogiPatternParser.DefinitionContext written) {
    String name = inner(written.name);
    if (written.english != null) {
      titles.put(name, new Title(name, inner(written.english)));
    }
    Title title = titles.getOrDefault(name, new Title(name, name));
    String family = written.parent == null ? name : inner(written.parent);
    hasStones = false;
    hasPieces = false;
    int firstReference = references.size();
    List<Condition> conditions = all(written.choice());
    if (hasStones && hasPieces) {
      throw text.mistake(written.name, "this has both a Go diagram and shogi pieces");
    }
    return new Definition(
        Definition.Kind.valueOf(written.kind.getText().toUpperCase(Locale.ROOT)),
        title,
        families.getOrDefault(family, family.equals(name) ? title : new Title(family, family)),
        hasStones,
        conditions,
        references.subList(firstReference, references.size()).stream()
            .map(DefinitionReader::inner)
            .collect(toSet()));
  }

  @Override
  public Condition visitCondition(ShogiPatternParser.ConditionContext condition) {
    hasPieces |=
        condition.fact() instanceof ShogiPatternParser.PlacementContext
            || condition.fact() instanceof ShogiPatternParser.HandContext;
    return super.visitCondition(condition);
  }

  @Override
  public Condition visitFormation(ShogiPatternParser.FormationContext formation) {
    references.add(formation.getStart());
    return new Condition.HasHad(whose(formation), inner(formation.getStart()));
  }

  @Override
  public Condition visitStones(ShogiPatternParser.StonesContext stones) {
    hasStones = true;
    Token token = stones.getStart();
    Diagram diagram = GoPatternReader.read(text.part(token));
    if (!diagram.top() || !diagram.left()) {
      throw text.mistake(token, "draw this diagram with the board's top and left edges");
    }
    return new CornerStones(diagram.rows(), diagram.right(), diagram.bottom());
  }

  /** Returns a name without its brackets or quotes. */
  private static String inner(Token name) {
    return name.getText().substring(1, name.getText().length() - 1);
  }
}

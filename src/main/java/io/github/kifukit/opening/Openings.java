package io.github.kifukit.opening;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toSet;

import io.github.kifukit.diagnostic.Limits;
import io.github.kifukit.edit.Edit;
import io.github.kifukit.game.Color;
import io.github.kifukit.internal.match.Definition;
import io.github.kifukit.internal.read.Source;
import io.github.kifukit.internal.read.pattern.DefinitionReader;
import io.github.kifukit.internal.read.pattern.PatternFiles;
import io.github.kifukit.internal.text.Japanese;
import io.github.kifukit.internal.text.Terminal;
import io.github.kifukit.record.Field;
import io.github.kifukit.record.GameRecord;
import io.github.kifukit.record.Start;
import io.github.kifukit.shogi.Handicap;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiPredicate;
import java.util.stream.Stream;

/**
 * Definitions of openings, strategies and castles, by which games are named from their moves alone.
 * Immutable.
 *
 * <pre>{@code
 * GameOpening named = Openings.standard().of(record);
 * named.opening().ifPresent(opening -> System.out.println(opening.english()));
 * named.formations(Color.BLACK).forEach(System.out::println);
 * }</pre>
 */
public final class Openings {
  /** Holds the built-in definitions, so that they are read on first use. */
  private static final class Standard {
    static final Openings OPENINGS = new Openings(List.of()).with(source());

    private static Source source() {
      try (InputStream in = requireNonNull(Openings.class.getResourceAsStream("openings.txt"))) {
        return new Source("openings.txt", new String(in.readAllBytes(), UTF_8), Limits.DEFAULT);
      } catch (IOException e) {
        throw new UncheckedIOException(e);
      }
    }
  }

  private final List<Definition> all;
  private final List<Definition> shogi;
  private final List<Definition> go;

  /** Those of shogi that decide a game's opening. */
  private final List<Definition> decisive;

  private Openings(List<Definition> all) {
    this.all = all;
    shogi = all.stream().filter(definition -> !definition.isGo()).toList();
    go = all.stream().filter(Definition::isGo).toList();
    decisive = openingsAndTheirGrounds(shogi);
  }

  private static List<Definition> openingsAndTheirGrounds(List<Definition> all) {
    Set<String> needed = new HashSet<>();
    List<Definition> kept;
    do {
      kept =
          all.stream()
              .filter(
                  each ->
                      each.kind() == Definition.Kind.OPENING
                          || needed.contains(each.title().name())
                          || needed.contains(each.family().name()))
              .toList();
    } while (needed.addAll(kept.stream().flatMap(each -> each.refersTo().stream()).toList()));
    return kept;
  }

  /** Returns the definitions that come with the library. */
  public static Openings standard() {
    return Standard.OPENINGS;
  }

  /**
   * Returns these definitions with more, which go before them and replace those of the same kind
   * and name.
   *
   * @throws io.github.kifukit.diagnostic.ReadException with the line and column of a mistake
   */
  public Openings with(String definitions) {
    return with(new Source("definitions", definitions, Limits.DEFAULT));
  }

  /**
   * Like {@link #with(String)}, from a file in any encoding that a KIF file may have.
   *
   * @throws IOException also if the file is larger than 1 MiB
   */
  public Openings with(Path file) throws IOException {
    String text = PatternFiles.decode(PatternFiles.read(file, 1 << 20, "a file of openings"));
    return with(new Source(file.toString(), text, Limits.DEFAULT));
  }

  private Openings with(Source text) {
    List<Definition> added = DefinitionReader.read(text, all);
    Set<String> replaced = added.stream().map(Openings::key).collect(toSet());
    Stream<Definition> kept = all.stream().filter(old -> !replaced.contains(key(old)));
    return new Openings(Stream.concat(added.stream(), kept).toList());
  }

  private static String key(Definition definition) {
    return definition.kind() + " " + definition.title().name();
  }

  /** Names a game by its main line. Problems, and Go games with set-up stones, have no names. */
  public GameOpening of(GameRecord game) {
    return of(game, shogi);
  }

  /** Returns {@code of(game).opening()}, and is quicker because it looks for nothing else. */
  public Optional<Opening> openingOf(GameRecord game) {
    return of(game, decisive).opening();
  }

  private GameOpening of(GameRecord game, List<Definition> ofShogi) {
    if (game.start() instanceof Start.Go) {
      return new GameOpening(Sighting.allIn(game, go), false);
    }
    return game.start() instanceof Start.Shogi start
            && Handicap.of(start.position()).isPresent()
            && !game.moves().isEmpty()
        ? new GameOpening(Sighting.allIn(game, ofShogi), true)
        : GameOpening.NONE;
  }

  /**
   * Returns a test of whether a side has an opening or a strategy. Give its name, its English name
   * or its family, in any case, with or without blanks and hyphens.
   *
   * @throws IllegalArgumentException if nothing is called so
   */
  public BiPredicate<GameOpening, Color> playing(String name) {
    Set<String> openings = titles(Definition.Kind.OPENING, name);
    Set<String> strategies = titles(Definition.Kind.STRATEGY, name);
    boolean isOther = isCalled(GameOpening.OTHER.name(), GameOpening.OTHER.english(), name);
    if (openings.isEmpty() && strategies.isEmpty() && !isOther) {
      throw new IllegalArgumentException(
          "no opening or strategy is called " + Terminal.quote(name));
    }
    return (game, side) ->
        has(game, side, Formation.Kind.STRATEGY, strategies)
            || game.opening(side)
                .filter(
                    own -> isOther ? own.equals(GameOpening.OTHER) : openings.contains(own.name()))
                .isPresent();
  }

  /**
   * Like {@link #playing}, for a castle. The ending 囲い may be left out.
   *
   * @throws IllegalArgumentException if no castle is called so
   */
  public BiPredicate<GameOpening, Color> building(String name) {
    Set<String> castles = titles(Definition.Kind.CASTLE, name);
    if (castles.isEmpty()) {
      throw new IllegalArgumentException("no castle is called " + Terminal.quote(name));
    }
    return (game, side) -> has(game, side, Formation.Kind.CASTLE, castles);
  }

  private static boolean has(GameOpening game, Color side, Formation.Kind kind, Set<String> names) {
    return game.formations(side, kind).anyMatch(formation -> names.contains(formation.name()));
  }

  /** Returns the names of all definitions of a kind that a user's word stands for. */
  private Set<String> titles(Definition.Kind kind, String word) {
    return all.stream()
        .filter(definition -> definition.kind() == kind)
        .filter(
            definition ->
                Stream.of(definition.title(), definition.family())
                    .anyMatch(title -> isCalled(title.name(), title.english(), word)))
        .map(definition -> definition.title().name())
        .collect(toSet());
  }

  private static boolean isCalled(String name, String english, String word) {
    return Stream.of(name, name.replace("囲い", ""), english)
        .map(Openings::folded)
        .anyMatch(folded(word)::equals);
  }

  private static String folded(String name) {
    return Japanese.fold(name).replace(" ", "").replace("-", "");
  }

  /** Returns an edit that writes the opening into 戦型, or SGF's ON, where that header is empty. */
  public Edit fillingHeader() {
    return Edit.keepingAll(
        game ->
            game.info().opening().filter(written -> !written.isBlank()).isPresent()
                ? game
                : openingOf(game)
                    .map(opening -> game.edit().set(Field.OPENING, opening.name()).build())
                    .orElse(game));
  }
}

package io.github.kifukit.record;

import io.github.kifukit.game.Color;
import io.github.kifukit.internal.dialect.amount.PlayerWords;
import io.github.kifukit.property.Property;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** Changes the game information of a draft, both its headers and what SGF has outside the root. */
final class HeaderEdits {
  /**
   * Headers that say again who played: UGF's with an e-mail address, GIB's with the account, and
   * the short names of live shogi records. They travel along to other formats.
   */
  private static final Map<Color, Set<String>> ALIASES =
      Map.of(
          Color.BLACK,
          Set.of("PlayerB", "BMemb1", "GAMEBLACKNICK", "BUSERINFO", "GAMETAG", "先手省略名", "下手省略名"),
          Color.WHITE,
          Set.of("PlayerW", "WMemb1", "GAMEWHITENICK", "WUSERINFO", "GAMETAG", "後手省略名", "上手省略名"));

  private final Draft draft;
  private final Dialect dialect;

  HeaderEdits(Draft draft) {
    this.draft = draft;
    this.dialect = draft.info().dialect();
  }

  /** Gives a header a new value where it stands and in its own spelling, or else adds it. */
  void set(Header wanted) {
    droppingStaleAliases(() -> replace(wanted));
    dropPlayersWithoutSide(wanted::isAbout);
  }

  /** Returns the header that a key means. One that the record has as a private key stays one. */
  Header meaning(String key, String value) {
    if (key.equals("SZ") || key.equals("GM")) {
      throw new IllegalArgumentException(
          key + " cannot be set; choose it at the start, as in GameRecord.go(13)");
    }
    Header own = Header.of(key, value);
    Field field = Field.named(key);
    boolean isOwn = !field.isTyped() || draft.headers().stream().anyMatch(own::isAbout);
    return isOwn ? own : Header.of(field, value);
  }

  private void replace(Header wanted) {
    Predicate<Header> isWanted =
        header ->
            header.isAbout(wanted)
                || (wanted.field() == Field.OTHER
                    && header.key().equals(wanted.key())
                    && header.field() != Field.FILE);
    Optional<Header> inTree = draft.info().fromMainLine().stream().filter(isWanted).findFirst();
    Optional<Header> old = draft.headers().stream().filter(isWanted).findFirst();
    if (old.isPresent()) {
      int index = draft.headers().indexOf(old.get());
      removeHeaders(old.get()::isAbout);
      draft.insertHeader(index, new Header(old.get().field(), old.get().key(), wanted.value()));
    } else if (inTree.isEmpty()) {
      add(wanted);
    }
    // A variation that names somebody else is a game of its own, and keeps its information.
    List<String> oldValues =
        Stream.concat(old.stream(), inTree.stream()).map(Header::value).toList();
    if (!oldValues.isEmpty()) {
      replaceInTree(
          isWanted.and(header -> oldValues.contains(header.value())),
          property -> Stream.of(Property.of(property.id(), wanted.value())));
    }
  }

  void add(Header header) {
    draft.insertHeader(draft.headers().size(), header);
  }

  void remove(Predicate<Header> unwanted) {
    droppingStaleAliases(
        () -> {
          removeHeaders(unwanted);
          replaceInTree(unwanted, property -> Stream.empty());
        });
    dropPlayersWithoutSide(unwanted);
  }

  /** Where a side's name is set or removed, either of these may be the name that is to go. */
  private void dropPlayersWithoutSide(Predicate<Header> changed) {
    if (changed.test(Header.of(Field.BLACK, "")) || changed.test(Header.of(Field.WHITE, ""))) {
      removeHeaders(header -> PlayerWords.KEYS_WITHOUT_SIDE.contains(header.key()));
    }
  }

  /** Makes a change. If a player's name does not outlast it, neither does what repeats the name. */
  private void droppingStaleAliases(Runnable change) {
    if (draft.headers().stream().noneMatch(HeaderEdits::isAlias)) {
      change.run();
      return;
    }
    Map<Color, String> names = new EnumMap<>(Color.class);
    ALIASES.keySet().forEach(side -> nameOf(side).ifPresent(name -> names.put(side, name)));
    change.run();
    names.forEach(
        (side, name) -> {
          if (!nameOf(side).equals(Optional.of(name))) {
            // After a swap of colours, the name stands under the other side's key.
            Set<String> own = ALIASES.getOrDefault(side, Set.of());
            removeHeaders(
                header ->
                    own.contains(header.key())
                        || (isAlias(header) && header.value().contains(name)));
          }
        });
  }

  private static boolean isAlias(Header header) {
    return ALIASES.values().stream().anyMatch(keys -> keys.contains(header.key()));
  }

  private Optional<String> nameOf(Color side) {
    return draft.info().player(side).flatMap(Player::name);
  }

  void setTimeControl(TimeControl control) {
    if (draft.start() instanceof Start.Shogi) {
      set(Header.of(Field.TIME_CONTROL, control.toString()));
      return;
    }
    set(Header.of(Field.TIME_CONTROL, String.valueOf(control.main())));
    GoTimes.overtime(control)
        .ifPresentOrElse(
            text -> set(Header.of(Field.OVERTIME, text)),
            () -> remove(header -> header.field() == Field.OVERTIME));
  }

  private void removeHeaders(Predicate<Header> unwanted) {
    for (int i = draft.headers().size() - 1; i >= 0; i--) {
      if (unwanted.test(draft.headers().get(i))) {
        draft.removeHeader(i);
      }
    }
  }

  private void replaceInTree(
      Predicate<Header> picked, Function<Property, Stream<Property>> replacement) {
    Predicate<Property> isPicked =
        property -> dialect.headerIn(property).filter(picked).isPresent();
    // Opening may copy the tree, which most changes to the headers can do without.
    if (nodesWith(isPicked).isEmpty()) {
      return;
    }
    draft.open();
    for (Node node : nodesWith(isPicked)) {
      List<Property> changed =
          node.properties().stream()
              .flatMap(each -> isPicked.test(each) ? replacement.apply(each) : Stream.of(each))
              .toList();
      draft.annotate(node, node.annotations().withProperties(changed));
    }
    draft.cursor().forgetGoBoard();
  }

  private List<Node> nodesWith(Predicate<Property> wanted) {
    return draft.walk().stream()
        .skip(1)
        .filter(node -> node.isAnnotated() && node.properties().stream().anyMatch(wanted))
        .toList();
  }
}

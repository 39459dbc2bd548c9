package io.github.kifukit.book;

import io.github.kifukit.record.Field;
import io.github.kifukit.record.GameRecord;
import io.github.kifukit.record.Header;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;

/** The headers of a book's games, as far as the book may need them. */
final class BookHeaders {
  /** What a header says, however its key is spelled. The order bounds the cost of equal hashes. */
  private record Meaning(String subject, String value) implements Comparable<Meaning> {
    private static final Comparator<Meaning> ORDER =
        Comparator.comparing(Meaning::subject).thenComparing(Meaning::value);

    static Meaning of(Header header) {
      return new Meaning(
          header.field() == Field.OTHER ? header.key() : header.field().name(), header.value());
    }

    @Override
    public int compareTo(Meaning other) {
      return ORDER.compare(this, other);
    }
  }

  /** A header in its first spelling, and how many games in a row, from the first, have had it. */
  private static final class Seen {
    final Header header;
    int games;

    Seen(Header header) {
      this.header = header;
    }
  }

  private final List<Header> ofFirstGame;
  private int games;

  /** After the first game it grows only while all records are of one game. */
  private final Map<Meaning, Seen> all = new LinkedHashMap<>();

  BookHeaders(GameRecord first) {
    ofFirstGame = first.info().headers();
  }

  void add(GameRecord game, boolean isOneGame) {
    for (Header header : game.info().headers()) {
      Seen seen =
          (isOneGame || games == 0) && header.field() != Field.FILE
              ? all.computeIfAbsent(Meaning.of(header), unused -> new Seen(header))
              : all.get(Meaning.of(header));
      if (seen != null && seen.games == games) {
        seen.games++;
      }
    }
    games++;
  }

  /** Returns the first game's, less those that a later game lacks. The file's own always stay. */
  List<Header> shared() {
    return ofFirstGame.stream().filter(this::isShared).toList();
  }

  private boolean isShared(Header header) {
    Seen seen = all.get(Meaning.of(header));
    return header.field() == Field.FILE
        || (header.field() != Field.RESULT && seen != null && seen.games == games);
  }

  /** Returns every header once, and hands over those that differ from the one that is returned. */
  List<Header> united(Consumer<Header> secondOpinions) {
    List<Header> headers = new ArrayList<>(shared());
    Set<String> subjects = new HashSet<>();
    headers.forEach(header -> subjects.add(Meaning.of(header).subject));
    all.forEach(
        (meaning, seen) -> {
          if (subjects.add(meaning.subject)) {
            headers.add(seen.header);
          } else if (seen.games < games && seen.header.field() != Field.RESULT) {
            secondOpinions.accept(seen.header);
          }
        });
    return headers;
  }
}

package io.github.kifukit.book;

import io.github.kifukit.record.Field;
import io.github.kifukit.record.GameRecord;
import io.github.kifukit.record.Header;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Collectors;

/** The headers of a book's games, as far as the book may need them. */
final class BookHeaders {
  /** The first game's, less those that a later game lacks. The file's own always stay. */
  private final List<Header> shared;

  /** All of them by meaning, in their first spelling; only while all records are of one game. */
  private final Map<Header, Header> all = new LinkedHashMap<>();

  BookHeaders(GameRecord first) {
    shared = new ArrayList<>(first.info().headers());
    shared.removeIf(header -> header.field() == Field.RESULT);
  }

  void add(GameRecord game, boolean isOneGame) {
    Set<Header> own = new HashSet<>();
    for (Header header : game.info().headers()) {
      own.add(meaning(header));
      if (isOneGame && header.field() != Field.FILE) {
        all.putIfAbsent(meaning(header), header);
      }
    }
    shared.removeIf(header -> header.field() != Field.FILE && !own.contains(meaning(header)));
  }

  private static Header meaning(Header header) {
    return header.field() == Field.OTHER ? header : Header.of(header.field(), header.value());
  }

  List<Header> shared() {
    return shared;
  }

  /** Returns every header once, and hands over those that differ from the one that is returned. */
  List<Header> united(Consumer<Header> secondOpinions) {
    List<Header> headers = new ArrayList<>(shared);
    Set<Header> taken = shared.stream().map(BookHeaders::meaning).collect(Collectors.toSet());
    Set<String> keys = new HashSet<>();
    taken.forEach(header -> keys.add(header.key()));
    all.forEach(
        (meaning, header) -> {
          if (keys.add(meaning.key())) {
            headers.add(header);
          } else if (!taken.contains(meaning) && header.field() != Field.RESULT) {
            secondOpinions.accept(header);
          }
        });
    return headers;
  }
}

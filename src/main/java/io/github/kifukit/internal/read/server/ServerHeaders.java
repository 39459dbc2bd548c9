package io.github.kifukit.internal.read.server;

import io.github.kifukit.game.Color;
import io.github.kifukit.internal.read.SpanLog;
import io.github.kifukit.property.Values;
import io.github.kifukit.record.Ending;
import io.github.kifukit.record.Field;
import io.github.kifukit.record.Header;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * Collects the game information of a server's file. We never write these formats, so what they pack
 * into codes and lists is given its usual spelling, such as B+R, which every program reads in SGF.
 */
public final class ServerHeaders {
  /** 2016- 3-26, 2019/03/08, 2012年11月22日, 2016:03:26 or 20170316. */
  private static final Pattern DATE =
      Pattern.compile("(\\d{4})(?:\\D{1,2}(\\d\\d?)\\D{1,2}(\\d\\d?)|(\\d\\d)(\\d\\d))");

  private final List<Header> typed = new ArrayList<>();
  private final List<Header> others = new ArrayList<>();
  private final SpanLog spans;
  private int offset;

  public ServerHeaders(SpanLog spans) {
    this.spans = spans;
  }

  /** Says which line the next headers are read from, and returns this. */
  public ServerHeaders from(int lineOffset) {
    offset = lineOffset;
    return this;
  }

  /** Adds a header with a known meaning, unless it is empty or there is one already. */
  public void add(Field field, String value) {
    if (!value.isBlank() && typed.stream().noneMatch(header -> header.field() == field)) {
      typed.add(spans.at(offset, Header.of(field, value.strip())));
    }
  }

  /** Keeps a header as the file has it, unless it is empty. */
  public void keep(String key, String value) {
    if (!value.isBlank()) {
      others.add(spans.at(offset, Header.of(key, value.strip())));
    }
  }

  public void addPlayer(Color color, String name, String rank) {
    add(color == Color.BLACK ? Field.BLACK : Field.WHITE, name);
    add(color == Color.BLACK ? Field.BLACK_RANK : Field.WHITE_RANK, rank);
  }

  /** Adds the day that a text starts with, if it does, as 2016-03-26. */
  public void addDate(String text) {
    Matcher date = DATE.matcher(text.strip());
    if (!date.lookingAt()) {
      return;
    }
    int first = date.group(2) != null ? 2 : 4;
    int month = Integer.parseInt(date.group(first));
    int day = Integer.parseInt(date.group(first + 1));
    if (month >= 1 && month <= 12 && day >= 1 && day <= 31) {
      add(Field.START_DATE, String.format(Locale.ROOT, "%s-%02d-%02d", date.group(1), month, day));
    }
  }

  public void addKomi(double points) {
    add(Field.KOMI, Values.plain(points));
  }

  public void addResult(Ending ending) {
    ending.asResult().ifPresent(result -> add(Field.RESULT, result));
  }

  /**
   * Returns the ending that words such as "White wins by resign!" tell of. Totals may follow >>.
   */
  public static Optional<Ending> endingIn(String words) {
    String plain = words.split(">>", 2)[0].replace('!', ' ').strip().replaceAll("\\s+", " ");
    return Ending.parse(plain);
  }

  List<Header> all() {
    return Stream.concat(typed.stream(), others.stream()).toList();
  }
}

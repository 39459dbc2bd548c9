package io.github.kifukit.internal.read.gib;

import io.github.kifukit.game.Color;
import io.github.kifukit.internal.read.server.ServerHeaders;
import io.github.kifukit.property.Values;
import io.github.kifukit.record.Ending;
import io.github.kifukit.record.Field;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** What the headers of GIB mean. Most facts stand twice or more, and any may be missing. */
final class GibHeaders {
  private final ServerHeaders headers;
  private final Map<String, String> values = new HashMap<>();

  /** The items of the headers that are lists, such as GRLT:3, and GAMETAG's by their letter. */
  private final Map<String, String> items = new HashMap<>();

  /** Where each of the values and items stands. */
  private final Map<String, Integer> offsets = new HashMap<>();

  GibHeaders(ServerHeaders headers) {
    this.headers = headers;
  }

  void add(int offset, String key, String value) {
    headers.from(offset);
    offsets.putIfAbsent(key, offset);
    boolean isFirst = values.putIfAbsent(key, value) == null;
    switch (isFirst ? key : "") {
      case "GAMEBLACKNAME" -> addPlayer(Color.BLACK, value);
      case "GAMEWHITENAME" -> addPlayer(Color.WHITE, value);
      case "GAMENAME" -> headers.add(Field.EVENT, value);
      case "GAMEPLACE" -> headers.add(Field.SITE, value);
      case "GAMECOMMENT" -> headers.add(Field.NOTE, value);
      // The size of a lecture's sound is about the file. In SGF, GNU Go would take it for SZ.
      case "SZAUDIO" -> {}
      case "GAMEINFOMAIN", "GAMEINFOSUB", "BUSERINFO", "WUSERINFO", "GAMETAG" -> {
        addItems(offset, value, key.equals("GAMETAG"));
        headers.keep(key, value);
      }
      default -> headers.keep(key, value);
    }
  }

  /** The rank stands in parentheses after the name. */
  private void addPlayer(Color color, String value) {
    int open = value.endsWith(")") ? value.lastIndexOf('(') : -1;
    headers.addPlayer(
        color,
        open > 0 ? value.substring(0, open) : value,
        open > 0 ? value.substring(open + 1, value.length() - 1) : "");
  }

  private void addItems(int offset, String list, boolean byLetter) {
    for (String written : list.split(",", -1)) {
      String item = written.strip();
      int end = byLetter ? Math.min(1, item.length()) : item.indexOf(':');
      if (end > 0) {
        offsets.putIfAbsent(item.substring(0, end), offset);
        items.putIfAbsent(item.substring(0, end), item.substring(byLetter ? end : end + 1));
      }
    }
  }

  String boardSize() {
    return items.getOrDefault("LINE", "");
  }

  /** Adds what the lists say, once all headers are known. */
  void finish() {
    // Newer files have only the lists. Older ones have both, and garble the text in the lists.
    if (!values.containsKey("GAMEBLACKNAME") && !values.containsKey("GAMEWHITENAME")) {
      addListedPlayer(Color.BLACK);
      addListedPlayer(Color.WHITE);
      from("GNAME").add(Field.EVENT, items.getOrDefault("GNAME", ""));
      from("GPLC").add(Field.SITE, items.getOrDefault("GPLC", ""));
    }
    from("GAMEDATE").addDate(values.getOrDefault("GAMEDATE", ""));
    from("GDATE").addDate(items.getOrDefault("GDATE", ""));
    from("C").addDate(items.getOrDefault("C", ""));
    for (String key : List.of("GONGJE", "G", "GAMEGONGJE")) {
      number(key).ifPresent(tenths -> from(key).addKomi(tenths / 10.0));
    }
    String code = number("GRLT").isPresent() ? "GRLT" : "W";
    number(code).flatMap(this::ending).ifPresent(from(code)::addResult);
    ServerHeaders.endingIn(values.getOrDefault("GAMERESULT", ""))
        .ifPresent(from("GAMERESULT")::addResult);
    // GTIME has the main time first, and GAMETAG has it last.
    boolean hasOwn = items.containsKey("GTIME");
    List<Integer> time =
        Stream.of(items.getOrDefault(hasOwn ? "GTIME" : "T", "").split("-", -1))
            .flatMap(part -> Values.number(part.strip()).stream())
            .toList();
    if (time.size() == 3) {
      from(hasOwn ? "GTIME" : "T");
      addTime(time.get(hasOwn ? 0 : 2), time.get(hasOwn ? 1 : 0), time.get(hasOwn ? 2 : 1));
    }
  }

  private ServerHeaders from(String key) {
    return headers.from(offsets.getOrDefault(key, 0));
  }

  private void addListedPlayer(Color color) {
    String side = color.letter();
    String name = side + (items.getOrDefault(side + "NICK", "").isBlank() ? "ID" : "NICK");
    from(name).addPlayer(color, items.getOrDefault(name, ""), "");
    from(side + "LV").addPlayer(color, "", number(side + "LV").map(GibHeaders::rank).orElse(""));
  }

  /** Levels count up from 18K: 17 is 1K, 18 is 1D, and 27 is 1P. */
  private static String rank(int level) {
    if (level < 0 || level > 35) {
      return "";
    }
    return level < 18 ? (18 - level) + "K" : level < 27 ? (level - 17) + "D" : (level - 26) + "P";
  }

  private void addTime(int main, int byoyomi, int periods) {
    headers.add(Field.TIME_CONTROL, String.valueOf(main));
    if (byoyomi > 0 && periods > 0) {
      headers.add(Field.OVERTIME, periods + "x" + byoyomi + " byo-yomi");
    }
  }

  private Optional<Ending> ending(int code) {
    Color winner = code == 0 || code == 3 || code == 7 ? Color.BLACK : Color.WHITE;
    return switch (code) {
      case 0, 1 ->
          number("ZIPSU", "Z", "GAMEZIPSU")
              .filter(tenths -> tenths > 0)
              .map(tenths -> Ending.byPoints(winner, tenths / 10.0));
      case 3, 4 -> Optional.of(Ending.of(Ending.Kind.RESIGN, winner));
      case 7, 8 -> Optional.of(Ending.of(Ending.Kind.TIMEOUT, winner));
      default -> Optional.empty();
    };
  }

  /** Returns the first of some items or headers that is a number. */
  private Optional<Integer> number(String... keys) {
    return Stream.of(keys)
        .map(key -> items.getOrDefault(key, values.getOrDefault(key, "")))
        .flatMap(text -> Values.number(text.strip()).stream())
        .findFirst();
  }
}

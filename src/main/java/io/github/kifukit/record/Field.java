package io.github.kifukit.record;

import java.util.List;
import java.util.Locale;

/**
 * What a header means, whichever format it came from, and its keys in SGF, KIF and CSA. Of a
 * format's keys for one field, the first is the one that is written.
 */
public enum Field {
  // TE, RD and KO are what Cyberoro, Sina and the Nihon Ki-in write; KO is also Sekiyou's.
  BLACK("PB", "先手 下手", "N+"),
  WHITE("PW", "後手 上手", "N-"),
  BLACK_RANK("BR", "先手段級", ""),
  WHITE_RANK("WR", "後手段級", ""),
  BLACK_RATING("", "先手レート 下手レート", "black_rate"),
  WHITE_RATING("", "後手レート 上手レート", "white_rate"),
  BLACK_TEAM("BT", "", ""),
  WHITE_TEAM("WT", "", ""),
  TITLE("GN", "表題", ""),
  EVENT("EV TE", "棋戦", "EVENT"),
  ROUND("RO", "", ""),
  SITE("PC", "場所", "SITE"),
  START_DATE("DT RD", "開始日時 開始日 対局日", "START_TIME"),
  END_DATE("", "終了日時 終了日", "END_TIME"),
  TIME_CONTROL("TM", "持ち時間", "TIME_LIMIT TIME"),
  BLACK_TIME_CONTROL("", "先手持ち時間 下手持ち時間", "TIME+"),
  WHITE_TIME_CONTROL("", "後手持ち時間 上手持ち時間", "TIME-"),
  OVERTIME("OT", "秒読み", ""),
  MOVE_LIMIT("", "最大手数", "MAX_MOVES"),
  IMPASSE_RULE("", "持将棋", "JISHOGI"),
  RULES("RU", "", ""),
  OPENING("ON", "戦型", "OPENING"),
  NOTE("GC", "備考", "NOTE"),
  SOURCE("SO", "出典", ""),
  ANNOTATOR("AN", "", ""),
  TRANSCRIBER("US", "", ""),
  COPYRIGHT("CP", "", ""),
  RESULT("RE", "", ""),
  KOMI("KM KO", "", ""),
  HANDICAP("HA", "", ""),
  FIRST_PLAYER("NE", "", ""),
  /** Black stones that count as captured from the start. */
  BLACK_PRISONERS("BH", "", ""),
  /** White stones that count as captured from the start. */
  WHITE_PRISONERS("WH", "", ""),
  /** A header that means nothing to us. Its key names it. */
  OTHER("", "", ""),
  /**
   * A header that describes the file, or repeats what the record holds elsewhere, such as the
   * encoding or 手合割：平手. Equality ignores it, and it does not travel to other formats.
   */
  FILE("GM FF CA AP SZ", "", "");

  private final String sgf;
  private final String kif;
  private final String csa;

  Field(String sgf, String kif, String csa) {
    this.sgf = sgf;
    this.kif = kif;
    this.csa = csa;
  }

  /** Returns the field for a name such as black-rank, BR or 先手段級; else {@link #OTHER}. */
  public static Field named(String name) {
    String constant = name.toUpperCase(Locale.ROOT).replace('-', '_');
    for (Field field : values()) {
      if ((field.name().equals(constant) && field != FILE)
          || field.sgfKeys().contains(name)
          || field.kifKeys().contains(name)
          || field.csaKeys().contains(name.startsWith("$") ? name.substring(1) : name)) {
        return field;
      }
    }
    return constant.equals("DATE") ? START_DATE : OTHER;
  }

  /** Whether this tells what a header means, as all but {@link #OTHER} and {@link #FILE} do. */
  public boolean isTyped() {
    return this != OTHER && this != FILE;
  }

  /** Returns the ids of SGF's properties. */
  public List<String> sgfKeys() {
    return words(sgf);
  }

  /** Returns the keys of KIF, which KI2 and JKF use too. */
  public List<String> kifKeys() {
    return words(kif);
  }

  /** Returns the keys of CSA, without their dollar sign. */
  public List<String> csaKeys() {
    return words(csa);
  }

  private static List<String> words(String text) {
    return text.isEmpty() ? List.of() : List.of(text.split(" ", -1));
  }
}

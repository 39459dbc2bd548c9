package io.github.kifukit.internal.text;

import java.text.Normalizer;
import java.util.Locale;

/** Digits, numerals and blanks as Japanese records write them. */
public final class Japanese {
  private static final String NUMERALS = "一二三四五六七八九";
  private static final String WIDE_DIGITS = "１２３４５６７８９";

  /** By character, one more than its value as a digit. */
  private static final byte[] DIGITS = new byte[Character.MAX_VALUE + 1];

  static {
    for (int value = 0; value <= 9; value++) {
      DIGITS['0' + value] = (byte) (value + 1);
      DIGITS['０' + value] = (byte) (value + 1);
    }
    for (int value = 1; value <= 9; value++) {
      DIGITS[NUMERALS.charAt(value - 1)] = (byte) (value + 1);
    }
  }

  private Japanese() {}

  /** Returns the value of a digit of either width or of a numeral from 一 to 九, else -1. */
  public static int digit(char c) {
    return DIGITS[c] - 1;
  }

  public static char wideDigit(int value) {
    return WIDE_DIGITS.charAt(value - 1);
  }

  /** Writes 1 to 99 in numerals: 七, 十八, 二十. */
  public static String numeral(int value) {
    if (value < 10) {
      return NUMERALS.substring(value - 1, value);
    }
    return (value < 20 ? "" : numeral(value / 10))
        + "十"
        + (value % 10 == 0 ? "" : numeral(value % 10));
  }

  /** Reads a count in numerals or digits, such as 十八 or 18; a huge one gives a million. */
  public static int count(String text) {
    int tens = 0;
    int units = 0;
    for (int i = 0; i < text.length(); i++) {
      if (text.charAt(i) == '十') {
        tens = Math.max(units, 1) * 10;
        units = 0;
      } else {
        units = Math.min(units * 10 + digit(text.charAt(i)), 1_000_000);
      }
    }
    return Math.min(tens + units, 1_000_000);
  }

  public static boolean isBlank(char c) {
    return c == ' ' || c == '\t' || c == '\u3000' || c == '\u00A0';
  }

  /** Removes outer blanks of either width. */
  public static String strip(String text) {
    int start = 0;
    int end = text.length();
    while (start < end && isBlank(text.charAt(start))) {
      start++;
    }
    while (start < end && isBlank(text.charAt(end - 1))) {
      end--;
    }
    return text.substring(start, end);
  }

  /** Turns full-width letters, digits and signs into ASCII, and removes outer blanks. */
  public static String narrow(String text) {
    return Normalizer.normalize(text, Normalizer.Form.NFKC).strip();
  }

  /** Like {@link #narrow}, in lower case. */
  public static String fold(String text) {
    return narrow(text).toLowerCase(Locale.ROOT);
  }
}

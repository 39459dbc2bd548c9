package io.github.kifukit.fuzz;

import io.github.kifukit.Format;
import io.github.kifukit.testing.Laws;
import java.util.Locale;

/** Jazzer's entry point: any bytes, read as the format that the property {@code target} names. */
public final class Readers {
  private static final Format FORMAT =
      Format.valueOf(System.getProperty("target").toUpperCase(Locale.ROOT));

  private Readers() {}

  public static void fuzzerTestOneInput(byte[] input) {
    Laws.assertSurvives(input, FORMAT);
  }
}

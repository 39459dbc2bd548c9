package io.github.kifukit;

import static com.google.common.truth.Truth.assertWithMessage;
import static java.nio.charset.StandardCharsets.UTF_8;

import io.github.kifukit.internal.decode.Encodings;
import io.github.kifukit.testing.Laws;
import io.github.kifukit.testing.Outcomes;
import io.github.kifukit.testing.RandomGames;
import io.github.kifukit.testing.ServerSamples;
import java.util.Random;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Damaged files are refused at a place, or read as something that obeys the laws. */
class MutationTest {
  private static final String SIGNS =
      "\n\r 　()[];:：\\*#&'+-/,{}\"0123456789１２５９一九同歩成打不右上▲△手投了まで変化BWPT%$|v・\u001b\uFEFF😀";

  @ParameterizedTest
  @EnumSource
  @Timeout(300)
  void mutantsSurvive(Format format) {
    Outcomes outcomes = new Outcomes();
    for (int seed = 0; seed < Integer.getInteger("mutants", 120); seed++) {
      RandomGames games = new RandomGames(seed);
      String clean =
          !format.isWritable()
              ? ServerSamples.of(format)
              : Kifu.toText(
                  format == Format.SGF && seed % 3 > 0 ? games.go() : games.shogi(), format);
      Random random = new Random(seed);
      for (int i = 0; i < 12; i++) {
        byte[] mutant = mutate(clean, random);
        try {
          Laws.assertSurvives(mutant, format, outcomes);
        } catch (RuntimeException | AssertionError failure) {
          throw new AssertionError("seed " + seed + ":\n" + new String(mutant, UTF_8), failure);
        }
      }
    }
    // The laws hold for nothing if every mutant is refused, and the reader is blind if none is.
    int read = outcomes.count(format.id() + " read");
    int refused = outcomes.count(format.id() + " refused");
    assertWithMessage("%s read, %s refused", read, refused)
        .that(Math.min(read, refused))
        .isGreaterThan((read + refused) / 50);
  }

  private static byte[] mutate(String clean, Random random) {
    StringBuilder text = new StringBuilder(clean);
    for (int edits = 1 + random.nextInt(3); edits > 0 && text.length() > 0; edits--) {
      int start = random.nextInt(text.length());
      int end = Math.min(text.length(), start + 1 + random.nextInt(random.nextBoolean() ? 2 : 60));
      switch (random.nextInt(5)) {
        case 0 -> text.delete(start, end);
        case 1 -> text.insert(random.nextInt(text.length()), text.substring(start, end));
        case 2 -> text.setCharAt(start, SIGNS.charAt(random.nextInt(SIGNS.length())));
        case 3 -> text.insert(start, SIGNS.charAt(random.nextInt(SIGNS.length())));
        default -> text.setLength(Math.max(start, text.length() / 2));
      }
    }
    byte[] bytes = text.toString().getBytes(random.nextInt(5) == 0 ? Encodings.SHIFT_JIS : UTF_8);
    if (bytes.length > 0 && random.nextInt(10) == 0) {
      bytes[random.nextInt(bytes.length)] = (byte) random.nextInt();
    }
    return bytes;
  }
}

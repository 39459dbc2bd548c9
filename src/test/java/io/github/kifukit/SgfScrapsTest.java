package io.github.kifukit;

import static com.google.common.truth.Truth.assertWithMessage;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import io.github.kifukit.edit.Edit;
import io.github.kifukit.record.GameRecord;
import io.github.kifukit.testing.Laws;
import java.io.ByteArrayInputStream;
import java.util.Random;
import org.junit.jupiter.api.Test;

/** Scraps of SGF in any order reach every repair, and each pair of them. */
class SgfScrapsTest {
  private static final String[] SCRAPS =
      ("(|(;|)|)|;|;|[|]|]|\\|\\]|:| |\n|x|é|B[aa]|;B[aa]|;W[bb]|;B[cc]|W[]|b[tt]|B|W[|B [a a]|C[|C[x]|"
              + "PB[|PB[a]|AB[aa|AB[aa:bb]|AE[aa]|XX[|AP[|GM[1]|GM[8]|GM[3]|SZ[3]|(RN[a]PT[1]|KKA[0]|"
              + "KKT[5]|KKV[1]|KKH[a:b]|KKH[PB]|KKE[resign:B]|;B[cgcf]|RE[B+1]|KM[375]|TM[1h]|TC[3]TT[9]|"
              + "TE[]|BL[1]|LB[aa:x]|M[aa]|NE[W]|DT[1999.1]|RU[Chinese]|(x)")
          .split("\\|", -1);

  @Test
  void whateverIsReadCanBeWrittenAndCleaned() {
    Random random = new Random(1);
    for (int i = 0; i < Integer.getInteger("scraps", 2_000); i++) {
      String text =
          random
              .ints(random.nextInt(25), 0, SCRAPS.length)
              .mapToObj(pick -> SCRAPS[pick])
              .collect(joining("", "(;", ""));
      try {
        Laws.assertSurvives(text.getBytes(UTF_8), Format.SGF);
        Kifu.reader().games(new ByteArrayInputStream(text.getBytes(UTF_8)), "a.sgf").stream()
            .filter(ReadResult::isOk)
            .forEach(game -> assertCleansOnce(game.record(), text));
      } catch (RuntimeException | AssertionError failure) {
        throw new AssertionError(text, failure);
      }
    }
  }

  private static void assertCleansOnce(GameRecord record, String text) {
    GameRecord clean = Edit.clean().apply(record);
    Laws.assertRoundTrip(clean, Format.SGF);
    assertWithMessage(text)
        .that(Kifu.toText(Edit.clean().apply(clean), Format.SGF))
        .isEqualTo(Kifu.toText(clean, Format.SGF));
  }
}

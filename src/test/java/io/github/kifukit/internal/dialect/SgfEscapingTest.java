package io.github.kifukit.internal.dialect;

import static com.google.common.truth.Truth.assertThat;

import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SgfEscapingTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "C|a [3k]: b\\c|a [3k\\]: b\\\\c",
        "C|try ;W[dd|try ;W\\[dd",
        "C|a\\:b|a\\\\:b",
        "LB|aa:x:y|aa:x\\:y",
        "AP|Go\\:Pro:1\\:2|Go\\:Pro:1\\:2",
        "XX|a\\:b:c\\d|a\\:b:c\\\\d",
        "KKH|a:b\\:c|a:b\\\\:c"
      })
  void aValueIsWrittenSoAndReadBack(String id, String value, String written) {
    assertThat(SgfEscaping.escape(id, value)).isEqualTo(written);
    assertThat(SgfEscaping.unescape(id, written)).isEqualTo(value);
  }

  @Test
  void anyTextReadsBack() {
    Random random = new Random(1);
    for (int i = 0; i < 5_000; i++) {
      StringBuilder text = new StringBuilder();
      random.ints(random.nextInt(8), 0, 6).forEach(pick -> text.append("\\[]:a\n".charAt(pick)));
      for (String id : List.of("C", "LB", "AP", "XX")) {
        assertThat(SgfEscaping.unescape(id, SgfEscaping.escape(id, text.toString())))
            .isEqualTo(text.toString());
      }
    }
  }
}

package io.github.kifukit.internal.cli;

import static com.google.common.truth.Truth.assertThat;

import java.io.IOException;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ProblemBookTest extends CommandFixture {
  private static final String BOOK =
      "(;SZ[9]GN[Book]AB[ii](;C[preface])(;N[one]AB[aa]AW[bb]TR[bb](;B[ab]TE[1])(;B[ba]C[no]))"
          + "(;C[chapter](;AB[cc]AW[dd];W[cd])(;AB[ee]AW[ff]XY[own];B[ef])))";

  @BeforeEach
  void book() throws IOException {
    put("book.sgf", BOOK);
  }

  @Test
  void aSplitLosesNothing() throws IOException {
    assertThat(kifu("convert ~book.sgf --problems all --split -o ~out/")).isEqualTo(0);
    assertThat(files("out")).containsExactly("book-1.sgf", "book-2.sgf", "book-3.sgf");
    for (String part : "SZ[9] GN[Book] AB[ii] preface N[one] TR[bb] TE[1] C[no]".split(" ", -1)) {
      assertThat(get("out/book-1.sgf")).contains(part);
    }
    for (String part : "SZ[9] AB[ii] chapter XY[own] B[ef]".split(" ", -1)) {
      assertThat(get("out/book-3.sgf")).contains(part);
    }
    assertThat(get("out/book-3.sgf")).doesNotContainMatch("preface|aa|cc");
  }

  @Test
  void numbersRunThroughAllBooksOfAFile() throws IOException {
    put("many.sgf", BOOK.repeat(5000));
    assertThat(kifu("convert ~many.sgf --problems 14999- --split -o ~out/")).isEqualTo(0);
    assertThat(files("out")).containsExactly("many-14999.sgf", "many-15000.sgf");
    assertThat(get("out/many-14999.sgf")).contains("W[cd]");
  }

  @Test
  void aChoiceDoesNotReplaceItsBook() throws IOException {
    assertThat(kifu("convert ~book.sgf --problems 1-2 -o ~book.sgf")).isEqualTo(1);
    assertThat(get("book.sgf")).isEqualTo(BOOK);
  }

  @ParameterizedTest
  @CsvSource({"4, 1", "0, 2", "3-2, 2", "x, 2", "1 --game 1, 2", "2-20, 0"})
  void rangesAreChecked(String range, int status) {
    assertThat(kifu("convert ~book.sgf --problems " + range)).isEqualTo(status);
  }

  @ParameterizedTest
  @CsvSource({
    "sgf, (;GN[x]AB[aa]AW[bc]), (;AB[ss]AW[rq];W[sr]), true",
    "sgf, (;AB[aa]AW[bc]PL[B]), (;AB[aa]AW[bc];W[ab]), false",
    "sgf, (;AB[dd]AW[pp];B[cc]), (;AB[dd]AW[pp];B[jj]), false",
    "usi, sfen 7k1/9/7+P1/9/9/9/9/9/9 b G 1, sfen 1k7/9/1+P7/9/9/9/9/9/9 b G 1 moves G*8b, true",
    "usi, sfen 7k1/9/7+P1/9/9/9/9/9/9 b S 1, sfen 1k7/9/1+P7/9/9/9/9/9/9 b G 1, false",
    "usi, sfen 7k1/9/7P1/9/9/9/9/9/K8 b G 1 moves G*2b, sfen 1k7/9/1P7/9/9/9/9/9/8K b G 1 moves G*8b, true"
  })
  void aProblemIsKnownWithoutItsSolution(String kind, String first, String second, boolean same)
      throws IOException {
    put("in/a." + kind, first);
    put("in/b." + kind, second);
    assertThat(kifu("find ~in --duplicates")).isEqualTo(0);
    assertThat(out.lines().count()).isEqualTo(same ? 2 : 0);
    kifu("find ~in --unique --json");
    assertThat(out.lines().count()).isEqualTo(2);
  }
}

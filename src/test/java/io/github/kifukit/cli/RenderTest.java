package io.github.kifukit.cli;

import static com.google.common.truth.Truth.assertThat;

import java.io.IOException;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class RenderTest extends CommandFixture {
  @BeforeEach
  void putGames() throws IOException {
    put("in/a.sgf", "(;PB[<A>];B[aa])(;PB[B];B[bb])");
    put("in/sub/c.ki2u", "先手：C\n▲７六歩\n");
    put("t.mustache", "{{black}} {{format}} {{game}}\n");
  }

  @Test
  void theOutputsExtensionChoosesTheEscaping() throws IOException {
    assertThat(kifu("render ~in --template ~t.mustache")).isEqualTo(0);
    assertThat(out).isEqualTo("<A> sgf 1\nB sgf 2\nC ki2 1\n");
    assertThat(kifu("render ~in --template ~t.mustache -o ~all.html")).isEqualTo(0);
    assertThat(get("all.html")).startsWith("&lt;A&gt; sgf 1\n");
  }

  @Test
  void aFolderGetsAPageForEachInput() throws IOException {
    put("in/bad.kif", "1 ７六歩(99)\n");
    assertThat(kifu("render ~in -o ~site")).isEqualTo(1);
    assertThat(files("site")).containsExactly("a.html", "sub/c.html");
    assertThat(get("site/a.html")).contains("id=\"g2\"");
    assertThat(kifu("render ~in/a.sgf -o ~site")).isEqualTo(1);
    assertThat(err).contains("--force");
  }

  @Test
  void aPrintedTemplateWorksAsTheBuiltInOneDoes() throws IOException {
    assertThat(kifu("render --print figures")).isEqualTo(0);
    put("mine.mustache", out);
    kifu("render ~in --template figures");
    String builtIn = out;
    assertThat(kifu("render ~in --template ~mine.mustache")).isEqualTo(0);
    assertThat(out).isEqualTo(builtIn);
  }

  @Test
  void aMistakeInTheTemplateIsShownAndLeavesNoFile() throws IOException {
    put("bad.mustache", "a\n {{blak}}\n");
    assertThat(kifu("render ~in --template ~bad.mustache -o ~out/a.txt")).isEqualTo(1);
    assertThat(err)
        .isEqualTo(
            "~bad.mustache:2:2: error: there is no field \"blak\" here\n   {{blak}}\n   ^\n");
    assertThat(files("out")).isEmpty();
  }

  @Test
  void neitherARecordNorTheTemplateIsReplaced() throws IOException {
    put("t.sgf.mustache", "x");
    assertThat(kifu("render ~in --template ~t.sgf.mustache -o ~in --force")).isEqualTo(1);
    assertThat(kifu("render ~in --template ~t.mustache -o ~in/a.sgf --force")).isEqualTo(1);
    assertThat(kifu("render ~in --template ~t.mustache -o ~t.mustache --force")).isEqualTo(2);
    assertThat(get("in/a.sgf")).startsWith("(;PB");
    assertThat(get("t.mustache")).startsWith("{{black}}");
  }

  @Test
  void wrongUsageIsRefused() {
    assertThat(kifu("render ~in --template pages")).isEqualTo(2);
    assertThat(err).contains("page, figures, problems");
    assertThat(kifu("render ~in -o ~a.pdf")).isEqualTo(2);
    assertThat(kifu("render --print pages")).isEqualTo(2);
    assertThat(kifu("render")).isEqualTo(2);
  }
}

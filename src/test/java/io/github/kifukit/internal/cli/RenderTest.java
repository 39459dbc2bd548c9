package io.github.kifukit.internal.cli;

import static com.google.common.truth.Truth.assertThat;
import static com.google.common.truth.Truth.assertWithMessage;
import static java.nio.charset.StandardCharsets.UTF_8;

import io.github.kifukit.testing.KifuProcess;
import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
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
    assertThat(files("site")).containsExactly("a.html", "sub/c.html", "index.html");
    assertThat(get("site/a.html")).contains("id=\"g2\"");
    assertThat(kifu("render ~in/a.sgf -o ~site")).isEqualTo(1);
    assertThat(err).contains("--force");
  }

  @Test
  void theIndexLinksToEachGameAndEachPageLinksBack() throws IOException {
    put("in/index.sgf", "(;PB[I])");
    assertThat(kifu("render ~in -o ~site")).isEqualTo(0);
    assertThat(get("site/index.html")).contains("href=\"./a.html#g1\">&lt;A&gt;<");
    assertThat(get("site/index.html")).contains("href=\"./a.html#g2\">B<");
    assertThat(get("site/index.html")).contains("href=\"./index%20%282%29.html#g1\">I<");
    assertThat(get("site/sub/c.html")).contains("href=\"../index.html\"");
    assertThat(get("site/a.html")).contains("href=\"#g2\"");
  }

  @Test
  void anIndexIsReplacedOnlyByForceAndByThatOfACollection() throws IOException {
    put("site/index.html", "mine");
    assertThat(kifu("render ~in -o ~site")).isEqualTo(1);
    assertThat(err).contains("--force");
    assertThat(kifu("render ~in/a.sgf -o ~site --force")).isEqualTo(0);
    assertThat(get("site/index.html")).isEqualTo("mine");
    assertThat(kifu("render ~in -o ~site --force")).isEqualTo(0);
    assertThat(get("site/index.html")).contains("./sub/c.html#g1");
  }

  @Test
  void theIndexLeavesOutAPageThatWasNotWritten() throws IOException {
    put("site/a.html", "mine");
    assertThat(kifu("render ~in -o ~site")).isEqualTo(1);
    assertThat(get("site/index.html")).doesNotContain("./a.html");
  }

  @Test
  void eachGameGivesWhatGamesDoes() throws IOException {
    put("many.sgf", "(;PB[A];B[aa])(;PB[B];B[bb];W[cc])".repeat(100));
    String section = "{{#games}}{{id}} {{black}} {{last.id}}\n{{/games}}";
    put("one.mustache", section);
    put("all.mustache", section.replace("games", "eachGame"));
    kifu("render ~many.sgf --template ~one.mustache");
    String inTurn = out;
    assertThat(kifu("render ~many.sgf --template ~all.mustache")).isEqualTo(0);
    assertThat(out).isEqualTo(inTurn);
    assertThat(out).endsWith("g200 B g200-2\n");
  }

  @Test
  void theOwnProblemsOfEachGameAreNumberedThroughTheDocument() throws IOException {
    String book = "(;(;N[a]AB[aa];B[bb])(;N[b]AB[cc];B[dd]))";
    put("many.sgf", (book + "(;GM[2])(;N[c]AB[ee];B[ff])").repeat(50));
    String problem = "{{number}} {{game.id}} {{title}}\n";
    put("one.mustache", "{{#problems}}" + problem + "{{/problems}}");
    put(
        "all.mustache",
        "{{#eachGame}}{{#ownProblems}}" + problem + "{{/ownProblems}}{{/eachGame}}");
    kifu("render ~many.sgf --template ~one.mustache");
    String inTurn = out;
    assertThat(kifu("render ~many.sgf --template ~all.mustache")).isEqualTo(0);
    assertThat(out).isEqualTo(inTurn);
    assertThat(out).endsWith("148 g148 a\n149 g148 b\n150 g150 c\n");
  }

  @Test
  void aLongDocumentIsTheSameInAFolderAPipeAndATerminal() throws IOException {
    String name = "名".repeat(999);
    put("many.sgf", ("(;PB[" + name + "])").repeat(1_000));
    put("all.mustache", "{{#games}}{{black}} {{black}}\n-{{/games}}\n");
    String expected = (name + " " + name + "\n-").repeat(1_000) + "\n";
    assertThat(kifu("render ~many.sgf --template ~all.mustache -o ~site/")).isEqualTo(0);
    assertThat(get("site/many.txt")).isEqualTo(expected);
    kifu("render ~many.sgf --template ~all.mustache");
    assertThat(out).isEqualTo(expected);
    terminal = true;
    kifu("render ~many.sgf --template ~all.mustache");
    assertThat(out).isEqualTo(expected);
  }

  @Test
  void aPageLargerThanTheHeapIsWritten() throws IOException, InterruptedException {
    put("many.sgf", ("(" + ";B[];W[]".repeat(100) + ")").repeat(2_100));
    assertIsLargerThanTheHeap("page");
  }

  @Test
  void theFiguresOfLargeGamesDoNotWaitInMemory() throws IOException, InterruptedException {
    put("many.sgf", ("(;B[aa]" + "(;W[bb])".repeat(5_500) + ")").repeat(2));
    assertIsLargerThanTheHeap("figures");
  }

  private void assertIsLargerThanTheHeap(String template) throws IOException, InterruptedException {
    Process kifu =
        KifuProcess.of(
                List.of("-Xmx40m"), "render", "many.sgf", "--template", template, "-o", "site/")
            .directory(folder.toFile())
            .redirectErrorStream(true)
            .start();
    String notes = new String(kifu.getInputStream().readAllBytes(), UTF_8);
    assertWithMessage(notes).that(kifu.waitFor()).isEqualTo(0);
    assertThat(Files.size(folder.resolve("site/many.html"))).isGreaterThan(40L << 20);
  }

  @Test
  void aFileThatCannotBeWrittenFailsOnceAndAlone() throws IOException {
    put("site/a.txt", "mine");
    assertThat(kifu("render ~in --template ~t.mustache -o ~site")).isEqualTo(1);
    assertThat(err.lines().filter(line -> line.contains("--force")).toList()).hasSize(1);
    assertThat(get("site/a.txt")).isEqualTo("mine");
    assertThat(get("site/sub/c.txt")).isEqualTo("C ki2 1\n");
  }

  @Test
  void aMistakeThatALaterGameLeadsToLeavesNoPartOfAFile() throws IOException {
    put("late.sgf", "(;PB[A])(;PB[B]PW[W])");
    put("late.mustache", "{{black}}{{#white}}{{blak}}{{/white}}\n");
    assertThat(kifu("render ~late.sgf --template ~late.mustache -o ~site/")).isEqualTo(1);
    assertThat(files("site")).isEmpty();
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
    assertThat(folder.resolve("out").toFile().exists()).isFalse();
  }

  @Test
  void neitherARecordNorTheTemplateIsReplaced() throws IOException {
    put("t.sgf.mustache", "x");
    assertThat(kifu("render ~in --template ~t.sgf.mustache -o ~in --force")).isEqualTo(1);
    assertThat(kifu("render ~in --template ~t.mustache -o ~in/a.sgf --force")).isEqualTo(1);
    assertThat(kifu("render ~in --template ~t.mustache -o ~t.mustache --force")).isEqualTo(1);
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

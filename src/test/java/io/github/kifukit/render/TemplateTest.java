package io.github.kifukit.render;

import static com.google.common.truth.Truth.assertThat;
import static com.google.common.truth.Truth.assertWithMessage;
import static org.junit.jupiter.api.Assertions.assertThrows;

import io.github.kifukit.Kifu;
import io.github.kifukit.internal.fields.GameView;
import io.github.kifukit.internal.fields.NodeView;
import io.github.kifukit.internal.fields.View;
import io.github.kifukit.internal.fields.template.Document;
import io.github.kifukit.record.Field;
import io.github.kifukit.record.GameRecord;
import io.github.kifukit.testing.Records;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalInt;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Users' own templates: what they see, how text is escaped, and where their mistakes are. */
class TemplateTest {
  private static final GameRecord GAME =
      Records.ki2("先手：甲\n▲７六歩 △３四歩 ▲２二角成 △同銀 まで4手で後手の勝ち".replace(" まで", "\nまで"));

  @TempDir Path folder;

  private static String render(String template, GameRecord record) {
    return Template.of(template, Escaping.TEXT).render(record);
  }

  private Template file(String name, String text) throws IOException {
    return Template.read(Files.writeString(folder.resolve(name), text));
  }

  @Test
  void theFieldsOfInfoAreThere() {
    assertThat(render("{{black}} {{#moves}}{{.}} {{/moves}}", GAME))
        .isEqualTo("甲 7g7f 3c3d 8h2b+ 3a2b ");
    assertThat(render("{{headers.先手}}|{{headers.後手}}|{{players.white.name}}|{{winner}}", GAME))
        .isEqualTo("甲|||white");
  }

  @ParameterizedTest
  @CsvSource({"PL[W],true", "N[Start],true", "BL[30],true", "AB[aa],false", "TR[aa],false"})
  void onlyWhatIsOnTheBoardMakesAStartUnusual(String root, String expected) {
    assertThat(render("{{hasUsualStart}}", Records.sgf("(;" + root + ";W[cc])")))
        .isEqualTo(expected);
  }

  @Test
  void aMoveComesInEachNotation() {
    assertThat(
            render(
                "{{#nodes}}{{#csa}}{{number}} {{usi}} {{kif}} {{ki2}} {{csa}} {{western}}\n{{/csa}}{{/nodes}}",
                GAME))
        .endsWith("3 8h2b+ ２二角成(88) ▲２二角成 +8822UM Bx2b+\n4 3a2b 同　銀(31) △同　銀 -3122GI Sx2b\n");
  }

  @Test
  void aNodeWithoutAValueDoesNotShowTheGames() {
    assertThat(render("{{ending}}:{{#nodes}}{{ending}},{{/nodes}}", GAME))
        .isEqualTo("resign:,,,,,resign,");
  }

  @Test
  void onlyATemplateThatListsGamesJoinsThem() {
    List<GameRecord> two = List.of(GAME, Records.sgf("(;PB[Ann])"));
    assertThat(Template.of("<{{black}}>", Escaping.TEXT).render(two)).isEqualTo("<甲><Ann>");
    assertThat(Template.of("<{{#games}}{{id}}{{black}}{{/games}}>", Escaping.TEXT).render(two))
        .isEqualTo("<g1甲g2Ann>");
  }

  @Test
  void theDocsNameEveryFieldThatInfoLacks() throws IOException {
    View<?> top = Document.of(List.of(new GameView(GAME)), OptionalInt.empty(), "");
    List<String> names = new ArrayList<>(top.names());
    for (String list : List.of("nodes", "lines", "figures", "problems")) {
      names.addAll(((View<?>) ((List<?>) top.get(list)).get(0)).names());
    }
    names.removeAll(GameView.FIELDS.names());
    names.removeAll(NodeView.FIELDS.names());
    String page = Files.readString(Path.of("docs/tasks/templates.md"));
    for (String name : names) {
      assertWithMessage(name).that(page).containsMatch("(?m)^\\| [^|]*`" + name + "`");
    }
  }

  @Test
  void theDocsExampleWritesWhatTheySay() throws IOException {
    String page = Files.readString(Path.of("docs/tasks/templates.md"));
    assertThat(
            file("post.md.mustache", block("mustache", page))
                .render(Kifu.read(Path.of("testdata/analysed.sgf"))))
        .isEqualTo(block("markdown", page));
  }

  private static String block(String language, String page) {
    int start = page.indexOf("```" + language + "\n") + language.length() + 4;
    return page.substring(start, page.indexOf("```", start));
  }

  @ParameterizedTest
  @CsvSource(
      delimiterString = " => ",
      quoteCharacter = '§',
      textBlock =
          """
          a.html => </script>"'&{{ => &lt;/script&gt;&quot;&#39;&amp;&#123;&#123;
          a.md => [x](javascript:y) <b> {{ *a* => \\[x\\](javascript:y) &lt;b&gt; \\{\\{ \\*a\\*
          a.md => 1. a¶- b¶    c¶+1 2-3 => 1\\. a<br>\\- b<br>c<br>+1 2-3
          a.json => "\\</script>¶ => \\"\\\\\\u003C/script\\u003E\\n
          a.tex => \\input{x} 5% => \\textbackslash{}input\\{x\\} 5\\%
          a.csv => =1+"2" => '=1+""2""
          a.csv => -97 => '-97
          a.txt => <a>\u001b[2J => <a>␛[2J
          """)
  void textIsEscapedToSuitTheExtension(String name, String text, String expected) {
    GameRecord record = GameRecord.go(9).comment(text.replace('¶', '\n')).build();
    assertThat(
            Template.of("{{root.comment}}", Escaping.ofFileName(name).orElseThrow()).render(record))
        .isEqualTo(expected);
  }

  @Test
  void aPictureStaysAPictureAndItsNamesStayText() {
    GameRecord record = GameRecord.go(19).set(Field.BLACK, "<b>[x](javascript:y){{").build();
    String markdown = Template.of("{{diagram}}", Escaping.MARKDOWN).render(record);
    assertThat(markdown).startsWith("<svg ");
    assertThat(markdown).contains("&lt;b&gt;[x]&#40;javascript:y)&#123;&#123;");
  }

  @Test
  void aTemplateWithoutATellingNameIsHtmlIfItLooksSo() throws IOException {
    assertThat(file("a.mustache", "<p>{{black}}").escaping()).isEqualTo(Escaping.HTML);
    assertThat(file("b.mustache", "{{black}}").escaping()).isEqualTo(Escaping.TEXT);
  }

  @ParameterizedTest
  @CsvSource(
      delimiterString = " => ",
      quoteCharacter = '§',
      textBlock =
          """
          a¶ {{blak}} => 2:2 => no field "blak"
          {{#nodes}}¶  {{#nmber}}{{/nmber}}{{/nodes}} => 2:3 => no field "nmber"
          x {{players.black.age}} => 1:3 => no field "players.black.age"
          {{black.length}} => 1:1 => no field "black.length"
          {{root.class.classLoader}} => 1:1 => no field
          ¶¶ {{#moves}}¶ => 3:2 => moves
          {{#moves}}¶ {{/nodes}} => 2:2 => nodes
          ¶a {{black} {{white}} => 2:3 => not closed
          ¶{{> other}} => 2:1 => no partial "other"
          """)
  void aMistakeIsLocated(String text, String place, String message) {
    String error =
        assertThrows(TemplateException.class, () -> render(text.replace('¶', '\n'), GAME))
            .getMessage();
    assertThat(error).startsWith("template:" + place + ": error: ");
    assertThat(error).contains(message);
  }

  @Test
  void aPartialBesideTheTemplateIsIncludedAndAnswersForItsMistakes() throws IOException {
    Files.writeString(folder.resolve("head.md.mustache"), "# {{black}}");
    Files.writeString(folder.resolve("bad.mustache"), "\n\n{{blak}}");
    assertThat(file("a.md.mustache", "{{> head}}!").render(GAME)).isEqualTo("# 甲!");
    Template bad = file("b.md", "{{>bad}}");
    assertThat(assertThrows(TemplateException.class, () -> bad.render(GAME)).getMessage())
        .contains("bad.mustache:3:1: error");
    Template endless = file("c.mustache", "x{{>c}}");
    assertThat(assertThrows(TemplateException.class, () -> endless.render(GAME)).getMessage())
        .contains("too deeply");
  }

  @ParameterizedTest
  @ValueSource(strings = {"../outside", "~/outside", "link", ".hidden", "below/part"})
  void aTemplateReachesNoOtherFile(String name) throws IOException {
    Path outside = Files.writeString(folder.resolve("outside"), "x");
    Path home = Files.createDirectories(folder.resolve("home/below")).getParent();
    Files.writeString(home.resolve("below/part"), "x");
    Files.writeString(home.resolve(".hidden"), "x");
    Files.createSymbolicLink(home.resolve("link"), outside);
    String tag = "{{>" + name.replace("~", folder.toString()) + "}}";
    assertThat(
            assertThrows(TemplateException.class, () -> file("home/a.mustache", tag)).getMessage())
        .contains("there is no partial");
  }
}

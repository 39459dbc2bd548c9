package io.github.kifukit;

import static com.google.common.truth.Truth.assertThat;
import static java.nio.charset.StandardCharsets.UTF_8;

import io.github.kifukit.record.GameRecord;
import io.github.kifukit.record.SourceSpans;
import io.github.kifukit.record.Span;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.ObjectInputStream;
import java.io.ObjectOutputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;

/** The text at the span of each node and header is that node's or header's. */
class SpansTest {
  private static final KifuReader READER = Kifu.reader().withSpans();

  /** The text of each node in pre-order, and of each header after its value. */
  private record Texts(List<String> nodes, List<String> headers) {}

  private static Texts read(Format format, String text) {
    GameRecord record = READER.withFormat(format).read(text);
    assertThat(record).isEqualTo(Kifu.read(text, format));
    SourceSpans spans = record.spans().orElseThrow();
    return new Texts(
        record.nodes().map(node -> cut(text, spans.of(node))).toList(),
        record.info().headers().stream()
            .map(header -> header.value() + " < " + cut(text, spans.of(header)))
            .toList());
  }

  private static String cut(String text, Optional<Span> span) {
    return span.map(
            at ->
                text.substring(
                    index(text, at.line(), at.column()), index(text, at.endLine(), at.endColumn())))
        .orElse("none");
  }

  private static int index(String text, int line, int column) {
    int start = 0;
    for (int i = 1; i < line; i++) {
      start = text.indexOf('\n', start) + 1;
    }
    return text.offsetByCodePoints(start, column - 1);
  }

  @Test
  void kif() {
    String text =
        """
        # 控え
        先手：甲　後手：乙
        盤面反転
        手数----指手--
           1 ７六歩(77)   ( 0:03/00:00:03)
        *注
           2 ３四歩(33)+
           3 投了
        まで2手で後手の勝ち

        変化：2手
           2 ８四歩(83)
        """
            .replace("\n", "\r\n");
    Texts texts = read(Format.KIF, text);
    assertThat(texts.nodes)
        .containsExactly(
            text.strip(), "1 ７六歩(77)   ( 0:03/00:00:03)", "2 ３四歩(33)+", "3 投了", "2 ８四歩(83)")
        .inOrder();
    assertThat(texts.headers)
        .containsExactly("甲 < 先手：甲　後手：乙", "乙 < 先手：甲　後手：乙", " < 盤面反転", " 控え < # 控え")
        .inOrder();
  }

  @Test
  void ki2() {
    String text = "棋戦：𠮷田杯\n▲７六歩　△３四歩 ▲２二角成\n△同　銀\nまで4手で後手の勝ち\n";
    Texts texts = read(Format.KI2, text);
    assertThat(texts.nodes)
        .containsExactly(text.strip(), "▲７六歩", "△３四歩", "▲２二角成", "△同　銀", "まで4手で後手の勝ち")
        .inOrder();
    assertThat(texts.headers).containsExactly("𠮷田杯 < 棋戦：𠮷田杯").inOrder();
    assertThat(read(Format.KI2, "▲７六歩").nodes).containsExactly("▲７六歩", "▲７六歩", "none").inOrder();
  }

  @Test
  void csa() {
    String text =
        "V2.2\n$EVENT:wdoor+floodgate-300-10F+a+b+20260101\nN+a\n'Max_Moves:256\n'own\nPI\n+\n+7776FU,T3\n-3334FU\n%TORYO\n";
    Texts texts = read(Format.CSA, text);
    assertThat(texts.nodes).containsExactly(text.strip(), "+7776FU", "-3334FU", "%TORYO").inOrder();
    assertThat(texts.headers).hasSize(5);
    assertThat(texts.headers)
        .containsAtLeast(
            "a < N+a",
            "256 < 'Max_Moves:256",
            "own < 'own",
            "300+0+10 < $EVENT:wdoor+floodgate-300-10F+a+b+20260101");
  }

  @Test
  void usi() {
    String text = "#log\nposition startpos moves 7g7f  3c3d resign\n";
    Texts texts = read(Format.USI, text);
    assertThat(texts.nodes).containsExactly(text.strip(), "7g7f", "3c3d", "resign").inOrder();
    assertThat(texts.headers).containsExactly("resign < resign", "log < #log").inOrder();
  }

  @Test
  void jkf() {
    String fork = "{'move':{'from':{'x':2,'y':7},'to':{'x':2,'y':6}}}".replace('\'', '"');
    String move =
        "{'move':{'from':{'x':7,'y':7},'to':{'x':7,'y':6}},\n'forks':[[".replace('\'', '"')
            + fork
            + "]]}";
    String end = "{\"special\":\"TORYO\"}";
    String text =
        "{\"header\":{\"先手\" : \"甲\", \"後手\":\"乙\",\n\"図\":12 },\n\"moves\":[{}, "
            + move
            + ", "
            + end
            + "]}";
    Texts texts = read(Format.JKF, text);
    assertThat(texts.nodes).containsExactly(text, move, end, fork).inOrder();
    assertThat(texts.headers)
        .containsExactly("甲 < \"先手\" : \"甲\"", "乙 < \"後手\":\"乙\"", "12 < \"図\":12")
        .inOrder();
  }

  @Test
  void sgf() {
    String root = ";PB[𠮷]US[a][b]\nAB[aa]US[a]";
    Texts texts =
        read(Format.SGF, "mail\n(" + root + " ;B[pd](;C[two\nlines]W[dd] ;AE[aa])\n(;W[]))");
    assertThat(texts.nodes)
        .containsExactly(root, ";B[pd]", ";C[two\nlines]W[dd]", ";AE[aa]", ";W[]")
        .inOrder();
    assertThat(texts.headers)
        .containsExactly("𠮷 < PB[𠮷]", "a < US[a][b]", "b < US[a][b]", "a < US[a]")
        .inOrder();
  }

  @Test
  void sgfOfOtherGames() {
    assertThat(read(Format.SGF, "(;GM[2];B[d3];C[x])").nodes)
        .containsExactly(";GM[2]", ";B[d3]", ";C[x]")
        .inOrder();
    assertThat(read(Format.SGF, "(;GM[8]RE[B+R];B[cgcf])").nodes)
        .containsExactly(";GM[8]RE[B+R]", ";B[cgcf]", "RE[B+R]")
        .inOrder();
  }

  @Test
  void gib() {
    String lists = "\\[GAMEINFOMAIN=GONGJE:65,GRLT:3\\]";
    String text =
        "\\HS\n"
            + lists
            + "\n\\[GAMEBLACKNAME=ann (3D)\\]\n\\HE\n\\GS\nINI 0 1 2\nSTO 0 2 2 15 15\nSKI 0 3\n\\GE\n";
    Texts texts = read(Format.GIB, text);
    assertThat(texts.nodes).containsExactly(text.strip(), "STO 0 2 2 15 15", "SKI 0 3").inOrder();
    assertThat(texts.headers)
        .containsExactly(
            "ann < \\[GAMEBLACKNAME=ann (3D)\\]",
            "3D < \\[GAMEBLACKNAME=ann (3D)\\]",
            "6.5 < " + lists,
            "B+R < " + lists,
            "2 < INI 0 1 2",
            "GONGJE:65,GRLT:3 < " + lists)
        .inOrder();
  }

  @Test
  void ngf() {
    String text =
        "Cup\n19\nbob 2D\nann 3D\nSeoul\n2\n0\n7\n20170316\n5\nWhite wins by resign!\n2\nPMABWEEEE\nPMACBREER\n";
    Texts texts = read(Format.NGF, text);
    assertThat(texts.nodes).containsExactly(text.strip(), "PMABWEEEE", "PMACBREER").inOrder();
    assertThat(texts.headers)
        .containsAtLeast(
            "ann < ann 3D",
            "2D < bob 2D",
            "Cup < Cup",
            "Seoul < Seoul",
            "2 < 2",
            "7 < 7",
            "5 < 5",
            "2017-03-16 < 20170316",
            "W+R < White wins by resign!");
  }

  @Test
  void ugf() {
    String text =
        "[Header]\nPlayerB=ann,3d\nWinner=B,C\n[Data]\nQP,B1,1,0\nDD,W1,2,0\n[Figure]\n.Fig,1\nAA,B1,0,0\nBB,W1,1,0\n.EndFig\n";
    Texts texts = read(Format.UGF, text);
    assertThat(texts.nodes)
        .containsExactly(text.strip(), "QP,B1,1,0", "DD,W1,2,0", ".Fig,1", "BB,W1,1,0")
        .inOrder();
    assertThat(texts.headers)
        .containsExactly("ann < PlayerB=ann,3d", "3d < PlayerB=ann,3d", "B+R < Winner=B,C")
        .inOrder();
  }

  private static Span firstMove(ReadResult game) {
    return game.record().spans().orElseThrow().of(game.record().root().child(0)).orElseThrow();
  }

  @Test
  void theyCountInTheWholeFileOnOneCoreAndMany() {
    int lines = 10_000;
    byte[] bytes = "(;PB[甲];B[pd])(;GM[1];B[dd])\n".repeat(lines).getBytes(UTF_8);
    List<Span> expected = new ArrayList<>();
    for (int line = 1; line <= lines; line++) {
      expected.addAll(List.of(new Span(line, 8, line, 14), new Span(line, 22, line, 28)));
    }
    List<Span> parallel = new ArrayList<>();
    READER.games(bytes).mapInParallel(SpansTest::firstMove).forEachRemaining(parallel::add);
    assertThat(parallel).isEqualTo(expected);
    assertThat(READER.games(bytes).stream().map(SpansTest::firstMove).toList()).isEqualTo(expected);
  }

  @Test
  void onlyTheRecordThatWasReadHasThem() throws Exception {
    String text = "(;PB[ann];B[pd])";
    GameRecord record = copy(READER).read(text);
    assertThat(record.withWarnings(List.of()).spans()).isPresent();
    assertThat(Kifu.read(text).spans()).isEmpty();
    assertThat(record.spans().orElseThrow().of(Kifu.read(text).root())).isEmpty();
    assertThat(record.edit().build().spans()).isEmpty();
    assertThat(copy(record).spans()).isEmpty();
  }

  @SuppressWarnings("unchecked")
  private static <T> T copy(T object) throws Exception {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try (ObjectOutputStream out = new ObjectOutputStream(bytes)) {
      out.writeObject(object);
    }
    return (T) new ObjectInputStream(new ByteArrayInputStream(bytes.toByteArray())).readObject();
  }
}

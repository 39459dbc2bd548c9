package io.github.kifukit.record;

import static com.google.common.truth.Truth.assertThat;
import static io.github.kifukit.testing.Records.kif;
import static io.github.kifukit.testing.Records.sgf;
import static org.junit.jupiter.api.Assertions.assertThrows;

import com.esotericsoftware.kryo.Kryo;
import com.esotericsoftware.kryo.io.Input;
import com.esotericsoftware.kryo.io.Output;
import com.esotericsoftware.kryo.serializers.JavaSerializer;
import io.github.kifukit.Format;
import io.github.kifukit.Games;
import io.github.kifukit.Kifu;
import io.github.kifukit.KifuReader;
import io.github.kifukit.KifuWriter;
import io.github.kifukit.ReadResult;
import io.github.kifukit.diagnostic.Limits;
import io.github.kifukit.diagnostic.ReadException;
import io.github.kifukit.game.Color;
import io.github.kifukit.game.Move;
import io.github.kifukit.game.PlainMove;
import io.github.kifukit.go.GoMove;
import io.github.kifukit.record.SerialRecord.SerialNode;
import io.github.kifukit.shogi.Position;
import io.github.kifukit.testing.RandomGames;
import io.github.kifukit.testing.Records;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InvalidObjectException;
import java.io.ObjectInputStream;
import java.io.ObjectOutputStream;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Records, moves, readers and writers cross from one JVM to another. */
class SerialisationTest {
  enum Way {
    JAVA,
    KRYO;

    @SuppressWarnings("unchecked")
    <T> T copy(T value) throws Exception {
      return (T) (this == JAVA ? throughJava(value) : throughKryo(value));
    }
  }

  private static Object throughJava(Object value) throws IOException, ClassNotFoundException {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try (ObjectOutputStream out = new ObjectOutputStream(bytes)) {
      out.writeObject(value);
    }
    return new ObjectInputStream(new ByteArrayInputStream(bytes.toByteArray())).readObject();
  }

  private static Object throughKryo(Object value) {
    Kryo kryo = new Kryo();
    kryo.setRegistrationRequired(false);
    // The step that docs/tasks/spark.md asks of Kryo's users.
    Stream.of(
            GameRecord.class,
            Move.class,
            Position.class,
            Ending.class,
            KifuReader.class,
            KifuWriter.class)
        .forEach(type -> kryo.addDefaultSerializer(type, JavaSerializer.class));
    Output out = new Output(256, -1);
    kryo.writeClassAndObject(out, value);
    return kryo.readClassAndObject(new Input(out.toBytes()));
  }

  private static void assertSame(GameRecord copy, GameRecord record) {
    assertThat(copy).isEqualTo(record);
    assertThat(copy.warnings()).isEqualTo(record.warnings());
    assertThat(copy.info().dialect()).isEqualTo(record.info().dialect());
    assertThat(Kifu.toText(copy, Format.SGF)).isEqualTo(Kifu.toText(record, Format.SGF));
  }

  @ParameterizedTest
  @EnumSource
  void recordsArriveWhole(Way way) throws Exception {
    List<GameRecord> records = new ArrayList<>();
    for (int seed = 0; seed < 20; seed++) {
      records.add(new RandomGames(seed).shogi());
      records.add(new RandomGames(seed).go());
    }
    for (Path file : Records.filesIn("testdata")) {
      try (Games games = Kifu.reader().games(file)) {
        games.stream().map(ReadResult::record).forEach(records::add);
      }
    }
    records.add(sgf("(;GM[2]B[a1];W[b2])"));
    records.add(sgf("(;B[aa];W[bb]"));
    assertThat(records.get(records.size() - 1).warnings()).isNotEmpty();
    for (GameRecord record : records) {
      assertSame(way.copy(record), record);
    }
  }

  @ParameterizedTest
  @EnumSource
  void deepVariationsDoNotOverflowTheStack(Way way) throws Exception {
    GameRecord deep = sgf("(;" + "(;B[])(;W[]".repeat(20_000) + ")".repeat(20_001));
    assertThat(way.copy(deep).equals(deep)).isTrue();
  }

  @ParameterizedTest
  @EnumSource
  void movesPositionsAndEndingsArriveEqual(Way way) throws Exception {
    List<Object> values =
        new ArrayList<>(Kifu.read(Path.of("testdata/bishop-exchange.kifu")).moves());
    values.addAll(
        List.of(
            GoMove.of(Color.BLACK, "pd"),
            GoMove.pass(Color.WHITE),
            new PlainMove(Color.BLACK, "a1"),
            Position.initial(),
            Ending.byPoints(Color.WHITE, 2.5),
            Ending.other("封じ手")));
    for (Object value : values) {
      assertThat(way.copy(value)).isEqualTo(value);
    }
  }

  @ParameterizedTest
  @EnumSource
  void readersAndWritersKeepTheirOptions(Way way) throws Exception {
    Charset gbk = Charset.forName("GBK");
    KifuReader reader =
        way.copy(
            Kifu.reader().withEncoding(gbk).strict().withLimits(Limits.DEFAULT.withNesting(2)));
    assertThat(reader.read("(;PB[棋])".getBytes(gbk)).info().black()).hasValue("棋");
    assertThrows(ReadException.class, () -> reader.read("(;B[aa];W[aa])"));
    assertThrows(ReadException.class, () -> reader.read("(;(;(;(;(;)))))"));

    KifuWriter writer =
        Kifu.writer(Format.KIF)
            .withEncoding(Charset.forName("Shift_JIS"))
            .withCrlf()
            .forFileName("a.kifu");
    GameRecord game = kif("1 ７六歩(77)");
    assertThat(way.copy(writer).toBytes(game)).isEqualTo(writer.toBytes(game));
  }

  @Test
  void aDamagedTreeIsRefused() {
    Move first = kif("1 ７六歩(77)").moves().get(0);
    Ending ending = Ending.of(Ending.Kind.INTERRUPT);
    assertRefused("no parent", node(2, first, null));
    assertRefused("another game", node(1, GoMove.pass(Color.BLACK), null));
    assertRefused("a move or an ending", node(1, null, null));
    assertRefused("after its ending", node(1, null, ending), node(2, first, null));
    assertRefused("not a game", node(1, first, null), node(2, first, null));
    assertRefused("negative", new SerialNode(1, first, null, -5, Annotations.NONE));
  }

  private static SerialNode node(int depth, Move move, Ending ending) {
    return new SerialNode(depth, move, ending, Node.NO_TIME, Annotations.NONE);
  }

  private static void assertRefused(String reason, SerialNode... belowRoot) {
    SerialRecord empty = SerialRecord.of(GameRecord.shogi().build());
    List<SerialNode> nodes = new ArrayList<>(empty.nodes());
    nodes.addAll(List.of(belowRoot));
    SerialRecord damaged =
        new SerialRecord(empty.start(), empty.dialect(), List.of(), nodes, List.of());
    assertThat(assertThrows(InvalidObjectException.class, () -> throughJava(damaged)))
        .hasMessageThat()
        .contains(reason);
  }
}

package example;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;

import io.github.kifukit.Format;
import io.github.kifukit.Kifu;
import io.github.kifukit.KifuReader;
import io.github.kifukit.KifuWriter;
import io.github.kifukit.export.Rows;
import io.github.kifukit.game.Move;
import io.github.kifukit.record.GameRecord;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.apache.spark.api.java.JavaRDD;
import org.apache.spark.api.java.JavaSparkContext;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.SparkSession;
import org.apache.spark.util.LongAccumulator;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SparkTest {
  private static final String SHOGI = "先手：甲\n後手：乙\n1 ７六歩(77)\n*注釈\n2 ３四歩(33)\n3 投了\n";

  @Test
  void aFolderWithAnArchiveBecomesATable(@TempDir Path folder) throws IOException {
    Files.write(folder.resolve("a.kif"), SHOGI.getBytes("windows-31j"));
    Files.writeString(folder.resolve("bad.kifu"), "1 ７六歩(76)\n");
    Path archive = Files.createDirectory(folder.resolve("go")).resolve("games.zip");
    try (ZipOutputStream zip = new ZipOutputStream(Files.newOutputStream(archive))) {
      zip.putNextEntry(new ZipEntry("two.sgf"));
      zip.write("(;PB[甲]PW[乙]KM[6.5]RE[W+R];B[pd])(;PB[乙]PW[甲]RE[W+1.5];B[dd])".getBytes(UTF_8));
    }
    try (SparkSession spark = SparkSession.builder().getOrCreate()) {
      LongAccumulator failures = spark.sparkContext().longAccumulator();
      Dataset<Row> games = CountWins.table(spark, folder.toString(), Rows.GAMES, failures).cache();
      assertEquals(3, games.count());
      assertEquals(1, failures.sum());
      assertEquals("[[乙,3,2], [甲,3,1]]", CountWins.wins(games).collectAsList().toString());
      assertEquals(2, CountWins.table(spark, archive.toString(), Rows.MOVES, failures).count());
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"JavaSerializer", "KryoSerializer"})
  void recordsMovesReadersAndWritersCrossTasks(String serializer) {
    String deep = "(;" + "(;B[])(;W[]".repeat(10_000) + ")".repeat(10_001);
    List<String> texts = List.of(SHOGI, "(;PB[甲];B[pd]TR[dd];W[])", deep);
    List<GameRecord> expected = texts.stream().map(Kifu.reader()::read).toList();
    try (SparkSession spark =
        SparkSession.builder()
            .config("spark.serializer", "org.apache.spark.serializer." + serializer)
            .config("spark.kryo.registrator", KifuRegistrator.class.getName())
            .getOrCreate()) {
      JavaSparkContext context = JavaSparkContext.fromSparkContext(spark.sparkContext());
      KifuReader reader = Kifu.reader().withEncoding(UTF_8);
      JavaRDD<GameRecord> records =
          context.parallelize(texts, 2).map(text -> reader.read(text)).repartition(3);
      assertEquals(new HashSet<>(expected), new HashSet<>(records.collect()));

      Map<Move, Long> firstMoves = records.map(record -> record.moves().get(0)).countByValue();
      expected.forEach(record -> assertEquals(1L, firstMoves.get(record.moves().get(0))));

      // As data and not in a closure, these go through the chosen serialiser.
      KifuWriter writer = Kifu.writer(Format.USI).withCrlf();
      GameRecord game = expected.get(0);
      assertEquals(
          List.of(writer.toText(game)),
          context.parallelize(List.of(writer)).repartition(2).map(w -> w.toText(game)).collect());
      assertEquals(
          List.of(game),
          context.parallelize(List.of(reader)).repartition(2).map(r -> r.read(SHOGI)).collect());
    }
  }
}

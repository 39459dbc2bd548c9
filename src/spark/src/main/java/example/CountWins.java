package example;

import io.github.kifukit.batch.Batch;
import io.github.kifukit.batch.BatchResult;
import io.github.kifukit.batch.Inputs;
import io.github.kifukit.export.Column;
import io.github.kifukit.export.Rows;
import java.io.InputStream;
import java.util.Iterator;
import java.util.stream.Stream;
import org.apache.spark.TaskContext;
import org.apache.spark.api.java.JavaRDD;
import org.apache.spark.api.java.JavaSparkContext;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.RowFactory;
import org.apache.spark.sql.SparkSession;
import org.apache.spark.sql.types.DataType;
import org.apache.spark.sql.types.DataTypes;
import org.apache.spark.sql.types.StructType;
import org.apache.spark.util.LongAccumulator;
import org.apache.spark.util.TaskCompletionListener;

/** Turns a folder or an archive of records into a table of games, and counts each player's wins. */
public final class CountWins {
  private static final String WINS =
      """
      SELECT player, count(*) AS games, count_if(winner = side) AS wins
      FROM (SELECT black AS player, 'black' AS side, winner FROM games
            UNION ALL SELECT white, 'white', winner FROM games)
      WHERE player IS NOT NULL
      GROUP BY player
      ORDER BY wins DESC, player
      """;

  private CountWins() {}

  public static void main(String[] args) {
    try (SparkSession spark = SparkSession.builder().appName("Count wins").getOrCreate()) {
      LongAccumulator failures = spark.sparkContext().longAccumulator("failures");
      Dataset<Row> games = table(spark, args[0], Rows.GAMES, failures).cache();
      System.out.println(games.count() + " games read, " + failures.value() + " failed");
      wins(games).show(false);
    }
  }

  static Dataset<Row> wins(Dataset<Row> games) {
    games.createOrReplaceTempView("games");
    return games.sparkSession().sql(WINS);
  }

  /** Returns the rows that {@code kifu export} writes, of any path that Hadoop can read. */
  static Dataset<Row> table(SparkSession spark, String path, Rows rows, LongAccumulator failures) {
    JavaSparkContext context = JavaSparkContext.fromSparkContext(spark.sparkContext());
    context
        .hadoopConfiguration()
        .set("mapreduce.input.fileinputformat.input.dir.recursive", "true");
    JavaRDD<Row> cells =
        context
            .binaryFiles(path)
            .flatMap(file -> read(file._1(), file._2().open(), rows, failures));
    return spark.createDataFrame(cells, schema(rows));
  }

  /** Streams the rows of one file, which may be an archive. */
  private static Iterator<Row> read(
      String name, InputStream bytes, Rows rows, LongAccumulator failures) {
    Stream<BatchResult> results = Batch.of(Inputs.of(name, bytes)).stream();
    TaskContext.get().addTaskCompletionListener((TaskCompletionListener) task -> results.close());
    return results
        .flatMap(
            result -> {
              if (result.isOk()) {
                return rows.of(result.name(), result.game().orElseThrow());
              }
              System.err.println(result);
              failures.add(1);
              return Stream.empty();
            })
        .map(cells -> RowFactory.create(cells.toArray()))
        .iterator();
  }

  private static StructType schema(Rows rows) {
    StructType schema = new StructType();
    for (Column column : rows.columns()) {
      DataType type =
          switch (column.type()) {
            case TEXT -> DataTypes.StringType;
            case INTEGER -> DataTypes.LongType;
            case REAL -> DataTypes.DoubleType;
          };
      schema = schema.add(column.name(), type);
    }
    return schema;
  }
}

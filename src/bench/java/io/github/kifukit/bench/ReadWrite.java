package io.github.kifukit.bench;

import io.github.kifukit.Format;
import io.github.kifukit.Kifu;
import io.github.kifukit.ReadResult;
import io.github.kifukit.record.GameRecord;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.infra.Blackhole;

/** Bytes to tree, and tree to bytes. One operation is one pass over the files of a folder. */
@State(Scope.Benchmark)
public class ReadWrite {
  @Param("KIF")
  public Format format;

  @Param("target/bench/kif")
  public String folder;

  private final List<byte[]> files = new ArrayList<>();
  private final List<GameRecord> records = new ArrayList<>();
  private byte[] collection;

  @Setup
  public void load() throws IOException {
    for (Path file : Samples.in(Path.of(folder))) {
      files.add(Files.readAllBytes(file));
      records.add(Kifu.read(Files.readAllBytes(file), format));
    }
    if (format.holdsSeveralGames()) {
      collection = Samples.collection(records, format);
    }
  }

  @Benchmark
  public void stream(Blackhole sink) {
    for (ReadResult game :
        Kifu.reader().withFormat(format).games(new ByteArrayInputStream(collection), "games")) {
      sink.consume(game.record());
    }
  }

  @Benchmark
  public void read(Blackhole sink) {
    for (byte[] file : files) {
      sink.consume(Kifu.read(file, format));
    }
  }

  @Benchmark
  public void write(Blackhole sink) {
    for (GameRecord record : records) {
      sink.consume(Kifu.toBytes(record, format));
    }
  }
}

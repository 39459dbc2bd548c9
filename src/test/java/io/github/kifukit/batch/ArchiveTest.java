package io.github.kifukit.batch;

import static com.google.common.truth.Truth.assertThat;
import static io.github.kifukit.testing.Archives.compress;
import static io.github.kifukit.testing.Archives.member;
import static io.github.kifukit.testing.Archives.sevenZ;
import static io.github.kifukit.testing.Archives.tar;
import static io.github.kifukit.testing.Archives.zip;
import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import io.github.kifukit.Kifu;
import io.github.kifukit.diagnostic.Limits;
import io.github.kifukit.testing.Archives.Member;
import java.io.ByteArrayOutputStream;
import java.io.File;
import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.apache.commons.compress.archivers.sevenz.SevenZArchiveEntry;
import org.apache.commons.compress.archivers.sevenz.SevenZOutputFile;
import org.apache.commons.compress.archivers.tar.TarArchiveEntry;
import org.apache.commons.compress.archivers.zip.UnicodePathExtraField;
import org.apache.commons.compress.archivers.zip.ZipArchiveEntry;
import org.apache.commons.compress.archivers.zip.ZipArchiveOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ArchiveTest {
  private static final Member ANN = member("a.sgf", game("Ann"));
  private static final Member BOB = member("b.sgf", game("Bob"));

  @TempDir Path folder;

  private static String game(String black) {
    return "(;PB[" + black + "];B[pd])";
  }

  /** Returns "name: black" for each game, and "name: message" for each failure. */
  private List<String> read(String name, byte[] bytes) throws IOException {
    try (Stream<BatchResult> results = Batch.stream(Files.write(folder.resolve(name), bytes))) {
      return results
          .map(
              game ->
                  game.isOk() ? game.name() + ": " + game.record().info().black().get() : "" + game)
          .map(line -> line.replace(folder + "/", ""))
          .toList();
    }
  }

  private static byte[] replace(byte[] bytes, String old, String with) {
    return new String(bytes, ISO_8859_1).replaceFirst(old, with).getBytes(ISO_8859_1);
  }

  private static byte[] cutAt(byte[] bytes, String text) {
    return Arrays.copyOf(bytes, new String(bytes, ISO_8859_1).indexOf(text));
  }

  @Test
  void aWrongChecksumCostsOnlyItsEntry() throws IOException {
    assertThat(read("x.zip", replace(zip(ANN, BOB), "Ann", "Amy")))
        .containsExactly("x.zip/a.sgf: it is damaged: its checksum is wrong", "x.zip/b.sgf: Bob")
        .inOrder();
  }

  @Test
  void anEncryptedEntryCostsOnlyItself() throws IOException {
    byte[] bytes = zip(ANN, BOB);
    bytes[new String(bytes, ISO_8859_1).indexOf("PK\1\2") + 8] |= 1;
    assertThat(read("x.zip", bytes))
        .containsExactly("x.zip/a.sgf: it is encrypted", "x.zip/b.sgf: Bob");
  }

  @Test
  void twoEntriesOfOneNameAreBothRead() throws IOException {
    assertThat(read("x.zip", zip(BOB, ANN, member("a.sgf", game("Amy")))))
        .containsExactly("x.zip/a.sgf: Ann", "x.zip/a.sgf: Amy", "x.zip/b.sgf: Bob")
        .inOrder();
  }

  @Test
  void archivesInsideArchivesAreReadFourDeep() throws IOException {
    byte[] inner = sevenZ(ANN, member("5.zip", zip(BOB)));
    byte[] tar = compress("gz", tar(member("3.zip", zip(member("4.7z", inner)))));
    assertThat(read("1.zip", zip(member("2.tgz", tar), BOB)))
        .containsExactly(
            "1.zip/2.tgz/3.zip/4.7z/a.sgf: Ann",
            "1.zip/2.tgz/3.zip/4.7z/5.zip: archives are nested deeper than the limit of 4",
            "1.zip/b.sgf: Bob")
        .inOrder();
  }

  @ParameterizedTest
  @CsvSource({
    "GBK,围棋对局记录",
    "x-windows-949,바둑 기보 모음",
    "Big5,圍棋對局記錄",
    "windows-31j,将棋の棋譜表",
    "UTF-8,Müller"
  })
  void namesAreDecoded(Charset charset, String name) throws IOException {
    Member member = member(name + ".sgf", game("Ann"));
    assertThat(read("x.zip", zip(charset, member))).containsExactly("x.zip/" + name + ".sgf: Ann");
    assertThat(read("x.tar", tar(charset, member))).containsExactly("x.tar/" + name + ".sgf: Ann");
  }

  @ParameterizedTest
  @CsvSource({"gz,gz,tgz", "bzip2,bz2,tbz2", "xz,xz,txz", "zstd,zst,tzst"})
  void eachCompressionHoldsAFileOrATar(String codec, String extension, String ofTar)
      throws IOException {
    for (String name : List.of("x.tar." + extension, "x." + ofTar)) {
      assertThat(read(name, compress(codec, tar(BOB, ANN))))
          .containsExactly(name + "/b.sgf: Bob", name + "/a.sgf: Ann")
          .inOrder();
    }
    String name = "a.sgf." + extension;
    byte[] one = compress(codec, game("Ann").getBytes(UTF_8));
    byte[] twice = Arrays.copyOf(one, 2 * one.length);
    System.arraycopy(one, 0, twice, one.length, one.length);
    assertThat(read(name, twice)).containsExactly(name + ": Ann", name + ": Ann");
    assertThat(read(name, Arrays.copyOf(twice, one.length + 6)))
        .contains(name + ": the archive is cut short");
    assertThat(read(name, Arrays.copyOf(one, one.length / 2)))
        .containsExactly(name + ": the archive is cut short");
  }

  private static byte[] joined(byte[]... parts) {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    Arrays.stream(parts).forEach(bytes::writeBytes);
    return bytes.toByteArray();
  }

  @ParameterizedTest
  @CsvSource({"gz,gz,1", "gz,gz,100000", "bzip2,bz2,1", "bzip2,bz2,10000", "xz,xz,512"})
  void zerosAfterAStreamArePadding(String codec, String extension, int zeros) throws IOException {
    byte[] padded = joined(compress(codec, game("Ann").getBytes(UTF_8)), new byte[zeros]);
    String name = "a.sgf." + extension;
    assertThat(read(name, padded)).containsExactly(name + ": Ann");
    assertThat(read(name, joined(padded, padded))).containsExactly(name + ": Ann", name + ": Ann");
    assertThat(read(name, joined(padded, "something else".getBytes(UTF_8))))
        .contains(name + ": it is damaged after the end of a compressed stream");
    String tar = "x.tar." + extension;
    assertThat(read(tar, joined(compress(codec, tar(ANN, BOB)), new byte[zeros])))
        .containsExactly(tar + "/a.sgf: Ann", tar + "/b.sgf: Bob");
  }

  @Test
  void theListsOfAnIncrementalTarAreSkipped() throws IOException {
    byte[] list = "Ya.sgf\0".repeat(100).getBytes(UTF_8);
    TarArchiveEntry listed = new TarArchiveEntry("games/", (byte) 'D');
    listed.setSize(list.length);
    byte[] header = new byte[512];
    listed.writeEntryHeader(header);
    assertThat(read("x.tar", joined(header, Arrays.copyOf(list, 1024), tar(ANN, BOB))))
        .containsExactly("x.tar/a.sgf: Ann", "x.tar/b.sgf: Bob");
  }

  @ParameterizedTest
  @CsvSource({"512", "1024"})
  void aZeroedHeaderIsNotTheEndOfATar(int zeros) throws IOException {
    byte[] bytes = tar(ANN, BOB, ANN);
    Arrays.fill(bytes, 1024, 1024 + zeros, (byte) 0);
    assertThat(read("x.tar", bytes))
        .containsExactly(
            "x.tar/a.sgf: Ann",
            "x.tar: it is damaged, or several are joined: data follows its end mark");
  }

  @Test
  void aLinkInA7zIsPassedOver() throws IOException {
    Path file = folder.resolve("made.7z");
    try (SevenZOutputFile archive = new SevenZOutputFile(file.toFile())) {
      for (boolean isLink : List.of(true, false)) {
        SevenZArchiveEntry entry = new SevenZArchiveEntry();
        entry.setName(isLink ? "link.sgf" : "a.sgf");
        entry.setHasWindowsAttributes(true);
        entry.setWindowsAttributes((isLink ? 0120777 : 0100644) << 16 | 0x8020);
        archive.putArchiveEntry(entry);
        archive.write((isLink ? "a.sgf" : game("Ann")).getBytes(UTF_8));
        archive.closeArchiveEntry();
      }
    }
    assertThat(read("x.7z", Files.readAllBytes(file))).containsExactly("x.7z/a.sgf: Ann");
  }

  @ParameterizedTest
  @CsvSource({"a.sgf,羽生.sgf,羽生.sgf", "old.txt,羽生.txt,a.sgf"})
  void aUnicodeNameHoldsUntilTheEntryIsRenamed(String madeFor, String unicode, String expected)
      throws IOException {
    Path file = folder.resolve("made.zip");
    try (ZipArchiveOutputStream zip = new ZipArchiveOutputStream(file)) {
      zip.setUseLanguageEncodingFlag(false);
      ZipArchiveEntry entry = new ZipArchiveEntry("a.sgf");
      entry.addExtraField(new UnicodePathExtraField(unicode, madeFor.getBytes(UTF_8)));
      zip.putArchiveEntry(entry);
      zip.write(game("Ann").getBytes(UTF_8));
      zip.closeArchiveEntry();
    }
    byte[] bytes = Files.readAllBytes(file);
    assertThat(read("x.zip", bytes)).containsExactly("x.zip/" + expected + ": Ann");
    assertThat(read("x.zip", cutAt(bytes, "PK\5\6"))).contains("x.zip/" + expected + ": Ann");
  }

  @Test
  void aCutArchiveFailsAfterTheWholeGames() throws IOException {
    assertThat(read("x.tar", cutAt(tar(ANN, BOB), "b.sgf")))
        .containsExactly("x.tar/a.sgf: Ann", "x.tar: the archive is cut short")
        .inOrder();
    assertThat(read("x.zip", cutAt(zip(ANN, BOB), "PK\1\2")))
        .containsExactly(
            "x.zip/a.sgf: Ann",
            "x.zip/b.sgf: Bob",
            "x.zip: the archive is cut short, or its directory is damaged")
        .inOrder();
    byte[] gzip = compress("gz", (game("Ann") + game("Bob")).getBytes(UTF_8));
    assertThat(read("a.sgf.gz", Arrays.copyOf(gzip, gzip.length - 6)))
        .containsExactly("a.sgf.gz: Ann", "a.sgf.gz: Bob", "a.sgf.gz: the archive is cut short")
        .inOrder();
  }

  @Test
  void theGameAtACutDoesNotPassAsAShortOne() throws IOException {
    String csa = "N+Ann\nPI\n+\n+7776FU\n/\nN+Bob\nPI\n+\n+7776FU\n-3334FU\n";
    assertThat(read("x.tar", cutAt(tar(member("a.csa", csa)), "-3334")))
        .containsExactly(
            "x.tar/a.csa: Ann",
            "x.tar/a.csa: the archive is cut short",
            "x.tar: the archive is cut short")
        .inOrder();
  }

  @Test
  void damageOutsideTheEntriesIsFound() throws IOException {
    byte[] gzip = compress("gz", tar(ANN, member("padding.txt", new byte[100_000])));
    gzip[gzip.length - 6] ^= 1;
    assertThat(read("x.tgz", gzip).get(1)).startsWith("x.tgz: it cannot be unpacked");
    assertThat(read("x.tar", replace(tar(ANN, BOB), "b.sgf", "c.sgf")))
        .containsExactly(
            "x.tar/a.sgf: Ann", "x.tar: it is damaged: the checksum of a header is wrong");
    assertThat(read("x.zip", "<html>".repeat(20).getBytes(UTF_8)))
        .containsExactly("x.zip: this is not a zip archive");
    assertThat(read("x.zip", zip(member("a.txt", ""))))
        .containsExactly("x.zip: it holds no game records");
  }

  @Test
  void largeEntriesAreStreamedInTurnAndHeldToTheSizeLimit() throws IOException {
    String many = ("(;C[" + "x".repeat(1000) + "])").repeat(2000);
    Member huge = member("huge.sgf", "(;C[" + "x".repeat(5 << 20) + "])");
    Path file =
        Files.write(
            folder.resolve("x.tgz"), compress("gz", tar(member("many.sgf", many), huge, BOB)));
    Batch batch =
        Batch.of(Inputs.in(file))
            .withReader(Kifu.reader().withLimits(Limits.DEFAULT.withGameSize(1 << 20)));
    try (Stream<BatchResult> results = batch.stream()) {
      List<String> lines = results.map(String::valueOf).toList();
      assertThat(lines).hasSize(2002);
      assertThat(lines.get(1999)).endsWith("many.sgf #2000");
      assertThat(lines.get(2000)).contains("size limit of 1 MiB");
      assertThat(lines.get(2001)).endsWith("b.sgf #1");
    }
  }

  @Test
  void aMissingCodecIsNamed() throws Exception {
    Files.write(folder.resolve("a.7z"), sevenZ(ANN));
    Files.write(folder.resolve("b.tar.xz"), compress("xz", tar(ANN)));
    Files.write(folder.resolve("c.tar.zst"), compress("zstd", tar(ANN)));
    Files.write(folder.resolve("d.zip"), zip(ANN));
    assertThat(readWithout("/tukaani/|zstd-jni"))
        .containsExactly(
            "a.7z: unpacking it needs the library org.tukaani:xz, which is missing",
            "b.tar.xz: unpacking it needs the library org.tukaani:xz, which is missing",
            "c.tar.zst: unpacking it needs the library com.github.luben:zstd-jni, which is missing",
            "d.zip/a.sgf #1");
  }

  @Test
  void plainFilesLoadNothingOfCommonsCompress() throws Exception {
    Files.writeString(folder.resolve("a.sgf"), game("Ann"));
    assertThat(readWithout("commons-compress|commons-io")).containsExactly("a.sgf #1");
  }

  @Test
  void aSmallInstallNamesWhatItLacksEachTime() throws Exception {
    for (String name : List.of("a", "b")) {
      Files.write(folder.resolve(name + ".tgz"), compress("gz", tar(ANN)));
      Files.write(folder.resolve(name + ".zip"), zip(ANN));
      Files.write(folder.resolve(name + ".7z"), sevenZ(ANN));
      Files.writeString(folder.resolve(name + ".jkf"), "{\"header\":{},\"moves\":[{}]}");
      Files.write(folder.resolve(name + ".sgf"), game("黑方示例").getBytes("GBK"));
    }
    List<String> lines = readWithout("commons-|jackson|tika|tukaani|zstd-jni|fastcsv|jmustache");
    assertThat(lines).hasSize(10);
    assertThat(lines)
        .contains(
            "a.tgz: unpacking it needs the library org.apache.commons:commons-compress (with its dependencies), which is missing");
    for (String line : lines) {
      String library =
          line.contains(".jkf")
              ? "jackson-core"
              : line.contains(".sgf") ? "mojibuster" : "commons-compress";
      assertThat(line).containsMatch("needs the library .*" + library + ".*, which is missing");
    }
  }

  private List<String> readWithout(String jars) throws Exception {
    List<URL> classPath = new ArrayList<>();
    for (String entry : System.getProperty("java.class.path").split(File.pathSeparator, -1)) {
      if (!entry.matches(".*(" + jars + ").*")) {
        classPath.add(Path.of(entry).toUri().toURL());
      }
    }
    try (URLClassLoader loader =
            new URLClassLoader(
                classPath.toArray(URL[]::new), ClassLoader.getPlatformClassLoader());
        Stream<?> results =
            (Stream<?>)
                loader
                    .loadClass(Batch.class.getName())
                    .getMethod("stream", Path.class, Path[].class)
                    .invoke(null, folder, new Path[0])) {
      return results.map(result -> result.toString().replace(folder + "/", "")).toList();
    }
  }
}

package io.github.kifukit.testing;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.Charset;
import java.util.Arrays;
import java.util.zip.ZipEntry;
import org.apache.commons.compress.archivers.sevenz.SevenZArchiveEntry;
import org.apache.commons.compress.archivers.sevenz.SevenZOutputFile;
import org.apache.commons.compress.archivers.tar.TarArchiveEntry;
import org.apache.commons.compress.archivers.tar.TarArchiveOutputStream;
import org.apache.commons.compress.archivers.zip.ZipArchiveEntry;
import org.apache.commons.compress.archivers.zip.ZipArchiveOutputStream;
import org.apache.commons.compress.compressors.CompressorStreamFactory;
import org.apache.commons.compress.utils.SeekableInMemoryByteChannel;

/** Makes archives in memory. */
public final class Archives {
  public static final class Member {
    private final String name;
    private final byte[] bytes;

    private Member(String name, byte[] bytes) {
      this.name = name;
      this.bytes = bytes;
    }
  }

  private Archives() {}

  public static Member member(String name, String text) {
    return member(name, text.getBytes(UTF_8));
  }

  public static Member member(String name, byte[] bytes) {
    return new Member(name, bytes);
  }

  /** The entries are not compressed, so that a test can find and damage them. */
  public static byte[] zip(Member... members) throws IOException {
    return zip(UTF_8, members);
  }

  public static byte[] zip(Charset names, Member... members) throws IOException {
    SeekableInMemoryByteChannel bytes = new SeekableInMemoryByteChannel();
    try (ZipArchiveOutputStream zip = new ZipArchiveOutputStream(bytes)) {
      zip.setEncoding(names.name());
      zip.setMethod(ZipEntry.STORED);
      for (Member member : members) {
        zip.putArchiveEntry(new ZipArchiveEntry(member.name));
        zip.write(member.bytes);
        zip.closeArchiveEntry();
      }
    }
    return Arrays.copyOf(bytes.array(), (int) bytes.size());
  }

  public static byte[] tar(Member... members) throws IOException {
    return tar(UTF_8, members);
  }

  public static byte[] tar(Charset names, Member... members) throws IOException {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try (TarArchiveOutputStream tar = new TarArchiveOutputStream(bytes, names.name())) {
      for (Member member : members) {
        TarArchiveEntry entry = new TarArchiveEntry(member.name);
        entry.setSize(member.bytes.length);
        tar.putArchiveEntry(entry);
        tar.write(member.bytes);
        tar.closeArchiveEntry();
      }
    }
    return bytes.toByteArray();
  }

  public static byte[] sevenZ(Member... members) throws IOException {
    SeekableInMemoryByteChannel bytes = new SeekableInMemoryByteChannel();
    try (SevenZOutputFile archive = new SevenZOutputFile(bytes)) {
      for (Member member : members) {
        SevenZArchiveEntry entry = new SevenZArchiveEntry();
        entry.setName(member.name);
        archive.putArchiveEntry(entry);
        archive.write(member.bytes);
        archive.closeArchiveEntry();
      }
    }
    return Arrays.copyOf(bytes.array(), (int) bytes.size());
  }

  /** The codec is gz, bzip2, xz or zstd. */
  public static byte[] compress(String codec, byte[] plain) throws IOException {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try (OutputStream out =
        new CompressorStreamFactory().createCompressorOutputStream(codec, bytes)) {
      out.write(plain);
    }
    return bytes.toByteArray();
  }
}

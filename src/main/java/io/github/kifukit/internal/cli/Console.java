package io.github.kifukit.internal.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import io.github.kifukit.internal.text.Terminal;
import java.io.BufferedOutputStream;
import java.io.ByteArrayOutputStream;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.io.UncheckedIOException;
import java.nio.charset.Charset;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;

/** The three standard streams. Text is UTF-8 whatever the locale, except on a Windows console. */
final class Console {
  /** Nobody reads the output any more, as after {@code | head}. */
  static final class ClosedPipe extends RuntimeException {
    private static final long serialVersionUID = 1;

    /** The exit status of the work that was done until then. */
    final int status;

    ClosedPipe(int status) {
      this.status = status;
    }
  }

  private final InputStream in;
  private OutputStream out;
  private final PrintStream err;
  private final boolean outIsTerminal;
  private final boolean errIsTerminal;
  private final List<Runnable> closingNotes = new ArrayList<>();

  /** A terminal gets whole lines, so that no character is cut and the status line stays apart. */
  private final ByteArrayOutputStream unfinished = new ByteArrayOutputStream();

  private int statusWidth;
  private boolean statusIsTaken;
  private boolean outlivesPipe;
  private boolean sawFailure;

  Console(
      InputStream in,
      OutputStream out,
      OutputStream err,
      boolean outIsTerminal,
      boolean errIsTerminal) {
    this.in = in;
    this.out = out;
    this.err = new PrintStream(err, false, consoleEncoding("stderr"));
    this.outIsTerminal = outIsTerminal;
    this.errIsTerminal = errIsTerminal;
  }

  /** Java knows only whether input and output are both terminals; the launcher knows each. */
  @SuppressWarnings("SystemConsoleNull") // Console.isTerminal needs Java 22.
  static Console ofProcess() {
    // Java 22 to 24 would otherwise find a console even where the output goes to a file.
    System.setProperty("jdk.console", "java.base");
    String terminals = System.getProperty("kifu.terminals");
    terminals = terminals != null ? terminals : System.console() != null ? "12" : "";
    OutputStream out = new BufferedOutputStream(new FileOutputStream(FileDescriptor.out), 1 << 16);
    return new Console(
        System.in,
        out,
        new FileOutputStream(FileDescriptor.err),
        terminals.contains("1"),
        terminals.contains("2"));
  }

  /** A Windows console shows bytes in its code page, which Java tells for each stream. */
  private static Charset consoleEncoding(String stream) {
    String beforeJava19 = System.getProperty("sun." + stream + ".encoding", "UTF-8");
    String name = System.getProperty(stream + ".encoding", beforeJava19);
    return System.getProperty("os.name").startsWith("Windows") && Charset.isSupported(name)
        ? Charset.forName(name)
        : UTF_8;
  }

  InputStream in() {
    return in;
  }

  boolean canShowStatus() {
    return errIsTerminal && !statusIsTaken;
  }

  /** Keeps the status line for the caller alone, and returns whether there is one. */
  boolean takeStatusLine() {
    statusIsTaken = true;
    return errIsTerminal;
  }

  boolean printsToTerminal() {
    return outIsTerminal;
  }

  void print(String text) {
    write(text.getBytes(UTF_8));
  }

  /**
   * A record's control characters reach a pipe or a file as they are, and a terminal as pictures.
   */
  void write(byte[] bytes) {
    try {
      if (outIsTerminal) {
        int end = bytes.length;
        while (end > 0 && bytes[end - 1] != '\n') {
          end--;
        }
        unfinished.write(bytes, 0, end);
        if (end > 0) {
          showLines();
        }
        unfinished.write(bytes, end, bytes.length - end);
      } else {
        out.write(bytes);
      }
    } catch (IOException e) {
      onFailure(e);
    }
  }

  private void showLines() throws IOException {
    status("");
    out.write(
        unfinished
            .toString(UTF_8)
            .lines()
            .map(line -> Terminal.printable(line) + "\n")
            .collect(joining())
            .getBytes(consoleEncoding("stdout")));
    unfinished.reset();
    out.flush();
  }

  /** Returns the output as a stream. */
  OutputStream stream() {
    return new OutputStream() {
      @Override
      public void write(int oneByte) {
        Console.this.write(new byte[] {(byte) oneByte});
      }

      @Override
      public void write(byte[] bytes, int start, int length) {
        Console.this.write(
            length == bytes.length ? bytes : Arrays.copyOfRange(bytes, start, start + length));
      }
    };
  }

  void flush() {
    try {
      if (unfinished.size() > 0) {
        showLines();
      }
      out.flush();
    } catch (IOException e) {
      onFailure(e);
    }
  }

  /** Lets the command go on to its end, with its output dropped, if nobody reads any more. */
  void outliveClosedPipe() {
    outlivesPipe = true;
  }

  /** Learns that an input failed, which a closed pipe must not hide. */
  void noteFailure() {
    sawFailure = true;
  }

  private void onFailure(IOException e) {
    if (!String.valueOf(e.getMessage()).toLowerCase(Locale.ROOT).contains("pipe")) {
      throw new UncheckedIOException(e);
    }
    if (!outlivesPipe) {
      throw new ClosedPipe(sawFailure ? Main.FAILED : Main.DONE);
    }
    out = OutputStream.nullOutputStream();
  }

  /** Prints a line that is not a result. */
  synchronized void note(String line) {
    status("");
    err.print(line + "\n");
  }

  /** Keeps a note for the end of the command. */
  void atEnd(Runnable note) {
    closingNotes.add(note);
  }

  /** Ends a command that has run to its end. */
  void finish() {
    closingNotes.forEach(Runnable::run);
  }

  /** Replaces the line at the foot of the terminal. */
  synchronized void status(String line) {
    if (statusWidth > 0 || !line.isEmpty()) {
      // Blanks wipe the old line, because the classic Windows console knows no escape codes.
      err.print("\r" + " ".repeat(statusWidth) + "\r" + line);
    }
    statusWidth = line.length();
  }
}

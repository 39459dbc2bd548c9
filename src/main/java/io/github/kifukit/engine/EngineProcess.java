package io.github.kifukit.engine;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.concurrent.TimeUnit.NANOSECONDS;
import static java.util.concurrent.TimeUnit.SECONDS;

import java.io.BufferedReader;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.InterruptedIOException;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** A child process that is spoken to in lines, and that ends with this program at the latest. */
final class EngineProcess implements AutoCloseable {
  private static final int LAST_LINES = 5;
  private static final int LINE_SHOWN = 200;

  private final Duration timeout;
  private final Process process;
  private final Thread atExit = new Thread(this::kill);
  private final Thread errorReader;
  private final Deque<String> lastLines = new ArrayDeque<>();

  /** The engine's output, which an empty element ends. */
  private final BlockingQueue<Optional<String>> output = new LinkedBlockingQueue<>();

  private long deadline;

  EngineProcess(EngineSettings settings) throws EngineException {
    timeout = settings.timeout;
    try {
      process = builder(settings.command).start();
    } catch (IOException e) {
      Throwable reason = e.getCause() == null ? e : e.getCause();
      throw new EngineException(
          "cannot start the engine " + settings.command.get(0) + ": " + reason.getMessage());
    }
    try {
      Runtime.getRuntime().addShutdownHook(atExit);
    } catch (IllegalStateException exitingAlready) {
      kill();
    }
    errorReader = read(process.getErrorStream(), line -> {});
    read(process.getInputStream(), output::add);
  }

  /** Engines look for their files in their own folder, but arguments name files in the user's. */
  private static ProcessBuilder builder(List<String> command) {
    File program = new File(command.get(0));
    return command.size() == 1 && program.isFile()
        ? new ProcessBuilder(program.getAbsolutePath())
            .directory(program.getAbsoluteFile().getParentFile())
        : new ProcessBuilder(command);
  }

  private Thread read(InputStream stream, Consumer<Optional<String>> lines) {
    Runnable reading =
        () -> {
          try (BufferedReader in = new BufferedReader(new InputStreamReader(stream, UTF_8))) {
            for (String line; (line = in.readLine()) != null; ) {
              remember(line);
              lines.accept(Optional.of(line.strip()));
            }
          } catch (IOException e) {
            remember(e.toString());
          }
          lines.accept(Optional.empty());
        };
    Thread thread = new Thread(reading, "kifukit-engine-output");
    thread.setDaemon(true);
    thread.start();
    return thread;
  }

  private synchronized void remember(String line) {
    if (!line.isBlank()) {
      lastLines.add(line.length() > LINE_SHOWN ? line.substring(0, LINE_SHOWN) + "..." : line);
    }
    if (lastLines.size() > LAST_LINES) {
      lastLines.remove();
    }
  }

  /** Sends a line, and starts the wait for its answer. */
  void send(String line) {
    renewTimeout();
    try {
      process.getOutputStream().write((line + "\n").getBytes(UTF_8));
      process.getOutputStream().flush();
    } catch (IOException hasEnded) {
      // The next read reports this, after the engine's last words.
    }
  }

  /** Starts the wait again, because the engine has shown that it is at work. */
  void renewTimeout() {
    deadline = System.nanoTime() + timeout.toNanos();
  }

  /** Returns the next line, or fails once the timeout has passed. */
  String next() throws IOException {
    String line = nextBefore(deadline);
    if (line == null) {
      throw failure("gave no answer in " + timeout.toMillis() / 1000.0 + " seconds");
    }
    return line;
  }

  /** Returns the next line, or null once {@link System#nanoTime} has reached a value. */
  @Nullable String nextBefore(long nanoTime) throws IOException {
    try {
      long left = nanoTime - System.nanoTime();
      Optional<String> line = left > 0 ? output.poll(left, NANOSECONDS) : null;
      if (line == null) {
        return null;
      } else if (line.isPresent()) {
        return line.get();
      }
      errorReader.join(1000);
      throw failure(
          process.waitFor(1, SECONDS)
              ? "ended with status " + process.exitValue()
              : "closed its output");
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new InterruptedIOException("interrupted");
    }
  }

  /** Returns the error for what the engine did, such as "gave no score". */
  synchronized EngineException failure(String deed) {
    String words = lastLines.isEmpty() ? "" : "; its last lines: " + String.join(" | ", lastLines);
    return new EngineException("the engine " + deed + words);
  }

  /** The command may be a script, whose children would live on without it. */
  private void kill() {
    List<ProcessHandle> all = new ArrayList<>(process.descendants().toList());
    all.add(process.toHandle());
    all.forEach(ProcessHandle::destroyForcibly);
    process.onExit().completeOnTimeout(process, 5, SECONDS).join();
  }

  @Override
  public void close() {
    kill();
    try {
      Runtime.getRuntime().removeShutdownHook(atExit);
    } catch (IllegalStateException exitingAlready) {
      // The hook finds nothing left to do.
    }
  }
}

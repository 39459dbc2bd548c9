package example;

import io.github.kifukit.Format;
import io.github.kifukit.Kifu;
import java.io.IOException;
import java.nio.file.Path;

/** Prints a record in the format that is named after it, or else as KI2. */
public final class Convert {
  private Convert() {}

  public static void main(String[] args) throws IOException {
    Format format = args.length > 1 ? Format.valueOf(args[1]) : Format.KI2;
    System.out.write(Kifu.toBytes(Kifu.read(Path.of(args[0])), format));
    System.out.flush();
  }
}

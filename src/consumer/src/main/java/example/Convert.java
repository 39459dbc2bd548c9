package example;

import io.github.kifukit.Format;
import io.github.kifukit.Kifu;
import java.io.IOException;
import java.nio.file.Path;

/** Prints a record as KI2. */
public final class Convert {
  private Convert() {}

  public static void main(String[] args) throws IOException {
    System.out.write(Kifu.toBytes(Kifu.read(Path.of(args[0])), Format.KI2));
    System.out.flush();
  }
}

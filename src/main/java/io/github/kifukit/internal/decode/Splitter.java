package io.github.kifukit.internal.decode;

import java.nio.ByteBuffer;
import java.nio.charset.Charset;
import org.jspecify.annotations.Nullable;

/**
 * Decides where each game of one input ends, before its encoding is known. Nothing else does:
 * decoding, the size limit, streaming and the threads all take its answer, and a reader gets the
 * text of one game.
 */
public abstract class Splitter {
  /**
   * What the bytes of a game showed.
   *
   * @param end where the next game starts, or else the input's end
   * @param declaration the name of the encoding that is declared for the game
   */
  public record Cut(int end, @Nullable String declaration) {}

  private final @Nullable Charset custom;

  /** Takes the encoding that the format's files have where they are not UTF-8. */
  protected Splitter(@Nullable Charset custom) {
    this.custom = custom;
  }

  /**
   * Finds the end of the game that a window starts with. It looks at most {@link
   * ByteWindow#LOOK_AHEAD} bytes past the end that it returns.
   *
   * @param chosen the caller's choice of an encoding, in which ASCII has its usual bytes
   */
  protected abstract Cut cut(ByteWindow bytes, @Nullable Charset chosen);

  /**
   * Returns a game's bytes with the damage undone that byte-minded programs do to its syntax. Any
   * thread may call it.
   */
  protected ByteBuffer mend(ByteBuffer game, Charset charset) {
    return game;
  }

  final @Nullable Charset custom() {
    return custom;
  }

  /** Returns a declaration's text if it could name an encoding. Windows says ANSI for any. */
  public static @Nullable String nameIn(String declaration) {
    String name = declaration.strip();
    boolean isName = !name.isEmpty() && name.length() <= 40 && !name.equalsIgnoreCase("ANSI");
    for (int i = 0; isName && i < name.length(); i++) {
      char c = name.charAt(i);
      isName = (c < 0x80 && Character.isLetterOrDigit(c)) || "-_.: ".indexOf(c) >= 0;
    }
    return isName ? name : null;
  }
}

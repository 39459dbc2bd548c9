package io.github.kifukit.internal.decode;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.nio.ByteBuffer;
import java.nio.charset.Charset;
import java.util.List;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * What a format's bytes show before their encoding is known, and so before a lexer can read them:
 * where each game starts, and which encoding it declares. A cut only says which bytes are decoded
 * together. The reader gets one text, and finds the games in it by its grammar.
 */
public abstract class Framing {
  /** The bytes from the end of the frame before up to {@code end}, and their declaration. */
  record Frame(int end, @Nullable String declaration, boolean endsInsideGame) {
    Frame(int end, @Nullable String declaration) {
      this(end, declaration, false);
    }
  }

  private static final Pattern NAME = Pattern.compile("[-\\w.: ]{1,40}");

  private final @Nullable Charset custom;
  private final @Nullable String keyword;

  /**
   * @param custom the encoding that the format's files have where they are not UTF-8
   * @param keyword what the name of a declared encoding follows
   */
  Framing(@Nullable Charset custom, @Nullable String keyword) {
    this.custom = custom;
    this.keyword = keyword;
  }

  /** Cuts bytes into frames, of which the last ends at their limit. */
  abstract List<Frame> frames(ByteBuffer bytes);

  /** Whether a declaration holds for the later games of its file too. */
  abstract boolean declaresForFile();

  /** Returns a game's bytes with the damage undone that byte-minded programs do to its syntax. */
  ByteBuffer mend(ByteBuffer game, Charset charset) {
    return game;
  }

  final @Nullable Charset custom() {
    return custom;
  }

  /** Returns false if bytes that are valid in UTF-8 are UTF-8 for sure, however they are cut. */
  final boolean mayContradict(ByteBuffer bytes, Decoded utf8) {
    // A string searches many times faster than a loop over the bytes.
    String raw = latin1(bytes, bytes.position(), bytes.limit());
    if (utf8.isAscii()) {
      return raw.indexOf('\u001B') >= 0;
    }
    if (keyword == null) {
      return false;
    }
    for (int at = raw.indexOf(keyword); at >= 0; at = raw.indexOf(keyword, at + 1)) {
      int name = at + keyword.length() + (raw.startsWith("[", at + keyword.length()) ? 1 : 0);
      if (!raw.regionMatches(true, name, "UTF-8", 0, "UTF-8".length())) {
        return true;
      }
    }
    return false;
  }

  /** Returns a declaration's text if it could name an encoding. Windows says ANSI for any. */
  static @Nullable String nameIn(String declaration) {
    String name = declaration.strip();
    return NAME.matcher(name).matches() && !name.equalsIgnoreCase("ANSI") ? name : null;
  }

  /** Returns the byte at an index: negative if it is not ASCII, and 0 outside the bytes. */
  static int at(ByteBuffer bytes, int index) {
    return index >= bytes.position() && index < bytes.limit() ? bytes.get(index) : 0;
  }

  static String latin1(ByteBuffer bytes, int start, int end) {
    return new String(bytes.array(), bytes.arrayOffset() + start, end - start, ISO_8859_1);
  }

  static boolean isByteOrderMark(ByteBuffer bytes, int index) {
    return at(bytes, index) == (byte) 0xEF
        && at(bytes, index + 1) == (byte) 0xBB
        && at(bytes, index + 2) == (byte) 0xBF;
  }
}

package io.github.kifukit.internal.decode;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.Charset;
import org.jspecify.annotations.Nullable;

/**
 * The bytes of an input from the start of the current game on. It reads as far as it is asked to
 * look, and never changes a byte that it has handed out, so other threads may still be using them.
 */
public final class ByteWindow {
  /** What {@link #at} gives where there is no byte. */
  public static final int NONE = -1;

  /** How far a splitter may look past the place at which it then cuts. */
  public static final int LOOK_AHEAD = 4 << 20;

  /** How far past the size limit the end of a game is still sought. */
  private static final int PATIENCE = 256 << 20;

  private static final int FIRST_BLOCK = 1 << 13;
  private static final int BLOCK = 1 << 18;
  private static final long EACH_BYTE = 0x0101010101010101L;

  private final int sizeLimit;
  private @Nullable InputStream stream;
  private byte[] array;

  /** The same array, for eight bytes at a time. */
  private ByteBuffer longs;

  private ByteBuffer view;

  /** The bytes at hand are those from {@code first} to {@code end}; byte 0 is at {@code shift}. */
  private int first;

  private int end;
  private int shift;
  private long origin;
  private int line = 1;
  private int column = 1;
  private boolean isAfterReturn;
  private boolean hasGivenUp;

  ByteWindow(byte[] array, int start, int end, int sizeLimit) {
    this.array = array;
    this.longs = longs(array);
    this.view = ByteBuffer.wrap(array);
    this.shift = start;
    this.end = end - start;
    this.sizeLimit = sizeLimit;
  }

  ByteWindow(InputStream stream, int sizeLimit) {
    this(new byte[FIRST_BLOCK], 0, 0, sizeLimit);
    this.stream = stream;
  }

  /** Returns a window on bytes that are all at hand. */
  public static ByteWindow of(ByteBuffer bytes) {
    int offset = bytes.arrayOffset();
    return new ByteWindow(
        bytes.array(), offset + bytes.position(), offset + bytes.limit(), bytes.remaining());
  }

  private static ByteBuffer longs(byte[] array) {
    return ByteBuffer.wrap(array).order(ByteOrder.LITTLE_ENDIAN);
  }

  /** Returns the byte at an index, from 0 to 255, or {@link #NONE}. */
  public int at(int index) {
    return index >= first && (index < end || reaches(index)) ? array[index + shift] & 0xFF : NONE;
  }

  public boolean startsWith(String ascii, int index) {
    for (int i = 0; i < ascii.length(); i++) {
      if (at(index + i) != ascii.charAt(i)) {
        return false;
      }
    }
    return true;
  }

  public boolean hasByteOrderMarkAt(int index) {
    return at(index) == 0xEF && at(index + 1) == 0xBB && at(index + 2) == 0xBF;
  }

  /** Returns the index of the next of three bytes, or else {@code limit} or the input's end. */
  public int find(int from, int limit, int a, int b, int c) {
    int index = Math.max(from, first);
    while (index < limit && (index < end || reaches(index))) {
      int stop = Math.min(limit, end);
      index = findInArray(index + shift, stop + shift, a, b, c) - shift;
      if (index < stop) {
        break;
      }
    }
    return index;
  }

  /** Returns the index of the next line break, or else of the input's end. */
  public int endOfLine(int from) {
    // Most of a file goes through here, and one test for all control codes is quicker than two.
    int index = Math.max(from, first);
    while (index + Long.BYTES <= end) {
      long controls = below(longs.getLong(index + shift), '\r' + 1);
      int length = Long.numberOfTrailingZeros(controls) >> 3;
      if (controls == 0) {
        index += Long.BYTES;
      } else if (array[index + length + shift] == '\n' || array[index + length + shift] == '\r') {
        return index + length;
      } else {
        index += length + 1;
      }
    }
    return find(index, Integer.MAX_VALUE, '\n', '\r', '\r');
  }

  /** Returns the index of the next byte that is not one of a kind, or else of the input's end. */
  public int skip(int from, boolean[] kind) {
    int index = Math.max(from, first);
    while (index < end || reaches(index)) {
      byte[] bytes = array;
      int i = index + shift;
      for (int stop = end + shift; i < stop && kind[bytes[i] & 0xFF]; ) {
        i++;
      }
      index = i - shift;
      if (index < end) {
        break;
      }
    }
    return index;
  }

  /** Returns a kind of bytes for {@link #skip}. */
  public static boolean[] kindOf(String ascii) {
    boolean[] kind = new boolean[256];
    ascii.chars().forEach(c -> kind[c] = true);
    return kind;
  }

  private int findInArray(int from, int to, int a, int b, int c) {
    int i = from;
    for (; i + Long.BYTES <= to; i += Long.BYTES) {
      long eight = longs.getLong(i);
      long found = matches(eight, a) | matches(eight, b) | matches(eight, c);
      if (found != 0) {
        return i + Long.numberOfTrailingZeros(found) / Byte.SIZE;
      }
    }
    while (i < to && array[i] != a && array[i] != b && array[i] != c) {
      i++;
    }
    return i;
  }

  /** The lowest bit that is set in the result lies in the first byte that has the wanted value. */
  private static long matches(long eight, int wanted) {
    return below(eight ^ (wanted * EACH_BYTE), 1);
  }

  /** The same for the first byte that is less than a bound. */
  private static long below(long eight, int bound) {
    return (eight - bound * EACH_BYTE) & ~eight & (EACH_BYTE << 7);
  }

  /** Decodes bytes that have just been looked at. */
  public String text(int from, int to, Charset charset) {
    return new String(array, from + shift, to - from, charset);
  }

  /** Returns bytes that have just been looked at, in a buffer that the next call uses again. */
  public ByteBuffer view(int from, int to) {
    return view.limit(to + shift).position(Math.max(from, first) + shift);
  }

  /** Returns how many bytes of the input come before the current game. */
  public long origin() {
    return origin;
  }

  /** Returns the first bytes, as many of them as there are. */
  ByteBuffer peek(int count) {
    reaches(count - 1);
    return longs.slice(shift, Math.min(count, end));
  }

  int line() {
    return line;
  }

  int column() {
    return column;
  }

  /** Whether the input seems to end only because a game went on for too long. */
  boolean hasGivenUp() {
    return hasGivenUp;
  }

  /** Lets go of the current game, so that the next one starts at index 0. */
  void moveTo(int index) {
    forgetBefore(index);
    origin += first;
    shift += first;
    end -= first;
    first = 0;
  }

  private boolean reaches(int index) {
    try {
      while (index >= end && stream != null) {
        if (end + shift == array.length) {
          makeRoom();
        }
        int count = stream.read(array, end + shift, array.length - end - shift);
        end += Math.max(count, 0);
        hasGivenUp = end - PATIENCE > sizeLimit;
        stream = count < 0 || hasGivenUp ? null : stream;
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return index >= first && index < end;
  }

  /** Of a game that is past the size limit, only the stretch that a splitter may need is kept. */
  private void makeRoom() {
    int most = sizeLimit + 3 * LOOK_AHEAD;
    if (end >= most) {
      forgetBefore(end - 2 * LOOK_AHEAD);
    }
    int kept = end - first;
    long wanted = Math.max(2L * kept, Math.min(4L * array.length, BLOCK));
    byte[] larger = new byte[(int) (wanted > most / 2 && first == 0 ? most : wanted)];
    System.arraycopy(array, first + shift, larger, 0, kept);
    array = larger;
    longs = longs(larger);
    view = ByteBuffer.wrap(larger);
    shift = -first;
  }

  /** Columns are counted as in UTF-8. That shows only where several games share a line. */
  private void forgetBefore(int index) {
    while (first < index) {
      int lineEnd = find(first, index, '\n', '\r', '\r');
      isAfterReturn &= lineEnd == first;
      if (lineEnd < index) {
        line += isAfterReturn && at(lineEnd) == '\n' ? 0 : 1;
        isAfterReturn = at(lineEnd) == '\r';
        column = 1;
        first = lineEnd + 1;
      } else {
        for (; first < index; first++) {
          column += (array[first + shift] & 0xC0) == 0x80 ? 0 : 1;
        }
      }
    }
  }
}

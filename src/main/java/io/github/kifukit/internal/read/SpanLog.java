package io.github.kifukit.internal.read;

import static java.util.Objects.requireNonNull;

import io.github.kifukit.internal.antlr.Parse;
import io.github.kifukit.record.Header;
import io.github.kifukit.record.Node;
import io.github.kifukit.record.SourceSpans;
import io.github.kifukit.record.Span;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Optional;
import java.util.stream.LongStream;
import org.antlr.v4.runtime.Token;
import org.jspecify.annotations.Nullable;

/**
 * Notes where the nodes and headers of one game are written, if the caller wants to know.
 *
 * <p>A reader tells how far each phrase reaches: a line, a statement or a node of SGF. A builder
 * tells an offset in the phrase that gave a node or header, which it has for its messages anyway.
 * So the values between the two carry nothing more. Lines are counted at the first question, which
 * a search puts to few of its games.
 */
public final class SpanLog implements SourceSpans {
  /** Takes no notes. */
  static final SpanLog OFF = new SpanLog(null);

  /** Stands for the start and end of the phrase around an offset. */
  private static final int PHRASE = -1;

  private record Note(Object subject, int start, int end) {}

  private final @Nullable Source text;

  /** Each has its start in the high half and its end in the low one, so they sort by place. */
  private final LongStream.Builder phrases = LongStream.builder();

  private final List<Note> notes = new ArrayList<>();
  private final IdentityHashMap<Object, Header> origins = new IdentityHashMap<>(0);
  private @Nullable IdentityHashMap<Object, Span> spans;

  SpanLog(@Nullable Source text) {
    this.text = text;
  }

  /** Whether notes are taken, for a reader to which finding an offset is work. */
  public boolean isOn() {
    return text != null;
  }

  /** Notes a phrase that reaches from a token to the last one that was parsed. */
  public void phrase(Token first, Parse<?> parse) {
    if (isOn()) {
      phrase(first.getStartIndex(), parse.previous().getStopIndex() + 1);
    }
  }

  /** Notes a phrase. One that holds others, as in JKF, is found only by its very start. */
  public void phrase(int start, int end) {
    if (isOn()) {
      phrases.add((long) start << Integer.SIZE | end);
    }
  }

  /** Notes that a node or header comes from the phrase around an offset, and returns it. */
  public <T> T at(int offset, T subject) {
    return between(offset, PHRASE, subject);
  }

  /** Notes the text of a node or header, and returns it. Of several notes, the last counts. */
  public <T> T between(int start, int end, T subject) {
    if (isOn()) {
      notes.add(new Note(subject, start, end));
    }
    return subject;
  }

  /** Notes that a node or header was made from another header, and returns it. */
  public <T> T from(Header origin, T subject) {
    if (isOn()) {
      origins.put(subject, origins.getOrDefault(origin, origin));
    }
    return subject;
  }

  /** Gives the whole text to a root that has none of its own. */
  void finish(Node root) {
    notes.add(0, new Note(root, 0, Integer.MAX_VALUE));
  }

  @Override
  public Optional<Span> of(Node node) {
    return find(node);
  }

  @Override
  public Optional<Span> of(Header header) {
    return find(header);
  }

  private synchronized Optional<Span> find(Object subject) {
    if (spans == null) {
      spans = locate(requireNonNull(text));
    }
    Header origin = origins.get(subject);
    return Optional.ofNullable(spans.get(origin != null ? origin : subject));
  }

  private IdentityHashMap<Object, Span> locate(Source source) {
    long[] sorted = phrases.build().sorted().toArray();
    int[] offsets = new int[2 * notes.size()];
    for (int i = 0; i < notes.size(); i++) {
      int start = notes.get(i).start;
      int end = notes.get(i).end;
      if (end == PHRASE) {
        // No phrase ends so late, so the search stops behind the last one that starts early enough.
        long probe = (long) start << Integer.SIZE | Integer.MAX_VALUE;
        long phrase = sorted[-Arrays.binarySearch(sorted, probe) - 2];
        start = (int) (phrase >> Integer.SIZE);
        end = (int) phrase;
      }
      end = Math.min(end, source.size());
      while (end > start && Character.isWhitespace(source.charAt(end - 1))) {
        end--;
      }
      while (start < end && Character.isWhitespace(source.charAt(start))) {
        start++;
      }
      offsets[2 * i] = Math.min(start, end);
      offsets[2 * i + 1] = end;
    }
    List<Span> located = source.locator().spans(offsets);
    IdentityHashMap<Object, Span> bySubject = new IdentityHashMap<>(notes.size());
    for (int i = 0; i < notes.size(); i++) {
      bySubject.put(notes.get(i).subject, located.get(i));
    }
    notes.clear();
    return bySubject;
  }
}

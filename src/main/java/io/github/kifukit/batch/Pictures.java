package io.github.kifukit.batch;

import io.github.kifukit.BoardPicture;
import io.github.kifukit.PictureFormat;
import io.github.kifukit.ReadResult;
import io.github.kifukit.record.GameRecord;
import io.github.kifukit.record.Node;
import java.io.IOException;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * The job of drawing a picture for each game, or for each bookmark. Immutable.
 *
 * <pre>{@code
 * Job diagrams = Pictures.as(PictureFormat.PNG).atBookmarks().styled(BoardPicture::cropped);
 * }</pre>
 */
public final class Pictures implements Job {
  private final PictureFormat format;

  /** Null for the bookmarks. */
  private final @Nullable Function<GameRecord, Node> position;

  private final UnaryOperator<BoardPicture> style;

  private Pictures(
      PictureFormat format,
      @Nullable Function<GameRecord, Node> position,
      UnaryOperator<BoardPicture> style) {
    this.format = format;
    this.position = position;
    this.style = style;
  }

  /** Returns the job that draws the end of each game's main line. */
  public static Pictures as(PictureFormat format) {
    return new Pictures(format, record -> record.cursor().toEnd().node(), picture -> picture);
  }

  /** Draws another node. An {@link IllegalArgumentException} fails that game alone. */
  public Pictures at(Function<GameRecord, Node> position) {
    return new Pictures(format, position, style);
  }

  /**
   * Draws each node that has a bookmark or an SGF name, in variations too. The second, if it is
   * called Joseki, goes to {@code game-2-Joseki.png}. A game without any gets no file.
   */
  public Pictures atBookmarks() {
    return new Pictures(format, null, style);
  }

  /** Sets the options of each picture. */
  public Pictures styled(UnaryOperator<BoardPicture> style) {
    return new Pictures(format, position, style);
  }

  @Override
  public Output apply(ReadResult game, Place place) throws IOException {
    GameRecord record = game.record();
    if (position != null) {
      return Output.alone(format.extension(), drawing(record, () -> position.apply(record)));
    }
    Map<String, Output.Content> files = new LinkedHashMap<>();
    for (Node node : record.nodes().toList()) {
      nameOf(node)
          .ifPresent(
              name -> files.put((files.size() + 1) + "-" + name, drawing(record, () -> node)));
    }
    return Output.several(format.extension(), files);
  }

  private static Optional<String> nameOf(Node node) {
    return node.bookmarks().stream().findFirst().or(() -> node.remarks().name());
  }

  private Output.Content drawing(GameRecord record, Supplier<Node> node) {
    return out -> {
      try {
        out.write(style.apply(BoardPicture.of(record, node.get())).toBytes(format));
      } catch (IllegalArgumentException e) {
        throw new IOException(e.getMessage(), e);
      }
    };
  }
}

package io.github.kifukit.internal.draw;

/**
 * The picture of a board without a position, for a page's script to fill. It is drawn by the
 * template of every other picture, and holds one sample of each part that a position needs: a
 * stone, a piece, a letter of a hand, the mark of the last move. A sample is named by its {@code
 * data-part}, and centred on 0, 0 unless it is a hand's, which stands where the hand ends.
 */
public record BlankBoard(boolean isShogi, Window window) {
  /** Returns SVG. That of Go leaves it to the page to define the shapes. */
  public SafeXml toSvg() {
    return isShogi ? ShogiPicture.blank(window) : GoPicture.blank(window);
  }

  /** Returns where its places are. */
  public Targets targets() {
    return isShogi ? Targets.ofShogi(window) : Targets.ofGo(window);
  }
}

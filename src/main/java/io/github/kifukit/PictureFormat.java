package io.github.kifukit;

import java.util.Locale;

/**
 * The kinds of file that a {@link BoardPicture} can be. All but SVG need the optional library
 * {@code com.github.weisj:jsvg}, and a font that has the picture's letters.
 */
public enum PictureFormat {
  /** A drawing that stays sharp at any size, and takes its fonts from the viewer. */
  SVG,
  /** Pixels, two for each unit of the SVG. */
  PNG,
  /** An endless animation of the line that leads to the position. */
  GIF;

  /** Returns the extension of such a file, without the dot. */
  public String extension() {
    return name().toLowerCase(Locale.ROOT);
  }
}

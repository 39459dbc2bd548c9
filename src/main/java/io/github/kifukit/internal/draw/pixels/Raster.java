package io.github.kifukit.internal.draw.pixels;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import com.github.weisj.jsvg.SVGDocument;
import com.github.weisj.jsvg.parser.DocumentLimits;
import com.github.weisj.jsvg.parser.LoaderContext;
import com.github.weisj.jsvg.parser.SVGLoader;
import java.awt.Color;
import java.awt.Dimension;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import javax.imageio.ImageIO;
import javax.imageio.stream.ImageOutputStream;
import javax.imageio.stream.MemoryCacheImageOutputStream;

/** Paints one of our SVG documents. */
final class Raster {
  /** Two pixels to a unit stay sharp on a phone and on paper. */
  private static final int PNG_SCALE = 2;

  private static final Pattern SIZE = Pattern.compile(" width=\"(\\d+)\" height=\"(\\d+)\"");

  /** A large Go board has more shapes than JSVG allows a stranger's document. */
  private static final DocumentLimits LIMITS =
      new DocumentLimits(
          DocumentLimits.DEFAULT_MAX_NESTING_DEPTH,
          DocumentLimits.DEFAULT_MAX_USE_NESTING_DEPTH,
          Integer.MAX_VALUE);

  private Raster() {}

  static byte[] png(String svg) throws IOException {
    BufferedImage image = paint(svg, sizeOf(svg), PNG_SCALE);
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try (ImageOutputStream out = new MemoryCacheImageOutputStream(bytes)) {
      ImageIO.write(image, "png", out);
    }
    return bytes.toByteArray();
  }

  static Dimension sizeOf(String svg) {
    MatchResult size = SIZE.matcher(svg).results().findFirst().orElseThrow();
    return new Dimension(Integer.parseInt(size.group(1)), Integer.parseInt(size.group(2)));
  }

  /** Paints at the top left of white paper. One at a time, since JSVG's font cache has no lock. */
  static synchronized BufferedImage paint(String svg, Dimension paper, int scale)
      throws IOException {
    SVGDocument document =
        new SVGLoader()
            .load(
                new ByteArrayInputStream(Fonts.chooseFor(svg).getBytes(UTF_8)),
                null,
                LoaderContext.builder().documentLimits(LIMITS).build());
    BufferedImage image =
        new BufferedImage(paper.width * scale, paper.height * scale, BufferedImage.TYPE_INT_RGB);
    Graphics2D pen = image.createGraphics();
    pen.setBackground(Color.WHITE);
    pen.clearRect(0, 0, image.getWidth(), image.getHeight());
    pen.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
    pen.setRenderingHint(RenderingHints.KEY_STROKE_CONTROL, RenderingHints.VALUE_STROKE_PURE);
    pen.scale(scale, scale);
    requireNonNull(document).render(null, pen);
    pen.dispose();
    return image;
  }
}

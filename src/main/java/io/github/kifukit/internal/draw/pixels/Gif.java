package io.github.kifukit.internal.draw.pixels;

import java.awt.Dimension;
import java.awt.Rectangle;
import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import javax.imageio.IIOImage;
import javax.imageio.ImageIO;
import javax.imageio.ImageTypeSpecifier;
import javax.imageio.ImageWriter;
import javax.imageio.metadata.IIOMetadata;
import javax.imageio.metadata.IIOMetadataNode;
import javax.imageio.stream.ImageOutputStream;
import javax.imageio.stream.MemoryCacheImageOutputStream;

/** An endless animation. Each frame holds only the pixels that differ from the one before. */
final class Gif {
  private static final String METADATA = "javax_imageio_gif_image_1.0";
  private static final int OPAQUE = 0xff000000;

  /** The last picture stays this many times as long, so that the eye finds the end. */
  private static final int LAST_PAUSE = 3;

  private final ImageWriter writer = ImageIO.getImageWritersByFormatName("gif").next();
  private final Dimension paper = new Dimension();

  /** What a viewer shows so far. It starts transparent, which no painted pixel is. */
  private final int[] shown;

  private Gif(List<String> svgs) {
    for (String svg : svgs) {
      Dimension size = Raster.sizeOf(svg);
      paper.setSize(Math.max(paper.width, size.width), Math.max(paper.height, size.height));
    }
    shown = new int[paper.width * paper.height];
  }

  static byte[] of(List<String> svgs, Duration delay) throws IOException {
    return new Gif(svgs).write(svgs, delay.toMillis() / 10);
  }

  private byte[] write(List<String> svgs, long hundredths) throws IOException {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try (ImageOutputStream out = new MemoryCacheImageOutputStream(bytes)) {
      writer.setOutput(out);
      writer.prepareWriteSequence(null);
      for (int i = 0; i < svgs.size(); i++) {
        long pause = i == svgs.size() - 1 ? LAST_PAUSE * hundredths : hundredths;
        add(Raster.paint(svgs.get(i), paper, 1), pause, i == 0);
      }
      writer.endWriteSequence();
    } finally {
      writer.dispose();
    }
    return bytes.toByteArray();
  }

  private void add(BufferedImage picture, long hundredths, boolean isFirst) throws IOException {
    int[] pixels =
        (int[]) picture.getRaster().getDataElements(0, 0, paper.width, paper.height, null);
    Rectangle changed = new Rectangle(-1, -1);
    for (int i = 0; i < pixels.length; i++) {
      int pixel = pixels[i] | OPAQUE;
      pixels[i] = pixel == shown[i] ? 0 : pixel;
      shown[i] = pixel;
      if (pixels[i] != 0) {
        changed.add(new Rectangle(i % paper.width, i / paper.width, 1, 1));
      }
    }
    Rectangle area = changed.isEmpty() ? new Rectangle(1, 1) : changed;
    BufferedImage frame = new BufferedImage(area.width, area.height, BufferedImage.TYPE_INT_ARGB);
    frame.setRGB(0, 0, area.width, area.height, pixels, area.y * paper.width + area.x, paper.width);
    IIOMetadata metadata = writer.getDefaultImageMetadata(new ImageTypeSpecifier(frame), null);
    metadata.setFromTree(METADATA, describe(area, hundredths, isFirst));
    writer.writeToSequence(new IIOImage(frame, null, metadata), null);
  }

  /** The writer adds the palette, and its transparent colour. */
  private static IIOMetadataNode describe(Rectangle area, long hundredths, boolean isFirst) {
    IIOMetadataNode frame = new IIOMetadataNode(METADATA);
    child(
        frame,
        "ImageDescriptor",
        Map.of(
            "imageLeftPosition", area.x,
            "imageTopPosition", area.y,
            "imageWidth", area.width,
            "imageHeight", area.height,
            "interlaceFlag", false));
    child(
        frame,
        "GraphicControlExtension",
        Map.of(
            "disposalMethod",
            "doNotDispose",
            "userInputFlag",
            false,
            "transparentColorFlag",
            false,
            "transparentColorIndex",
            0,
            "delayTime",
            hundredths));
    if (isFirst) {
      byte[] repeatForever = {1, 0, 0};
      child(
              child(frame, "ApplicationExtensions", Map.of()),
              "ApplicationExtension",
              Map.of("applicationID", "NETSCAPE", "authenticationCode", "2.0"))
          .setUserObject(repeatForever);
    }
    return frame;
  }

  private static IIOMetadataNode child(
      IIOMetadataNode parent, String name, Map<String, Object> attributes) {
    IIOMetadataNode child = new IIOMetadataNode(name);
    attributes.forEach((key, value) -> child.setAttribute(key, value.toString()));
    parent.appendChild(child);
    return child;
  }
}

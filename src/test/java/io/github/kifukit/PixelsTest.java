package io.github.kifukit;

import static com.google.common.truth.Truth.assertThat;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assumptions.abort;

import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import javax.imageio.ImageIO;
import javax.imageio.ImageReader;
import javax.imageio.metadata.IIOMetadataNode;
import javax.imageio.stream.MemoryCacheImageInputStream;
import org.junit.jupiter.api.Test;

class PixelsTest {
  private static final String CAPTURE = "(;SZ[9]PB[見本];B[ba];W[aa];B[ab];W[ee])";

  private static BoardPicture endOf(String sgf) throws IOException {
    var record = Kifu.read(sgf);
    return BoardPicture.of(record, record.cursor().toEnd().node());
  }

  private static byte[] drawn(BoardPicture picture, PictureFormat format) throws IOException {
    try {
      return picture.toBytes(format);
    } catch (IOException e) {
      if (e.getMessage().contains("install a Japanese font")) {
        abort(e.getMessage());
      }
      throw e;
    }
  }

  /**
   * Returns whether the first point of the second column is black, and the pause, of each frame.
   */
  private static List<String> play(byte[] gif) throws IOException {
    ImageReader reader = ImageIO.getImageReadersByFormatName("gif").next();
    reader.setInput(new MemoryCacheImageInputStream(new ByteArrayInputStream(gif)));
    BufferedImage screen =
        new BufferedImage(reader.getWidth(0), reader.getHeight(0), BufferedImage.TYPE_INT_RGB);
    List<String> frames = new ArrayList<>();
    for (int i = 0; i < reader.getNumImages(true); i++) {
      var tree =
          (IIOMetadataNode) reader.getImageMetadata(i).getAsTree("javax_imageio_gif_image_1.0");
      int left = number(tree, "ImageDescriptor", "imageLeftPosition");
      int top = number(tree, "ImageDescriptor", "imageTopPosition");
      screen.createGraphics().drawImage(reader.read(i), left, top, null);
      frames.add(
          shade(screen, 80, 50) + " " + number(tree, "GraphicControlExtension", "delayTime"));
    }
    return frames;
  }

  private static int number(IIOMetadataNode tree, String element, String attribute) {
    var found = (IIOMetadataNode) tree.getElementsByTagName(element).item(0);
    return Integer.parseInt(found.getAttribute(attribute));
  }

  private static String shade(BufferedImage image, int x, int y) {
    return (image.getRGB(x, y) & 0xff) < 64 ? "dark" : "light";
  }

  @Test
  void aPngShowsTheStonesAtTwiceTheSizeOfTheSvg() throws IOException {
    BoardPicture picture = endOf(CAPTURE);
    BufferedImage png = ImageIO.read(new ByteArrayInputStream(drawn(picture, PictureFormat.PNG)));
    assertThat(picture.toSvg()).contains(" width=\"" + png.getWidth() / 2 + "\"");
    assertThat(shade(png, 160, 100)).isEqualTo("dark");
    assertThat(shade(png, 220, 100)).isEqualTo("light");
  }

  @Test
  void aGifPlaysTheLineAndRestsAtItsEnd() throws IOException {
    BoardPicture picture = endOf(CAPTURE).withDelay(Duration.ofMillis(500));
    assertThat(play(drawn(picture, PictureFormat.GIF)))
        .containsExactly("light 50", "dark 50", "dark 50", "dark 50", "dark 150")
        .inOrder();
    assertThat(play(drawn(picture.playedFrom(3), PictureFormat.GIF)))
        .containsExactly("dark 50", "dark 150")
        .inOrder();
  }

  @Test
  void aLetterThatNoFontHasIsAnErrorAndNoBox() throws IOException {
    BoardPicture picture = endOf("(;SZ[9]PB[a" + Character.toString(0x5FFF0) + "])");
    assertThat(assertThrows(IOException.class, () -> picture.toBytes(PictureFormat.PNG)))
        .hasMessageThat()
        .contains("install a Japanese font");
  }

  @Test
  void aGifCannotStartAfterItsEnd() throws IOException {
    BoardPicture picture = endOf(CAPTURE).playedFrom(5);
    assertThrows(IllegalArgumentException.class, () -> picture.toBytes(PictureFormat.GIF));
  }
}

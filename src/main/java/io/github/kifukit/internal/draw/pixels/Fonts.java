package io.github.kifukit.internal.draw.pixels;

import io.github.kifukit.internal.text.Terminal;
import java.awt.Font;
import java.awt.GraphicsEnvironment;
import java.io.IOException;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Does what a browser does and JSVG does not: it finds each text a font that has its letters. */
final class Fonts {
  private static final Pattern TEXT = Pattern.compile("<text\\b([^>]*>([^<]*))");
  private static final Pattern FAMILIES = Pattern.compile("font-family=\"([^\"]*)\"");
  private static final String ADVICE =
      "; install a Japanese font such as Noto CJK (the package fonts-noto-cjk), or write SVG";

  private Fonts() {}

  /** Returns the document with a font named on each text. */
  static String chooseFor(String svg) throws IOException {
    List<String> families = familiesFor(svg);
    StringBuilder chosen = new StringBuilder();
    Matcher text = TEXT.matcher(svg);
    while (text.find()) {
      String family = familyFor(text.group(2), families);
      text.appendReplacement(
          chosen, Matcher.quoteReplacement("<text font-family=\"" + family + "\"") + "$1");
    }
    return text.appendTail(chosen).toString();
  }

  /** Returns the document's own choices, then Java's blend of the system's fonts, then the rest. */
  private static List<String> familiesFor(String svg) throws IOException {
    List<String> installed = installed();
    Stream<String> asked =
        FAMILIES
            .matcher(svg)
            .results()
            .limit(1)
            .flatMap(list -> Stream.of(list.group(1).replace("'", "").split(", *", -1)));
    return Stream.concat(Stream.concat(asked, Stream.of(Font.SANS_SERIF)), installed.stream())
        .filter(installed::contains)
        .toList();
  }

  private static List<String> installed() throws IOException {
    try {
      return List.of(
          GraphicsEnvironment.getLocalGraphicsEnvironment()
              .getAvailableFontFamilyNames(Locale.getDefault()));
    } catch (RuntimeException | InternalError | LinkageError withoutAnyFont) {
      throw new IOException("Java finds no font to draw with" + ADVICE, withoutAnyFont);
    }
  }

  private static String familyFor(String text, List<String> families) throws IOException {
    for (String family : families) {
      if (new Font(family, Font.PLAIN, 1).canDisplayUpTo(text) < 0) {
        return family;
      }
    }
    throw new IOException("no installed font can draw " + Terminal.quote(text) + ADVICE);
  }
}

package io.github.kifukit.internal.read;

import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;

/** Names what is wrong with an input that, as a whole, could not be read as a game record. */
final class NotARecord {
  private record Sign(Pattern pattern, String cause) {
    Sign(String regex, String cause) {
      this(Pattern.compile(regex), cause);
    }
  }

  private static final String DESTROYED =
      "the text was destroyed by re-encoding: it was once opened in the wrong encoding and saved again; get the original file";

  private static final List<Sign> SIGNS =
      List.of(
          new Sign("\\A[\\s\u3000]*\\z", "the file is empty"),
          new Sign("\\APK[\\x03\\x05]", "this is a zip archive, not a game record"),
          new Sign("\\A%PDF", "this is a PDF document, not a game record"),
          new Sign("\\A\\{\\\\rtf", "this is a rich text document; save it as plain text"),
          new Sign(
              "\\A(?s:.\\x00){4}|\\A(?s:\\x00.){4}|\\x00\n\\x00|\n\\x00[^\\x00]\\x00",
              "this looks like UTF-16 without a byte order mark; name the encoding, UTF-16LE or UTF-16BE"),
          new Sign("\\x00", "this is a binary file, not a game record"),
          new Sign(
              "(?i)\\A\\s*<(!doctype|html|head|\\?xml)",
              "this is an HTML or XML page, not a game record"),
          new Sign(
              "(?m)^\\[(?:Sente|Gote|SFEN) \"|\\A\\s*\\[\\w+ \"(?s:.*)\\bP[1-9][a-i]-[1-9][a-i]",
              "this is PSN, a shogi format that is not read; export the game as KIF or CSA"),
          new Sign(
              "\\A\\s*\\[\\w+ \"[^\"\n]*\"]",
              "this is PGN, the format of chess sites; export the game as KIF, CSA or SGF"),
          new Sign(
              "\\Aversion https://git-lfs",
              "this is a Git LFS pointer, not the game record itself"),
          // Characters lost for good, then 手 in UTF-8 or Shift_JIS as other encodings show it.
          new Sign("(?s)(\uFFFD.{0,80}?){10}", DESTROYED + ", or name the encoding"),
          new Sign("(?m)\\?{2}----\\?{2}|^ *\\d+ \\?{3}|^\\?{4} +\\?{4}", DESTROYED),
          new Sign("æ[‰\u0089][‹\u008B]|[Ž\u008E]è|謇区焚|謇句粋|蜈域焔|笆ｲ|â[–\u0096]²|\u0081£", DESTROYED));

  private NotARecord() {}

  static Optional<String> cause(String text) {
    return SIGNS.stream()
        .filter(sign -> sign.pattern.matcher(text).find())
        .map(Sign::cause)
        .findFirst();
  }
}

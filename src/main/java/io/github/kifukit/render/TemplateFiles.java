package io.github.kifukit.render;

import static java.util.Objects.requireNonNull;

import com.samskivert.mustache.Mustache;
import com.samskivert.mustache.MustacheException;
import io.github.kifukit.internal.decode.Encodings;
import io.github.kifukit.internal.files.FileNames;
import io.github.kifukit.internal.text.Terminal;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** A template with all its partials, read once and checked. Running it opens no file. */
final class TemplateFiles {
  /** Anything but a way into another folder, or to a hidden file. */
  private static final Pattern PARTIAL_NAME = Pattern.compile("[^./\\\\:\\p{Cc}][^/\\\\:\\p{Cc}]*");

  /** JMustache takes a tag that is not closed for text, or lets it run on into the next. */
  private static final Pattern UNCLOSED_TAG =
      Pattern.compile("\\{\\{(?![{!])[^{}\\n]*+(?!}})|\\{\\{\\{[^{}\\n]*+(?!}}})");

  private static final Pattern PARSER_MESSAGE = Pattern.compile("(?s)(.*) @ line (\\d+)");

  final TemplateText main;
  private final @Nullable Path file;
  private final Map<String, TemplateText> partials = new LinkedHashMap<>();
  private final Set<String> names = new HashSet<>();

  /** Without a file, the template can have no partials. */
  TemplateFiles(TemplateText main, @Nullable Path file) {
    this.main = main;
    this.file = file;
    check(main);
  }

  static TemplateText read(Path file) throws IOException {
    byte[] bytes = Files.readAllBytes(file);
    String text = new String(bytes, Encodings.guess(bytes));
    return new TemplateText(file.toString(), text.startsWith("\uFEFF") ? text.substring(1) : text);
  }

  TemplateText partial(String name) {
    return requireNonNull(partials.get(name));
  }

  /** Returns the template, then its partials. */
  List<TemplateText> all() {
    List<TemplateText> all = new ArrayList<>(List.of(main));
    all.addAll(partials.values());
    return all;
  }

  List<Path> paths() {
    return file == null
        ? List.of()
        : all().stream().map(text -> file.getFileSystem().getPath(text.name())).toList();
  }

  /** Whether any tag has one of these names. */
  boolean mentionsAnyOf(Set<String> wanted) {
    return wanted.stream().anyMatch(names::contains);
  }

  private void check(TemplateText template) {
    Matcher unclosed = UNCLOSED_TAG.matcher(withoutComments(template.text()));
    if (!template.text().contains("{{=") && unclosed.find()) {
      throw template.errorAt(unclosed.start(), "this tag is not closed");
    }
    try {
      Mustache.compiler().compile(template.text()).visit(new Tags(template));
    } catch (MustacheException e) {
      throw syntaxError(template, String.valueOf(e.getMessage()));
    }
  }

  /** Blanks take the comments' place, so that every index stays. */
  private static String withoutComments(String text) {
    return Pattern.compile("(?s)\\{\\{!.*?}}")
        .matcher(text)
        .replaceAll(comment -> " ".repeat(comment.end() - comment.start()));
  }

  private static TemplateException syntaxError(TemplateText template, String message) {
    Matcher parts = PARSER_MESSAGE.matcher(message);
    if (!parts.matches()) {
      return template.errorAt(0, message);
    }
    int line = Integer.parseInt(parts.group(2));
    String words = Character.toLowerCase(message.charAt(0)) + parts.group(1).substring(1);
    String name = words.replaceFirst("(?s)[^']*'([^']*)'.*", "$1");
    return template
        .errorAt(line, TemplateText.tag("#^/", name), words)
        .or(() -> template.errorAt(line, Pattern.compile("\\{\\{"), words))
        .orElseGet(() -> template.errorAt(0, words));
  }

  private void include(String name, TemplateText from) {
    if (partials.containsKey(name)) {
      return;
    }
    try {
      Path found = besideTheTemplate(name).orElse(null);
      if (found == null) {
        throw from.errorAt(
            TemplateText.tag("><", name),
            "there is no partial " + Terminal.quote(name) + " in the template's folder");
      }
      TemplateText partial = read(found);
      partials.put(name, partial);
      check(partial);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** In post.md.mustache, the partial "head" is head.md.mustache, head.mustache or head. */
  private Optional<Path> besideTheTemplate(String name) throws IOException {
    if (file == null || !PARTIAL_NAME.matcher(name).matches()) {
      return Optional.empty();
    }
    String own = String.valueOf(file.getFileName());
    String extensions = own.contains(".") ? own.substring(own.indexOf('.')) : "";
    Path folder = file.toAbsolutePath().resolveSibling(".").toRealPath();
    for (String suffix : List.of(extensions, ".mustache", "")) {
      Path candidate = file.resolveSibling(name + suffix);
      // A link could lead anywhere.
      if (Files.isRegularFile(candidate) && folder.equals(candidate.toRealPath().getParent())) {
        return Optional.of(candidate);
      }
    }
    return Optional.empty();
  }

  /** Returns a template's name without .mustache, which leaves the extension of what it writes. */
  static String outputName(String name) {
    return FileNames.extension(name).equals("mustache") ? FileNames.withoutExtension(name) : name;
  }

  /** Notes the names in one file, and reads the partials that it includes. */
  private final class Tags implements Mustache.Visitor {
    private final TemplateText template;

    Tags(TemplateText template) {
      this.template = template;
    }

    @Override
    public void visitText(String text) {}

    @Override
    public void visitVariable(String name) {
      names.add(name);
    }

    @Override
    public boolean visitInclude(String name) {
      include(name, template);
      return false;
    }

    @Override
    public boolean visitParent(String name) {
      return visitInclude(name);
    }

    @Override
    public boolean visitBlock(String name) {
      return true;
    }

    @Override
    public boolean visitSection(String name) {
      names.add(name);
      return true;
    }

    @Override
    public boolean visitInvertedSection(String name) {
      return visitSection(name);
    }
  }
}

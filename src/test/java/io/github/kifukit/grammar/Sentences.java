package io.github.kifukit.grammar;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Makes texts from the rules of a specification, which testdata/sentences states apart from the
 * grammars.
 *
 * <p>The line {@code name = a¦b} gives a rule's right forms, and {@code name ! a¦b} its wrong ones.
 * In a form, {@code <name>} stands for a right form of that rule, and ↵ for a line break.
 */
final class Sentences {
  /** A well-formed text, and copies that each have one wrong part. */
  record Sentence(String text, List<String> damaged) {}

  private record Part(String rule, int start, int end) {}

  private static final Pattern RULE = Pattern.compile("(?m)^(\\w+) ([=!]) (.*)$");
  private static final Pattern REFERENCE = Pattern.compile("<(\\w+)>");

  private final Map<String, List<String>> right = new HashMap<>();
  private final Map<String, List<String>> wrong = new HashMap<>();
  private final Random random = new Random(1);

  /** Reads files of rules, of which the rule {@code file} is the start. */
  Sentences(String... names) throws IOException {
    for (String name : names) {
      String rules = Files.readString(Path.of("testdata/sentences", name + ".txt"));
      for (Matcher rule = RULE.matcher(rules); rule.find(); ) {
        (rule.group(2).equals("=") ? right : wrong)
            .put(rule.group(1), List.of(rule.group(3).replace('↵', '\n').split("¦", -1)));
      }
    }
  }

  Sentence next() {
    StringBuilder text = new StringBuilder();
    List<Part> parts = new ArrayList<>();
    expand("<file>", text, parts);
    List<String> damaged = new ArrayList<>();
    for (Part part : parts) {
      if (wrong.containsKey(part.rule())) {
        StringBuilder copy = new StringBuilder(text.substring(0, part.start()));
        expand(pick(wrong.get(part.rule())), copy, new ArrayList<>());
        damaged.add(copy + text.substring(part.end()));
      }
    }
    return new Sentence(text.toString(), damaged);
  }

  private void expand(String form, StringBuilder text, List<Part> parts) {
    int done = 0;
    for (Matcher reference = REFERENCE.matcher(form); reference.find(); done = reference.end()) {
      int start = text.append(form, done, reference.start()).length();
      expand(pick(right.get(reference.group(1))), text, parts);
      parts.add(new Part(reference.group(1), start, text.length()));
    }
    text.append(form, done, form.length());
  }

  private String pick(List<String> forms) {
    return forms.get(random.nextInt(forms.size()));
  }
}

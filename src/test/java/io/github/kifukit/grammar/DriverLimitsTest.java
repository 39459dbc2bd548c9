package io.github.kifukit.grammar;

import static com.google.common.truth.Truth.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.antlr.v4.Tool;
import org.antlr.v4.analysis.AnalysisPipeline;
import org.antlr.v4.runtime.CharStreams;
import org.antlr.v4.runtime.Lexer;
import org.antlr.v4.runtime.LexerNoViableAltException;
import org.antlr.v4.runtime.atn.ATN;
import org.antlr.v4.runtime.atn.ATNState;
import org.antlr.v4.runtime.atn.DecisionState;
import org.antlr.v4.runtime.atn.LexerAction;
import org.antlr.v4.runtime.atn.LexerActionType;
import org.antlr.v4.runtime.misc.Interval;
import org.antlr.v4.runtime.misc.IntervalSet;
import org.antlr.v4.tool.ANTLRMessage;
import org.antlr.v4.tool.DefaultToolListener;
import org.antlr.v4.tool.Grammar;
import org.antlr.v4.tool.GrammarTransformPipeline;
import org.antlr.v4.tool.LexerGrammar;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

/** Refuses a grammar that would work in an IDE and misbehave in our driver. */
class DriverLimitsTest {
  private static final Path GRAMMARS = Path.of("grammars");
  private static final Set<LexerActionType> COMMANDS =
      EnumSet.of(LexerActionType.SKIP, LexerActionType.TYPE, LexerActionType.MODE);

  static List<Path> grammars() throws IOException {
    try (Stream<Path> files = Files.list(GRAMMARS)) {
      return files.filter(file -> file.toString().endsWith(".g4")).sorted().toList();
    }
  }

  @ParameterizedTest
  @MethodSource("grammars")
  void theDriverCanRunEachGrammar(Path file) {
    assertThat(objections(file)).isEmpty();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '~',
      quoteCharacter = '"',
      textBlock =
          """
          A: 'a' -> channel(HIDDEN); B: .; ~ A B ~ the command CHANNEL
          A: 'a' -> more; B: .; ~ B ~ the command MORE
          A: 'a' -> pushMode(M); B: .; mode M; C: .; ~ A B ~ the command PUSH_MODE
          A: 'a' {x();}; B: .; ~ A B ~ the command CUSTOM
          A: 'a' {x()}?; B: .; ~ A B ~ a predicate
          A: 'a' EOF; B: .; ~ A B ~ EOF or a character past U+FFFF
          A: 'a' -> mode(M); B: .; mode M; C: 'c'; ~ A B ~ mode M has no token for U+0000
          A: 'a'; B: .; ~ A A | A B ~ rule start is not LL(1)
          A: 'a'; B: .; ~ A*? B ~ rule start is not LL(1)
          """)
  void whatItCannotRunIsNamed(String tokens, String rule, String objection, @TempDir Path folder)
      throws IOException {
    Path lexer = Files.writeString(folder.resolve("XLexer.g4"), "lexer grammar XLexer;" + tokens);
    Path parser =
        Files.writeString(
            folder.resolve("XParser.g4"),
            "parser grammar XParser; options { tokenVocab = XLexer; } start: " + rule + ";");
    assertThat(Stream.concat(objections(lexer).stream(), objections(parser).stream()).toList())
        .containsExactly(objection);
  }

  private static List<String> objections(Path file) {
    List<String> found = new ArrayList<>();
    Grammar grammar = loadAlone(file, found);
    if (!grammar.sempreds.isEmpty()) {
      found.add("a predicate");
    }
    if (grammar instanceof LexerGrammar lexer) {
      checkLexer(lexer, found);
      return found;
    }
    if (grammar.name.startsWith("Strict")) {
      return found; // Only ANTLR's own runtime runs these, and it looks ahead as far as it needs.
    }
    for (DecisionState decision : grammar.atn.decisionToState) {
      if (!AnalysisPipeline.disjoint(grammar.decisionLOOK.get(decision.decision))) {
        found.add("rule " + grammar.getRule(decision.ruleIndex).name + " is not LL(1)");
      }
    }
    return found;
  }

  /**
   * Loads a grammar alone, as an IDE does, and adds ANTLR's errors and warnings to {@code found}.
   */
  private static Grammar loadAlone(Path file, List<String> found) {
    Tool tool = new Tool(new String[] {"-lib", file.getParent().toString(), "-encoding", "UTF-8"});
    tool.addListener(
        new DefaultToolListener(tool) {
          @Override
          public void error(ANTLRMessage message) {
            found.add(message.getMessageTemplate(false).render());
          }

          @Override
          public void warning(ANTLRMessage message) {
            error(message);
          }
        });
    if (file.toString().endsWith("Lexer.g4")) {
      return tool.loadGrammar(file.toString());
    }
    Grammar grammar =
        new Grammar(tool, tool.parseGrammar(file.toString())) {
          @Override
          public void importTokensFromTokensFile() {
            String lexer = getOptionString("tokenVocab");
            if (lexer != null) {
              importVocab(loadAlone(file.resolveSibling(lexer + ".g4"), found));
            }
          }
        };
    grammar.ast.g = grammar;
    grammar.fileName = file.toString();
    GrammarTransformPipeline.setGrammarPtr(grammar, grammar.ast);
    tool.process(grammar, false);
    return grammar;
  }

  private static void checkLexer(LexerGrammar grammar, List<String> found) {
    for (LexerAction action : grammar.atn.lexerActions) {
      if (!COMMANDS.contains(action.getActionType())) {
        found.add("the command " + action.getActionType());
      }
    }
    IntervalSet samples = samples(grammar.atn);
    if (samples.getMinElement() < 0 || samples.getMaxElement() > Character.MAX_VALUE + 1) {
      found.add("EOF or a character past U+FFFF");
    }
    if (!found.isEmpty()) {
      return;
    }
    Lexer lexer = grammar.createLexerInterpreter(CharStreams.fromString(""));
    String[] modes = lexer.getModeNames();
    for (int mode = 0; mode < modes.length; mode++) {
      for (int character : samples.toArray()) {
        if (!matches(lexer, mode, character)) {
          found.add("mode %s has no token for U+%04X".formatted(modes[mode], character));
          break;
        }
      }
    }
  }

  /** Returns a character from each run of those that the lexer cannot tell apart. */
  private static IntervalSet samples(ATN atn) {
    IntervalSet samples = IntervalSet.of(0);
    for (ATNState state : atn.states) {
      for (int i = 0; state != null && i < state.getNumberOfTransitions(); i++) {
        IntervalSet label = state.transition(i).label();
        for (Interval run : label == null ? List.<Interval>of() : label.getIntervals()) {
          samples.add(run.a);
          samples.add(run.b + 1);
        }
      }
    }
    return samples;
  }

  private static boolean matches(Lexer lexer, int mode, int character) {
    lexer.setInputStream(CharStreams.fromString(Character.toString(character)));
    try {
      lexer.getInterpreter().match(lexer.getInputStream(), mode);
      return lexer.getInputStream().index() == 1;
    } catch (LexerNoViableAltException unmatched) {
      return false;
    }
  }
}

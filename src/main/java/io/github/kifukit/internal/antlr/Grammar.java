package io.github.kifukit.internal.antlr;

import java.util.function.Function;
import java.util.function.IntPredicate;
import org.antlr.v4.runtime.CharStream;
import org.antlr.v4.runtime.Lexer;
import org.antlr.v4.runtime.Parser;
import org.antlr.v4.runtime.ParserRuleContext;
import org.antlr.v4.runtime.Token;
import org.antlr.v4.runtime.TokenStream;
import org.antlr.v4.runtime.atn.ATN;
import org.antlr.v4.runtime.dfa.DFA;

/**
 * A generated lexer and parser, with the lexer's cache that all threads share.
 *
 * <p>The driver builds the same trees as ANTLR's stock runtime, but runs only grammars that keep to
 * three rules, which {@code DriverLimitsTest} checks: one token decides every choice of the parser
 * (LL(1)); the only lexer commands are {@code skip}, {@code type} and {@code mode}; and every lexer
 * mode has a token for any character.
 */
public final class Grammar<P extends Parser> {
  private final Function<CharStream, Lexer> newLexer;
  private final Function<TokenStream, P> newParser;
  private final Function<P, ParserRuleContext> startRule;
  private final CharacterClasses classes;
  private final EdgeTable table;
  private final int tokenTypes;

  /** Our own, because the generated lexer's is indexed by character and other programs use it. */
  private final DFA[] modes;

  public Grammar(
      ATN lexerAtn,
      Function<CharStream, Lexer> newLexer,
      Function<TokenStream, P> newParser,
      Function<P, ParserRuleContext> startRule) {
    if (!Effect.fits(lexerAtn)) {
      throw new IllegalArgumentException("the lexer has too many tokens or modes");
    }
    this.startRule = startRule;
    this.newLexer = newLexer;
    this.newParser = newParser;
    tokenTypes = lexerAtn.maxTokenType + 1;
    classes = new CharacterClasses(lexerAtn);
    modes = new DFA[lexerAtn.modeToStartState.size()];
    table = new EdgeTable(modes, classes);
    for (int mode = 0; mode < modes.length; mode++) {
      modes[mode] = new DFA(lexerAtn.getDecisionState(mode), mode);
    }
  }

  /** A whole parse tree, and the parser that knows its names. */
  public record Tree(ParserRuleContext root, Parser parser) {}

  /** Returns the generated lexer as other tools get it. */
  public Lexer stockLexer(CharStream text) {
    return newLexer.apply(text);
  }

  /** Parses a whole file from the start rule, with ANTLR's own recovery from errors. */
  public Tree stockParse(TokenStream tokens) {
    P parser = newParser.apply(tokens);
    parser.removeErrorListeners();
    return new Tree(startRule.apply(parser), parser);
  }

  /** Starts a parser on the tokens of a text. */
  public Parse<P> open(Characters text) {
    Scanner scanner = scan(text);
    return open(scanner, scanner);
  }

  /** Also sets the skipped tokens of one type aside, for {@link Parse#takeAside}. */
  public Parse<P> open(Characters text, int asideType) {
    Scanner scanner = scan(text);
    scanner.asideType = asideType;
    return open(scanner, scanner);
  }

  /** Starts the lexer alone, for a reader that repairs tokens before they are parsed. */
  public Scanner scan(Characters text) {
    return new Scanner(this, table, tokenTypes, text);
  }

  CachingSimulator simulator(Characters text) {
    return new CachingSimulator(newLexer.apply(text), modes, classes, table, text);
  }

  /** Returns the type of the one token that a whole text is in a lexer mode, or 0 if it is none. */
  public int typeOfWhole(String text, int mode) {
    Scanner scanner = scan(text, mode);
    int type = scanner.match(0);
    return type > 0 && scanner.end() == text.length() ? type : Token.INVALID_TYPE;
  }

  /** Whether a whole text is one token of a type that the lexer skips. */
  public boolean skipsWhole(String text, int type) {
    Scanner scanner = scan(text, Lexer.DEFAULT_MODE);
    return scanner.match(0) == Lexer.SKIP
        && scanner.hasSkipped(type)
        && scanner.end() == text.length();
  }

  /** Whether a text, read from a lexer mode on, has a token of a wanted type. */
  public boolean hasToken(String text, int mode, IntPredicate wanted) {
    Scanner scanner = scan(text, mode);
    for (Token token = scanner.next(); token.getType() != Token.EOF; token = scanner.next()) {
      if (wanted.test(token.getType())) {
        return true;
      }
    }
    return false;
  }

  private Scanner scan(String text, int mode) {
    Scanner scanner = scan(new Characters(text));
    scanner.mode = mode;
    return scanner;
  }

  /** Starts a parser on what a stage makes of a scanner's tokens. */
  public Parse<P> open(Scanner scanner, TokenStage stage) {
    Lookahead tokens = new Lookahead(scanner, stage);
    P parser = newParser.apply(tokens);
    parser.setErrorHandler(new SilentBailing());
    return new Parse<>(parser, tokens, scanner);
  }
}

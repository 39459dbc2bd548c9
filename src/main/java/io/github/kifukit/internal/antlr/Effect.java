package io.github.kifukit.internal.antlr;

import org.antlr.v4.runtime.atn.ATN;
import org.antlr.v4.runtime.atn.LexerAction;
import org.antlr.v4.runtime.atn.LexerModeAction;
import org.antlr.v4.runtime.atn.LexerSkipAction;
import org.antlr.v4.runtime.atn.LexerTypeAction;
import org.antlr.v4.runtime.dfa.DFAState;

/**
 * What matching a token does, packed into 15 bits: its type, whether it is skipped, and the mode
 * that follows. ANTLR would run the rule's commands as objects for every token.
 */
final class Effect {
  /** Stands for an effect that is not known. No token has it, because none has the type 0. */
  static final int NONE = 0;

  /** The effect of a state in which no token ends. */
  static final int INCOMPLETE = Short.MAX_VALUE;

  private static final int TYPE = 0xFF;
  private static final int SKIPPED = 0x100;
  private static final int MODE_SHIFT = 9;

  private Effect() {}

  /** Whether the tokens and the modes of a lexer are few enough to be packed. */
  static boolean fits(ATN lexer) {
    return lexer.maxTokenType <= TYPE && lexer.modeToStartState.size() <= modeAfter(INCOMPLETE);
  }

  /** Returns the effect of the token that ends in a state of a mode. */
  static int of(DFAState state, int mode) {
    if (!state.isAcceptState) {
      return INCOMPLETE;
    }
    int effect = state.prediction;
    int modeAfter = mode;
    if (state.lexerActionExecutor != null) {
      for (LexerAction command : state.lexerActionExecutor.getLexerActions()) {
        if (command instanceof LexerTypeAction type) {
          effect = (effect & ~TYPE) | type.getType();
        } else if (command instanceof LexerModeAction change) {
          modeAfter = change.getMode();
        } else if (command instanceof LexerSkipAction) {
          effect |= SKIPPED;
        }
      }
    }
    return effect | modeAfter << MODE_SHIFT;
  }

  static int type(int effect) {
    return effect & TYPE;
  }

  static boolean isSkipped(int effect) {
    return (effect & SKIPPED) != 0;
  }

  static int modeAfter(int effect) {
    return effect >> MODE_SHIFT;
  }
}

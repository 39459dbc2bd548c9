package io.github.kifukit.driver;

import org.antlr.v4.runtime.atn.LexerAction;
import org.antlr.v4.runtime.atn.LexerModeAction;
import org.antlr.v4.runtime.atn.LexerSkipAction;
import org.antlr.v4.runtime.atn.LexerTypeAction;
import org.antlr.v4.runtime.dfa.DFAState;

/**
 * What matching a token does, packed into one int: its type, whether it is skipped, and the mode
 * that follows. ANTLR would run the rule's commands as objects for every token.
 */
final class Effect {
  /** Stands for an effect that is not known. No token has it, because none has the type 0. */
  static final int NONE = 0;

  /** The effect of a state in which no token ends. */
  static final int INCOMPLETE = -1;

  private static final int TYPE = 0x7FFF;
  private static final int SKIPPED = 0x8000;
  private static final int MODE_SHIFT = 16;

  private Effect() {}

  /** Returns the effect of the token that ends in a state. */
  static int of(DFAState state) {
    if (!state.isAcceptState) {
      return INCOMPLETE;
    }
    int effect = state.prediction;
    if (state.lexerActionExecutor != null) {
      for (LexerAction command : state.lexerActionExecutor.getLexerActions()) {
        if (command instanceof LexerTypeAction type) {
          effect = (effect & ~TYPE) | type.getType();
        } else if (command instanceof LexerModeAction mode) {
          effect |= (mode.getMode() + 1) << MODE_SHIFT;
        } else if (command instanceof LexerSkipAction) {
          effect |= SKIPPED;
        }
      }
    }
    return effect;
  }

  static int type(int effect) {
    return effect & TYPE;
  }

  static boolean isSkipped(int effect) {
    return (effect & SKIPPED) != 0;
  }

  static int modeAfter(int effect, int mode) {
    int next = effect >> MODE_SHIFT;
    return next == 0 ? mode : next - 1;
  }
}

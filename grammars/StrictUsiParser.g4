// USI positions as the protocol defines them, one a line, to check that a text is well-formed.
// Start at `strictFile`.
parser grammar StrictUsiParser;

options {
    tokenVocab = StrictUsiLexer;
}

strictFile
    : BYTE_ORDER_MARK? (COMMENT? LINE_BREAK)* game (LINE_BREAK (game | COMMENT)?)* EOF
    ;

// An engine's log keeps its last word after the moves.
game
    : POSITION (STARTPOS | SFEN sfen) (MOVES MOVE*)? ENDING?
    | sfen
    ;

sfen
    : BOARD (B | W) (HANDS | B) NUMBER
    ;

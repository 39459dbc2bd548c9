// USI positions, one game a line. Start at `games`.
parser grammar UsiParser;

options {
    tokenVocab = UsiLexer;
}

games
    : game? (LINE_BREAK game?)* EOF
    ;

// position startpos moves 7g7f 3c3d
game
    : opening turn*
    ;

// Readers that do not want to hold a whole line call `opening`, then `turn` until the line ends.
opening
    : POSITION? ((STARTPOS | SFEN? position=sfen) MOVES? | MOVES)
    ;

sfen
    : board=BOARD side=SIDE hands=(HANDS | SIDE) number=NUMBER?
    ;

turn
    : MOVE
    | ENDING
    ;

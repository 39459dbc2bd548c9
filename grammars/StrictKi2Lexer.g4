// Tokens of KI2 as its specification spells them: those of KIF, the side marks and the modifiers.
lexer grammar StrictKi2Lexer;

import StrictKifLexer;

BLACK : '▲' -> mode(IN_MOVE);
WHITE : [△▽] -> mode(IN_MOVE);

mode IN_MOVE;
NEXT_BLACK : '▲' -> type(BLACK);
NEXT_WHITE : [△▽] -> type(WHITE);
SIDE       : [右左];
STRAIGHT   : '直';
MOTION     : [上寄引];

// Tokens of USI positions, as shogi engines take them.
lexer grammar UsiLexer;

POSITION : 'position';
STARTPOS : 'startpos';
SFEN     : 'sfen';
MOVES    : 'moves';

// 7g7f, 8h2b+, B*5e
MOVE   : SQUARE SQUARE '+'? | [PLNSGBR] '*' SQUARE;
// An engine's last word, which some logs keep, or the result as tsshogi writes it.
ENDING : 'resign' | 'win' | 'rep_draw' | 'draw' | 'timeout' | 'break';

// The fields of a SFEN. A lone b is the side to move or white's bishop in hand.
BOARD  : RANK ('/' RANK)+;
SIDE   : [bw];
NUMBER : [0-9]+;
HANDS  : '-' | ([0-9]* [PLNSGBRplnsgbr])+;

LINE_BREAK   : [\r\n]+;
BLANKS       : [ _\t\u3000\u00A0\uFEFF\u001A]+ -> skip; // Links have _ for a blank.
FILE_COMMENT : '#' ~[\r\n]* -> skip;
UNEXPECTED   : ~[ _\t\u3000\u00A0\uFEFF\u001A\r\n]+;

fragment SQUARE : [1-9] [a-i];
fragment RANK   : ([1-9] | '+'? [PLNSGBRKplnsgbrk])+;

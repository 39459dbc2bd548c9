// Tokens of USI positions as the protocol spells them.
lexer grammar StrictUsiLexer;

BYTE_ORDER_MARK : '\uFEFF';

POSITION : 'position';
STARTPOS : 'startpos';
SFEN     : 'sfen';
MOVES    : 'moves';

MOVE   : SQUARE SQUARE '+'? | [PLNSGBR] '*' SQUARE;
ENDING : 'resign' | 'win' | 'rep_draw' | 'draw' | 'timeout' | 'break';

// The fields of a SFEN. A lone b is the side to move or white's bishop in hand.
BOARD  : NINE '/' NINE '/' NINE '/' NINE '/' NINE '/' NINE '/' NINE '/' NINE '/' NINE;
B      : 'b';
W      : 'w';
NUMBER : [1-9] [0-9]*;
HANDS  : '-' | ('2'? [RBrb] | [2-4]? [GSNLgsnl] | ([2-9] | '1' [0-8])? [Pp])+;

LINE_BREAK : [\r\n];
BLANKS     : [ \t]+ -> skip;
COMMENT    : '#' ~[\r\n]*;
UNEXPECTED : ~[ \t\r\n\uFEFF]+;

fragment SQUARE : [1-9] [a-i];
fragment PIECE  : '+'? [PLNSBRplnsbr] | [GKgk];

// So many squares of a rank. A digit counts empty squares, and no digit follows another.
fragment ONE   : PIECE | '1';
fragment TWO   : PIECE ONE | '1' PIECE | '2';
fragment THREE : PIECE TWO | '1' PIECE ONE | '2' PIECE | '3';
fragment FOUR  : PIECE THREE | '1' PIECE TWO | '2' PIECE ONE | '3' PIECE | '4';
fragment FIVE  : PIECE FOUR | '1' PIECE THREE | '2' PIECE TWO | '3' PIECE ONE | '4' PIECE
               | '5';
fragment SIX   : PIECE FIVE | '1' PIECE FOUR | '2' PIECE THREE | '3' PIECE TWO | '4' PIECE ONE
               | '5' PIECE | '6';
fragment SEVEN : PIECE SIX | '1' PIECE FIVE | '2' PIECE FOUR | '3' PIECE THREE | '4' PIECE TWO
               | '5' PIECE ONE | '6' PIECE | '7';
fragment EIGHT : PIECE SEVEN | '1' PIECE SIX | '2' PIECE FIVE | '3' PIECE FOUR | '4' PIECE THREE
               | '5' PIECE TWO | '6' PIECE ONE | '7' PIECE | '8';
fragment NINE  : PIECE EIGHT | '1' PIECE SEVEN | '2' PIECE SIX | '3' PIECE FIVE | '4' PIECE FOUR
               | '5' PIECE THREE | '6' PIECE TWO | '7' PIECE ONE | '8' PIECE | '9';

// Tokens of CSA, the format of computer shogi, V1 to V3.0.
lexer grammar CsaLexer;

// Commas and line breaks both end a statement.
SEPARATOR : [, \t\r\n\u3000\u00A0\uFEFF\u001A]+ -> skip;

// The last line of a game from Shogi Wars: SENTE_WIN_TIMEOUT, DRAW_SENNICHI
VERDICT : '%'? ('SENTE_WIN' | 'GOTE_WIN' | 'DRAW') '_' [A-Z_]+ [ \t]*;

// The sign, origin, destination and the piece after the move: +7776FU. A drop comes from 00.
MOVE    : SIGN DIGIT DIGIT DIGIT DIGIT PIECE_NAME;
TIME    : 'T' DIGIT+ ('.' DIGIT*)?;
ENDING  : '%' ~[, \t\r\n]+;
TO_MOVE : SIGN;

ANALYSIS : '\'**' REST;
COMMENT  : '\'*' REST;

// What shogi-server, the program behind floodgate, writes as comments.
// 'summary:time up:A lose:B win   'black_rate:A+0f3a:3526.0   'Max_Moves:256
SUMMARY       : '\'summary:' ~[:\r\n]+ ':' REST
                (' win:' REST ' lose' | ' lose:' REST ' win' | ' draw:' REST ' draw') [ \t]*;
RATING        : '\'' ('black' | 'white') '_rate:' REST ':' '-'? DIGIT+ ('.' DIGIT*)? [ \t]*;
SERVER_HEADER : '\'' ('$END_TIME' | 'Max_Moves' | 'Increment') ':' REST;
DECLARATION   : '\'' REST [Ee] 'ncoding' ' '* '=' REST -> skip; // 'CSA encoding=UTF-8
FILE_COMMENT  : '\'' REST;

VERSION   : 'V' DIGIT+ ('.' DIGIT+)?;
NAME      : 'N' SIGN -> mode(IN_VALUE);
KEY       : '$' ~[:\r\n]+ ':' -> mode(IN_VALUE);
NEXT_GAME : '/';

EVEN_START : 'PI' -> mode(IN_POSITION);
ROW        : 'P' [1-9] -> mode(IN_POSITION);
PLACE      : 'P' SIGN -> mode(IN_POSITION);

// A move with a mistake in it, or other text with a move in it. No rule of the parser takes it.
DAMAGED_MOVE
    : SIGN SYMBOL SYMBOL? SYMBOL? SYMBOL? SYMBOL? SYMBOL?
    | (PROSE_START REST)? NUMERAL NUMERAL NUMERAL NUMERAL LETTER LETTER REST
    ;

// Text that starts like no statement, and a time that is no number of seconds, such as T-5.
STRAY      : PROSE_START REST | '$' ~[:\r\n]*;
BAD_TIME   : 'T' SIGN? [0-9０-９.:a-z]*;
UNEXPECTED : .;

mode IN_VALUE;
VALUE     : ~[\r\n]+;
VALUE_END : [\r\n] -> skip, mode(DEFAULT_MODE);

mode IN_POSITION;
CELL            : SIGN PIECE_NAME | '*';
PLACED          : DIGIT DIGIT (PIECE_NAME | 'AL'); // 00 is the hand; AL, all the other pieces
POSITION_BLANKS : [ \t\u3000\u00A0]+ -> skip;
POSITION_END    : [,\r\n] -> skip, mode(DEFAULT_MODE);
POSITION_OTHER  : . -> type(UNEXPECTED);

fragment SIGN        : [-+];
fragment DIGIT       : [0-9];
fragment NUMERAL     : [0-9０-９];
fragment LETTER      : [A-Za-zＡ-Ｚａ-ｚ];
fragment SYMBOL      : NUMERAL | LETTER;
fragment REST        : ~[\r\n]*;
fragment PROSE_START : ~[-+TVNP%'$/, \t\r\n\u3000\u00A0\uFEFF\u001A] | [TVNP] [a-z];
fragment PIECE_NAME
    : 'FU' | 'KY' | 'KE' | 'GI' | 'KI' | 'KA' | 'HI' | 'OU'
    | 'TO' | 'NY' | 'NK' | 'NG' | 'UM' | 'RY'
    ;

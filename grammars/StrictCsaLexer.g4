// Tokens of CSA, V1 to V3.0, as its specification spells them. Each is a whole statement.
lexer grammar StrictCsaLexer;

BYTE_ORDER_MARK : '\uFEFF';
LINE_BREAK      : [\r\n]+ -> skip;
COMMENT         : '\'' REST -> skip;

VERSION   : 'V' ('2' | '2.1' | '2.2' | '3.0') -> mode(STATEMENT_END);
NAME      : 'N' [-+] REST;
HEADER    : '$' ~[:\r\n]+ ':' REST;
NEXT_GAME : '/' -> mode(STATEMENT_END);

EVEN_START : 'PI' (SQUARE PIECE)* -> mode(STATEMENT_END);
RANK_1     : 'P1' CELLS -> mode(STATEMENT_END);
RANK_2     : 'P2' CELLS -> mode(STATEMENT_END);
RANK_3     : 'P3' CELLS -> mode(STATEMENT_END);
RANK_4     : 'P4' CELLS -> mode(STATEMENT_END);
RANK_5     : 'P5' CELLS -> mode(STATEMENT_END);
RANK_6     : 'P6' CELLS -> mode(STATEMENT_END);
RANK_7     : 'P7' CELLS -> mode(STATEMENT_END);
RANK_8     : 'P8' CELLS -> mode(STATEMENT_END);
RANK_9     : 'P9' CELLS -> mode(STATEMENT_END);
// 00 is the hand, and AL all the other pieces.
PLACEMENT  : 'P' [-+] (SQUARE PIECE | '00' HELD)* '00AL'? -> mode(STATEMENT_END);

BLACK_STARTS : '+' -> mode(STATEMENT_END);
WHITE_STARTS : '-' -> mode(STATEMENT_END);
BLACK_MOVE   : '+' MOVE -> mode(STATEMENT_END);
WHITE_MOVE   : '-' MOVE -> mode(STATEMENT_END);
TIME         : 'T' [0-9]+ ('.' [0-9] [0-9]? [0-9]?)? -> mode(STATEMENT_END);
ENDING
    : '%' ( 'TORYO' | 'CHUDAN' | 'SENNICHITE' | 'TIME_UP' | 'ILLEGAL_MOVE' | [-+] 'ILLEGAL_ACTION'
          | 'JISHOGI' | 'KACHI' | 'HIKIWAKE' | 'MAX_MOVES' | 'MATTA' | 'TSUMI' | 'FUZUMI' | 'ERROR'
          ) -> mode(STATEMENT_END)
    ;
UNEXPECTED : .;

mode STATEMENT_END;
SEPARATOR : [,\r\n] -> skip, mode(DEFAULT_MODE);
BLANKS    : ' '+ -> skip;
OTHER     : . -> type(UNEXPECTED);

fragment REST   : ~[\r\n]*;
fragment SQUARE : [1-9] [1-9];
fragment MOVE   : SQUARE SQUARE PIECE | '00' SQUARE HELD;
fragment HELD   : 'FU' | 'KY' | 'KE' | 'GI' | 'KI' | 'KA' | 'HI';
fragment PIECE  : HELD | 'OU' | 'TO' | 'NY' | 'NK' | 'NG' | 'UM' | 'RY';
fragment CELL   : [-+] PIECE | ' * ';
// Editors trim the blank at the end of a line.
fragment CELLS  : CELL CELL CELL CELL CELL CELL CELL CELL (CELL | ' *');

// Tokens of SGF FF[4] and of the dialect of the program Sekiyou. An id's token tells which values
// it takes, and a value's token tells its shape. Where two rules match, the first wins.
lexer grammar StrictSgfLexer;

BYTE_ORDER_MARK : '\uFEFF';
BLANKS          : BLANK+ -> skip;

OPEN  : '(';
CLOSE : ')';
NODE  : ';';

// GM[1] is Go, and so is a game without GM.
OTHER_GAME : 'GM' BLANK* '[' ([2-9] | [1-9] [0-9]+) ']';

MOVE_ID   : 'B' | 'W';
STONES_ID : 'AB' | 'AW' | 'AE';
PLAYER_ID : 'PL';

ROOT_NUMBER_ID : 'FF' | 'GM';
ROOT_TEXT_ID   : 'AP' | 'CA';
SIZE_ID        : 'SZ';

FLAG_ID           : 'DO' | 'IT';
DOUBLE_ID         : 'BM' | 'TE' | 'DM' | 'GB' | 'GW' | 'HO' | 'UC';
NUMBER_ID         : 'MN' | 'OB' | 'OW' | 'HA' | 'PM' | 'BH' | 'WH';
REAL_ID           : 'BL' | 'WL' | 'TM' | 'KM' | 'V';
COLOR_ID          : 'NE';
POINTS_ID         : 'CR' | 'MA' | 'SL' | 'SQ' | 'TR' | 'AR' | 'LN' | 'LO' | 'RT';
POINTS_OR_NONE_ID : 'TB' | 'TW' | 'DD' | 'VW';
LABELS_ID         : 'LB';
FIGURE_ID         : 'FG';
KO_ID             : 'KO';
ST_ID             : 'ST';
TEXT_ID
    : 'AN' | 'BR' | 'BT' | 'CP' | 'DT' | 'EV' | 'GC' | 'GN' | 'ON' | 'OT' | 'PB' | 'PC' | 'PW' | 'RE'
    | 'RO' | 'RU' | 'SO' | 'US' | 'WR' | 'WT' | 'C' | 'N' | 'MK' | 'HL' | 'NF' | 'ID' | 'TL'
    ;
PRIVATE_ID : [A-Z]+;

NONE          : '[]';
DOUBLE        : '[' [12] ']';
NUMBER        : '[' INTEGER ']';
FRACTION      : '[' INTEGER '.' [0-9]+ ']';
COLOR         : '[' [BW] ']';
POINT         : '[' LETTER LETTER ']';
TWO_POINTS    : '[' LETTER LETTER ':' LETTER LETTER ']';
LABEL         : '[' LETTER LETTER ':' CHARACTER* ']';
TWO_NUMBERS   : '[' INTEGER ':' INTEGER ']';
NUMBERED_TEXT : '[' INTEGER ':' CHARACTER* ']';
TEXT          : '[' CHARACTER* ']';

UNEXPECTED : .;

fragment BLANK     : [ \t\r\n\u000B\f];
fragment INTEGER   : [-+]? [0-9]+;
fragment LETTER    : [a-zA-Z];
fragment CHARACTER : ~[\\\]] | '\\' .;

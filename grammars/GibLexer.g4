// Tokens of GIB, the format of the Go server Tygem.
lexer grammar GibLexer;

HEAD_START : '\\HS';
HEAD_END   : '\\HE';
GAME_START : '\\GS';
GAME_END   : '\\GE';

// \[GAMENAME=Rank\]
OPEN : '\\[' -> mode(IN_KEY);

INI : 'INI';
STO : 'STO';
SKI : 'SKI';
REM : 'REM';

NUMBER : [0-9]+;
REMARK : '&' [0-9]? ~[\r\n]*; // &4, and any words after it

LINE_BREAK : BREAK;
BLANKS     : [ \t\u3000\u00A0\uFEFF\u001A\u0000]+ -> skip;
WORD       : ~[\\& \t\u3000\u00A0\uFEFF\u001A\u0000\r\n]+ | '\\';

mode IN_KEY;
KEY       : ~[=\\\r\n]+;
EQUALS    : '=' -> mode(IN_VALUE);
KEY_BREAK : BREAK -> type(LINE_BREAK), mode(DEFAULT_MODE);
KEY_OTHER : '\\' -> type(WORD), mode(DEFAULT_MODE);

// A value may have several lines, but none that starts with a backslash.
mode IN_VALUE;
VALUE       : (~[\\\r\n] | '\\' ~[\]\r\n] | BREAK BREAK? BREAK? ~[\\\r\n])+;
CLOSE       : '\\]' -> mode(DEFAULT_MODE);
VALUE_BREAK : BREAK -> type(LINE_BREAK), mode(DEFAULT_MODE);
VALUE_OTHER : '\\' -> skip;

fragment BREAK : '\r'? '\r'? '\n' | '\r';

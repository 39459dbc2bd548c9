// Tokens of NGF, the format of the Go servers WBaduk and Cyberoro.
lexer grammar NgfLexer;

// PMABBREER: two letters that count the move, its colour, its point, and the point backwards.
MOVE : 'PM' LETTER LETTER [BW] LETTER LETTER (LETTER LETTER)?;

// IDB[211] opens a comment on move 211, whose letters are IDB.
COMMENT_START : LETTER LETTER [BW] '[' [0-9]+ ']' -> mode(IN_COMMENT);

LINE_BREAK : '\r'? '\r'? '\n' | '\r';
BLANKS     : [ \t\u3000\u00A0\uFEFF\u001A\u0000]+ -> skip;
WORD       : ~[[ \t\u3000\u00A0\uFEFF\u001A\u0000\r\n]+ | '[';

mode IN_COMMENT;
COMMENT_END : '[EndTxt]' -> mode(DEFAULT_MODE);
COMMENT     : ~'['+ | '[';

fragment LETTER : [A-Z];

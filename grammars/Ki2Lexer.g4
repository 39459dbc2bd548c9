// Tokens of KI2, the shogi format that writes moves as newspapers do.
lexer grammar Ki2Lexer;

import SheetLexer;

// KI2 numbers no moves, so a line that starts with a number and a blank is plain text.
NUMBERED_TEXT : [0-9０-９]+ [. \t\u3000] ~[\r\n９８７６５98765] ~[\r\n]* -> type(STRAY);

// Tokens of KIF, the shogi format with one numbered move a line.
lexer grammar KifLexer;

import SheetLexer;

// The two widths stay apart, so that 1７六歩 is move 1.
NUMBER : ([0-9]+ | [０-９]+) '.'? -> mode(BEFORE_MOVE);

// Tokens of KI2, the shogi format that writes moves as newspapers do. They are those of KIF, with
// the same numbers, and only a digit at the start of a line is read differently.
lexer grammar Ki2Lexer;

import KifLexer;

// KI2 numbers no moves, so a number and a blank start a line of plain text.
NUMBER
    : DIGIT+ [. \t\u3000] ~[\r\n９８７６５98765] REST
    | DIGIT+ BLANK* BREAK
    ;

// 76歩, without a side mark
FIRST_DIGITS : ONE_TO_NINE ONE_TO_NINE -> type(SQUARE), mode(IN_MOVE);

// Tokens of a Go diagram, as Sensei's Library draws it.
lexer grammar GoPatternLexer;

// $$B A title, $$c, or $$ and a text with a word in it.
TITLE : '$$' ([BWcm0-9] | ~[\r\n|]* WORD) ~[\r\n]*;

// The top or the bottom of the board, and its left or right.
EDGE : ('|' BLANK*)? [+\-] ([+|\-] | BLANK)*;
SIDE : '|';

// Stones and empty points, with or without a mark. A letter labels an empty point; x and o,
// which may be meant as stones, do not.
BLACK    : [XB#YZ];
WHITE    : [OW@QP];
EMPTY    : [.,CSTMa-np-wyz];
ANYTHING : '?';

// The first to ninth move, and 0 for the tenth.
MOVE : [0-9];

// No rule takes it, so that the name of a missing file is not read as a row of labels.
LETTERS : [a-z] [a-z]+;

// A slash lets a diagram be typed on one line.
ROW_END    : [\r\n/];
PREFIX     : '$$' -> skip;
BLANKS     : BLANK+ -> skip;
UNEXPECTED : .;

fragment BLANK : [ \t\u3000\u00A0\uFEFF];
fragment WORD  : [a-np-wyz] [a-z] | [a-z] [a-np-wyz] | [\u3040-\uD7A3];

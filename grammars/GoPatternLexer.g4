// Tokens of a Go diagram, as Sensei's Library draws it.
lexer grammar GoPatternLexer;

// $$B A title, $$c, or $$ and a text with a word in it.
TITLE : '$$' ([BWcm0-9] | ~[\r\n|]* WORD) ~[\r\n]*;

// The top or the bottom of the board, and its left or right.
EDGE : ('|' BLANK*)? [+\-] ([+|\-] | BLANK)*;
SIDE : '|';

// Black, white, empty (two signs), and anything.
POINT : [XO.,?];

// A slash lets a diagram be typed on one line.
ROW_END    : [\r\n/];
PREFIX     : '$$' -> skip;
BLANKS     : BLANK+ -> skip;
UNEXPECTED : .;

fragment BLANK : [ \t\u3000\u00A0\uFEFF];
fragment WORD  : [a-np-wyz] [a-z] | [a-z] [a-np-wyz] | [\u3040-\uD7A3];

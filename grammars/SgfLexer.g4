// Tokens of SGF, the Smart Game Format, FF[1] to FF[4].
lexer grammar SgfLexer;

// No rule makes this token: see `plainNode` in the parser.
tokens {
    PLAIN_NODE
}

OPEN  : '(';
CLOSE : ')';
NODE  : ';';

// B or W with its value: B[pd]. Old files pad ids with small letters: Black[pd].
MOVE : [a-z]* [BW] [a-z]* BLANK* '[' (~[\\[\]] | ESCAPE)* ']';

ID        : [A-Za-z] [A-Za-z0-9_]*;
VALUE     : '[' TEXT ']';
CUT_VALUE : '[' TEXT '\\'?; // the file ends inside the brackets

BLANKS : BLANK+ -> skip;

// Not SGF: words in parentheses, which hold no node, and any other characters.
STRAY
    : '(' ~[;()[\]]* ')'
    | ~[A-Za-z;()[ \t\r\n\u000B\f\u00A0\u3000\uFEFF\u001A]+
    ;

fragment TEXT   : (~[\\\]] | ESCAPE)*;
fragment ESCAPE : '\\' .;
fragment BLANK  : [ \t\r\n\u000B\f\u00A0\u3000\uFEFF\u001A];

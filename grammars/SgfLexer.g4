// Tokens of SGF, the Smart Game Format, FF[1] to FF[4].
lexer grammar SgfLexer;

OPEN  : '(';
CLOSE : ')';

// Most nodes are one move and nothing else, so the start of such a node is a single token.
MOVE_NODE : ';' [BW] '[' [a-zA-Z] [a-zA-Z] ']';
NODE      : ';';

ID        : [A-Za-z] [A-Za-z0-9_]*;
VALUE     : '[' TEXT ']';
CUT_VALUE : '[' TEXT '\\'?; // the file ends inside the brackets

BLANKS : [ \t\r\n\u000B\f\u00A0\u3000\uFEFF\u001A]+ -> skip;

// Not SGF: words in parentheses, which hold no node, and any other characters.
STRAY
    : '(' ~[;()[\]]* ')'
    | ~[A-Za-z;()[ \t\r\n\u000B\f\u00A0\u3000\uFEFF\u001A]+
    ;

fragment TEXT : (~[\\\]] | '\\' .)*;

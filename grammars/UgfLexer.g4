// Tokens of UGF and UGI, the formats of the Go server PandaNet.
lexer grammar UgfLexer;

// The default mode reads the start of a line, which says what the rest of it is.
HEADER_SECTION : '[Header]' -> mode(IN_TEXT);
SECTION        : '[' [A-Z] [A-Za-z]+ ']' -> mode(IN_TEXT);
KEY            : [A-Za-z] [A-Za-z0-9_]* [ \t]* '=' -> mode(IN_TEXT);

// QP,B1, is a point, a colour and which player of a pair it was. MK has no colour.
STONE : [A-Z] [A-Z] ',' ' '* ([BW] [0-9]? | 'MK') ',' -> mode(IN_FIELDS);

// [ReviewNode] and [ReviewComment]
NODE          : 'NODE,' -> mode(IN_FIELDS);
VARIATION     : 'VARIATION,' -> mode(IN_FIELDS);
VARIATION_END : 'VARIATIONEND,' -> mode(IN_FIELDS);
COMMENT       : '.Comment,' -> mode(IN_FIELDS);

// [Figure]
TEXT_START   : '.Text' -> mode(IN_FIELDS);
TEXT_END     : '.EndText' -> mode(IN_FIELDS);
FIGURE_START : '.Fig,' -> mode(IN_FIELDS);
FIGURE_END   : '.EndFig' -> mode(IN_FIELDS);
LABEL        : '.#,' -> mode(IN_FIELDS);

LINE_BREAK : BREAK;
BLANKS     : [ \t\u3000\u00A0\uFEFF\u001A\u0000]+ -> skip;
FIRST_SIGN : . -> mode(IN_TEXT); // of a line of plain text

mode IN_TEXT;
TEXT       : ~[\r\n]+;
TEXT_BREAK : BREAK -> type(LINE_BREAK), mode(DEFAULT_MODE);

mode IN_FIELDS;
NUMBER       : [0-9]+;
SEPARATOR    : [, \t\u3000\u00A0\u001A]+ -> skip;
WORD         : ~[, \t\u3000\u00A0\u001A\r\n]+;
FIELDS_BREAK : BREAK -> type(LINE_BREAK), mode(DEFAULT_MODE);

fragment BREAK : '\r'? '\r'? '\n' | '\r';

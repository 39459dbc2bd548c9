// Tokens of an engine's search in a Go record: the value of Lizzie's LZ, or of kifukit's KKN.
lexer grammar GoAnalysisLexer;

INFO   : 'info';
// The rest of the line is the engine's name.
ENGINE : 'engine ' ~[\r\n]*;
VERTEX : [A-Z] [A-Z]? [0-9] [0-9]? | 'pass' | 'PASS';
// Lizzie writes the decimal sign of its user's language, and counts in thousands and millions.
NUMBER : '-'? [0-9]+ ([.,] [0-9]+)? ([eE] [+-]? [0-9] [0-9]?)? [km]?;

LINE_BREAK : [\r\n]+;
BLANKS     : [ \t]+ -> skip;
WORD       : ~[ \t\r\n]+;

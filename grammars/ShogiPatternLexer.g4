// Tokens of a shogi pattern, and of a file that defines openings by patterns.
lexer grammar ShogiPatternLexer;

SIDE_MARK : [▲▼☗△▽☖];
OPPONENT  : '敵';
SQUARE    : [1-9１-９] [1-9１-９一二三四五六七八九];
PIECE     : [歩香桂銀金角飛玉王と杏圭全馬龍竜] | '成' [香桂銀];
EMPTY     : '空';
IN_HAND   : '持' [歩香桂銀金角飛] [一二三四五六七八九]?;
NOT       : [!！];
OR        : [|｜];

BY              : 'by' ' '* DIGIT DIGIT? DIGIT? DIGIT?;
BEFORE_CAPTURE  : 'before' ' '+ 'capture';
BEFORE_EXCHANGE : 'before' ' '+ 'exchange';

KIND    : 'opening' | 'strategy' | 'castle';
FAMILY  : 'family';
IN      : 'in';
NAME    : '[' ~[[\]\u0000-\u001F]+ ']';
ENGLISH : '"' ~["\u0000-\u001F]+ '"';

// The rows of a Go diagram, which GoPatternLexer reads.
DIAGRAM : ROW ([\r\n]+ [ \t]* ROW)*;

COMMENT    : '#' ~[\r\n]* -> skip;
BLANKS     : [ \t\r\n\u3000\u00A0\uFEFF、,，・]+ -> skip;
UNEXPECTED : .;

fragment ROW   : '$$' ~[\r\n]*;
fragment DIGIT : [0-9];

// Tokens of a list of shogi pieces on their squares.
lexer grammar ShogiPatternLexer;

SIDE_MARK : [▲▼☗△▽☖];
SQUARE    : [1-9１-９] [1-9１-９一二三四五六七八九];
PIECE     : [歩香桂銀金角飛玉王と杏圭全馬龍竜] | '成' [香桂銀];

BLANKS     : [ \t\r\n\u3000\u00A0\uFEFF、,，・]+ -> skip;
UNEXPECTED : .;

// Tokens of KIF as its specification spells them. StrictKi2Lexer imports them.
//
// The default mode stands at the start of a line. Every other mode returns to it at the line break.
lexer grammar StrictKifLexer;

BYTE_ORDER_MARK : '\uFEFF';
LAYOUT          : (BLANK | BREAK)+ -> skip;
FILE_COMMENT    : '#' REST -> skip;

COMMENT  : [*'] REST;
BOOKMARK : '&' REST;

MOVES_HEADING : '手数----指手---------消費時間--' -> mode(LINE_END);
NUMBER        : COUNT ' '+ -> mode(IN_MOVE);
SUMMARY       : 'まで' ('0' | COUNT) '手で' ~[\r\n]+;
VARIATION     : '変化' COLON -> mode(IN_VARIATION);

WHITE_HAND   : [後上] '手の持駒' COLON -> mode(IN_HAND);
BLACK_HAND   : [先下] '手の持駒' COLON -> mode(IN_HAND);
FILE_LABELS  : '９ ８ ７ ６ ５ ４ ３ ２ １' -> mode(LINE_END);
BORDER       : '+---------------------------+' -> mode(LINE_END);
RANK_1       : CELLS '一' -> mode(LINE_END);
RANK_2       : CELLS '二' -> mode(LINE_END);
RANK_3       : CELLS '三' -> mode(LINE_END);
RANK_4       : CELLS '四' -> mode(LINE_END);
RANK_5       : CELLS '五' -> mode(LINE_END);
RANK_6       : CELLS '六' -> mode(LINE_END);
RANK_7       : CELLS '七' -> mode(LINE_END);
RANK_8       : CELLS '八' -> mode(LINE_END);
RANK_9       : CELLS '九' -> mode(LINE_END);
CAPTION      : '手数＝' [0-9]+ (BLANK REST)?;
SIDE_TO_MOVE : [先後上下] '手番' -> mode(LINE_END);
FLIP         : '盤面反転' -> mode(LINE_END);

// A key starts like no other line. 1日目 is one, but a number and a blank start a move.
KEY
    : ( ~[*'&#▲△▽0-9:： \t\u3000\uFEFF\r\n] | [0-9]+ ~[0-9:： \r\n] ) ~[:：\r\n]* COLON -> mode(IN_VALUE)
    ;
UNEXPECTED : .;

mode LINE_END;
END_BLANKS : BLANK+ -> skip;
END_BREAK  : BREAK -> skip, mode(DEFAULT_MODE);
END_OTHER  : . -> type(UNEXPECTED);

mode IN_VALUE;
VALUE     : ~[\r\n]+;
VALUE_END : BREAK -> skip, mode(DEFAULT_MODE);

mode IN_VARIATION;
FIRST_MOVE      : COUNT '手' -> mode(LINE_END);
VARIATION_OTHER : . -> type(UNEXPECTED);

// A count stands only for two or more, and no higher than a set has of the piece.
mode IN_HAND;
HELD
    : [飛角] '二'?
    | [金銀桂香] [二三四]?
    | '歩' ([二三四五六七八九] | '十' [一二三四五六七八]?)?
    ;
NOTHING     : 'なし';
HAND_BLANKS : BLANK+ -> skip;
HAND_END    : BREAK -> skip, mode(DEFAULT_MODE);
HAND_OTHER  : . -> type(UNEXPECTED);

mode IN_MOVE;
SQUARE         : [１-９] [一二三四五六七八九];
SAME           : '同' '\u3000'?;
PROMOTABLE     : [歩香桂銀角飛];
GOLD           : '金';
KING           : [玉王];
PROMOTED_MINOR : [と杏圭全] | '成' [香桂銀];
PROMOTED_MAJOR : [馬龍竜];
PROMOTION      : '不'? '成';
DROP           : '打';
ORIGIN         : '(' [1-9] [1-9] ')';
ENDING
    : '投了' | '中断' | '封じ手' | '詰み' | '不詰' | '千日手' | '持将棋' | '最大手数' | '引き分け'
    | '切れ負け' | '時間切れ' | '反則勝ち' | '反則負け' | '不戦勝' | '不戦敗' | '入玉勝ち' | '入玉宣言' | 'トライ'
    ;
// ( 0:03/00:01:10): the time of the move, then that side's total.
CLOCK      : '(' ' '* [0-9]+ SIXTIETHS ' '* '/' ' '* [0-9]+ SIXTIETHS SIXTIETHS ' '* ')';
BRANCH     : '+';
BLANKS     : BLANK+; // not skipped, because none may stand inside a move
MOVE_END   : BREAK -> skip, mode(DEFAULT_MODE);
MOVE_OTHER : . -> type(UNEXPECTED);

fragment BREAK     : [\r\n];
fragment BLANK     : [ \t\u3000];
fragment REST      : ~[\r\n]*;
fragment COLON     : [:：];
fragment COUNT     : [1-9] [0-9]*;
fragment SIXTIETHS : ':' [0-5] [0-9];
fragment CELLS     : '|' CELL CELL CELL CELL CELL CELL CELL CELL CELL '|';
fragment CELL      : ' ・' | [ v] [歩香桂銀金角飛玉王と杏圭全馬龍竜];

// Tokens of KIF, the shogi format with one numbered move a line. Ki2Lexer imports them.
//
// The format is made of lines. The default mode stands at the start of a line, where the first
// token tells what kind of line it is. Every other mode returns to it at the line break.
lexer grammar KifLexer;

// The two widths stay apart, so that 1７六歩 is move 1.
NUMBER : ([0-9]+ | [０-９]+) '.'? -> mode(BEFORE_MOVE);

LINE_BREAK   : BREAK+ -> skip;
BLANKS       : (BLANK | [\uFEFF\u001A])+ -> skip; // also a byte order mark and DOS's end of file
DECLARATION  : '#KI' [F2] ' version=' REST -> skip;
FILE_COMMENT : '#' REST -> skip;

ANALYSIS : '**' REST;
COMMENT  : [*'＊] REST;
BOOKMARK : '&' REST;

MOVES_HEADING : '手数' BLANK* [-－ー―] REST;
VARIATION     : '変化' BLANK* COLON -> mode(COUNTED);
UNTIL         : 'まで' -> mode(COUNTED);

// A board diagram and the lines around it.
HAND_OWNER   : ((PLAYER | '攻方' | '玉方') 'の'?)? '持' 'ち'? '駒' BLANK* COLON -> mode(IN_HAND);
FILE_LABELS  : [９9] BLANK* [８8] BLANK* [７7] BLANK* [６6] BLANK* [５5] BLANK*
               [４4] BLANK* [３3] BLANK* [２2] BLANK* [１1] BLANK*;
BORDER       : [+＋] [-－]+ [+＋]? BLANK*;
ROW_START    : [|｜] -> mode(IN_ROW);
SIDE_TO_MOVE : PLAYER '番' BLANK*;
CAPTION      : '手数' BLANK* [＝=] -> mode(IN_CAPTION);
FLIP         : '盤面' [反回] '転' BLANK*;

// A move that starts its line.
FIRST_MARK   : SIDE_MARK -> type(MARK), mode(BEFORE_MOVE);
FIRST_SQUARE : ONE_TO_NINE NUMERAL -> type(SQUARE), mode(IN_MOVE);
FIRST_SAME   : '同' -> type(SAME), mode(IN_MOVE);

// Text with a colon is a header; any other line belongs to no format.
KEY        : (PROSE | DIGIT+ PIECE_LETTER ~[(（:：\r\n]*) COLON -> mode(IN_VALUE);
STRAY      : PROSE | DIGIT+ | COLON REST;
UNEXPECTED : .;

mode IN_VALUE;
VALUE     : ~[\r\n]+;
VALUE_END : BREAK -> skip, mode(DEFAULT_MODE);

// After 変化： or まで.
mode COUNTED;
COUNT          : DIGIT+ BLANK* '手' '目'? 'で'?;
RESULT         : ~[0-9０-９ \t\u3000\u00A0\r\n] REST;
COUNTED_BLANKS : BLANK+ -> skip;
COUNTED_END    : BREAK -> skip, mode(DEFAULT_MODE);
COUNTED_OTHER  : . -> type(UNEXPECTED);

// 手数＝4  ▲６六角  まで
mode IN_CAPTION;
CAPTION_COUNT  : DIGIT (DIGIT | BLANK)* -> type(COUNT);
LAST_MOVE      : SIDE_MARK ONE_TO_NINE NUMERAL REST;
CAPTION_BLANKS : BLANK+ -> skip;
CAPTION_END    : BREAK -> skip, mode(DEFAULT_MODE);
CAPTION_TEXT   : ~[0-9０-９ \t\u3000\u00A0\r\n] REST -> skip;

mode IN_HAND;
HELD        : [歩香桂銀金角飛玉王];
QUANTITY    : (NUMERAL | '十' | DIGIT)+;
NOTHING     : 'なし' | '無し' | 'ナシ';
THE_REST    : '残り' '駒'? '全部'?;
HAND_BLANKS : (BLANK | [、,，・])+ -> skip;
HAND_END    : BREAK -> skip, mode(DEFAULT_MODE);
HAND_OTHER  : . -> type(UNEXPECTED);

mode IN_ROW;
CELL       : [vVｖ^]? PIECE_NAME | [・･]; // v marks a piece of white's
ROW_END    : [|｜] BLANK* (NUMERAL | DIGIT)?;
ROW_BLANKS : BLANK+ -> skip;
ROW_BREAK  : BREAK -> skip, mode(DEFAULT_MODE);
ROW_OTHER  : . -> type(UNEXPECTED);

// After a move number or a side mark: a destination, or a word such as 投了.
mode BEFORE_MOVE;
MARK          : SIDE_MARK;
SQUARE        : SQUARE_NAME -> mode(IN_MOVE);
SAME          : [同仝] -> mode(IN_MOVE);
BEFORE_BLANKS : (BLANK | COLON)+ -> skip;
BEFORE_END    : BREAK -> skip, mode(DEFAULT_MODE);
ENDING
    : ( '投了' | '中断' | '封じ手' | '詰' 'み'? | '不詰' 'み'? | '千日手' | '持将棋' | '最大手数'
      | '切れ負け' | '時間切れ' '負け'? | 'Time-up' | '反則' ('勝ち' | '負け') | '不戦' [勝敗]
      | '入玉勝ち' | '入玉宣言' '勝ち'? | '宣言勝ち' | '勝ち宣言' | 'トライ' | '引き分け' | '引分'
      ) -> mode(IN_MOVE)
    ;
// What is left of a move that lost its start, or some of its bytes.
DAMAGED_MOVE
    : ( PIECE_NAME [右左直上寄引不成打]*
      | [?\uFFFD] WORD_LETTER*
      | WORD_START WORD_LETTER* ('\uFFFD' | (NUMERAL | '同') PIECE_NAME) WORD_LETTER*
      ) -> mode(IN_MOVE)
    ;
WORD         : WORD_START WORD_LETTER* -> mode(IN_MOVE);
BEFORE_OTHER : . -> type(UNEXPECTED), mode(IN_MOVE);

mode IN_MOVE;
PIECE       : PIECE_NAME;
SIDE        : [右左直];
MOTION      : [上寄引行入];
PROMOTE     : '成';
NO_PROMOTE  : '不成' | '生';
DROP        : '打';
ORIGIN      : [(（] DIGIT DIGIT [)）];
// ( 0:03/00:01:10): the time of the move, then that side's total, which may be left out.
CLOCK       : [(（] FIELD COLON FIELD (COLON FIELD)? ('.' DIGIT*)? (SLASH CLOCK_LETTER* [)）]? | [)）]);
SECONDS     : DIGIT+ [s秒];
NO_CLOCK    : [(（] (BLANK | COLON)* (SLASH CLOCK_LETTER*)? [)）]?;
BAD_CLOCK   : [(（] (CLOCK_LETTER | [-+－a-zA-Z?*'"時間分秒])* [)）]? | DIGIT+ COLON (DIGIT | COLON | SLASH)*;
BRANCH      : [+＋];
NEXT_MARK   : SIDE_MARK -> type(MARK), mode(BEFORE_MOVE);
NEXT_SQUARE : ONE_TO_NINE (NUMERAL | ONE_TO_NINE) -> type(SQUARE);
NEXT_SAME   : [同仝] -> type(SAME);
NEXT_UNTIL  : 'まで' -> type(UNTIL), mode(COUNTED);
MOVE_BLANKS : (BLANK | [、,，。\u001A])+ -> skip;
MOVE_END    : BREAK (BREAK | BLANK)* -> skip, mode(DEFAULT_MODE);
// Whatever else follows a move, up to the end of the line.
REMARK
    : ~[ま、,，。歩香桂銀金角飛玉王と杏圭全馬龍竜右左直上寄引行入成不生打(（+＋▲△▼▽☗☖同仝0-9０-９ \t\u3000\u00A0\r\n] REST
    | 'ま' ~[で\r\n] REST
    ;
MOVE_OTHER  : . -> type(UNEXPECTED);

// No token leads here. A reader starts in this mode on text that it is about to skip, to learn
// whether it would skip a move.
mode IN_PROSE;
KIF_MOVE : (SIDE_MARK BLANK? DESTINATION)? PIECE_LETTER '成'? [(（] ONE_TO_NINE ONE_TO_NINE [)）]
         | (SIDE_MARK BLANK? ONE_TO_NINE)? NUMERAL [歩香桂銀金角飛] '打';
KI2_MOVE : SIDE_MARK BLANK? DESTINATION PIECE_LETTER;
LETTER   : . -> skip;

fragment BREAK        : [\r\n];
fragment BLANK        : [ \t\u3000\u00A0];
fragment REST         : ~[\r\n]*;
fragment COLON        : [:：];
fragment DIGIT        : [0-9０-９];
fragment ONE_TO_NINE  : [1-9１-９];
fragment NUMERAL      : [一二三四五六七八九];
fragment SQUARE_NAME  : (ONE_TO_NINE | NUMERAL) (NUMERAL | ONE_TO_NINE);
fragment PIECE_NAME   : [歩香桂銀金角飛玉王と杏圭全馬龍竜] | '成' [香桂銀];
fragment SIDE_MARK    : [▲△▼▽☗☖];
fragment PLAYER       : [先後上下] '手';
fragment PIECE_LETTER : [歩香桂銀金角飛玉王と杏圭全馬龍竜成];
fragment DESTINATION  : '同' BLANK? | ONE_TO_NINE (NUMERAL | ONE_TO_NINE);
fragment WORD_START   : ~[0-9０-９一二三四五六七八九同仝▲△▼▽☗☖(（+:： \t\u3000\u00A0\r\n];
fragment WORD_LETTER  : ~[(（+▲△▼▽☗☖ \t\u3000\u00A0\r\n];
fragment SLASH        : [/／];
fragment FIELD        : BLANK* DIGIT+ BLANK*;
fragment CLOCK_LETTER : DIGIT | BLANK | COLON | SLASH | '.';

// Text before any colon that does not start like one of the lines above.
fragment PROSE
    : (~[*'＊&#|｜▲△▼▽☗☖同ま手0-9０-９:： \t\u3000\u00A0\uFEFF\u001A\r\n] | 'ま' ~[で:：\r\n]) ~[:：\r\n]*
    | '手' (~[数:：\r\n] ~[:：\r\n]* | '数' BLANK* (~[＝=:： \t\u3000\u00A0\r\n] ~[:：\r\n]*)?)?
    | '同' ~[歩香桂銀金角飛玉王と杏圭全馬龍竜成:： \t\u3000\u00A0\r\n] ~[:：\r\n]*
    | DIGIT+ ~[0-9０-９一二三四五六七八九同▲△▼▽☗☖歩香桂銀金角飛玉王と杏圭全馬龍竜成投中詰.:： \t\u3000\u00A0\r\n] ~[(（:：\r\n]*
    ;

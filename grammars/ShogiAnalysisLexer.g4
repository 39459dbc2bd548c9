// Tokens of what shogi programs write into comments about an engine's search.
//
// The input is comment lines without the sign that makes them comments: * in KIF, '* in CSA. The
// first token of a line tells which program wrote it.
lexer grammar ShogiAnalysisLexer;

// ShogiGUI and 棋神 write one search a line, and name their engines at the start of the game.
REPORT      : '*' ('解析' | '対局' | BLANK+ ('Engine' BLANK)?) -> mode(IN_REPORT);
ALTERNATIVE : '*候補手' -> mode(IN_REPORT);
ENGINES     : '*' BLANK* 'Engines' BLANK+ DIGITS -> mode(IN_TEXT);

// ShogiHome writes one field a line: * for a player's search and # for later analysis.
SCORE_IS    : [*#] '評価値=' -> mode(IN_FIELD);
MATE_IS     : [*#] '詰み=' -> mode(IN_FIELD);
DEPTH_IS    : [*#] '深さ=' -> mode(IN_FIELD);
NODES_IS    : [*#] 'ノード数=' -> mode(IN_FIELD);
WIN_RATE_IS : [*#] '勝率=' -> mode(IN_FIELD);
ENGINE_IS   : [*#] 'エンジン=' -> mode(IN_TEXT);
LINE_IS     : [*#] '読み筋=' -> mode(IN_LINE);
// It puts the score into words first.
SITUATION   : '互角' | [先後] '手' ('有望' | '有利' | '優勢' | '勝勢');

// A score and then a line: CSA and floodgate, K-Shogi and ぴよ将棋, 激指.
CSA_SCORE     : '*' BLANK+ DECIMAL -> mode(IN_LINE);
BRACKET_SCORE : '#' ('形勢' | '指し手') '[' DECIMAL ']' -> mode(IN_LINE);
TAGGED_SCORE  : '<analyze>' DECIMAL -> mode(IN_LINE);

LINE_BREAK : BREAK;
PROSE      : . -> mode(IN_TEXT);

mode IN_TEXT;
TEXT     : ~[\r\n]+;
TEXT_END : BREAK -> type(LINE_BREAK), mode(DEFAULT_MODE);

mode IN_REPORT;
DEPTH         : '深さ';
NODES         : 'ノード数';
SCORE         : '評価値';
LINE          : '読み筋' -> mode(IN_LINE);
// +詰 6: black mates in six.
MATE          : [+-] '詰' (BLANK* DIGITS)?;
// A depth may add the deepest line's, as in 17/20; an arrow marks a score that is only a bound.
NUMBER        : DECIMAL ('/' DIGITS | [↑↓])?;
REPORT_BLANKS : BLANK+ -> skip;
REPORT_END    : BREAK -> type(LINE_BREAK), mode(DEFAULT_MODE);
WORD          : ~[ \t\u3000\u00A0\r\n]+;

mode IN_FIELD;
FIELD_NUMBER : DECIMAL -> type(NUMBER);
WINNER       : [先後上下] '手勝ち';
FIELD_END    : BREAK -> type(LINE_BREAK), mode(DEFAULT_MODE);
FIELD_SIGN   : ([:：手%] | BLANK) -> skip;
FIELD_OTHER  : . -> type(OTHER);

mode IN_LINE;
MARK        : [▲△▼▽☗☖];
SQUARE      : [1-9１-９] [一二三四五六七八九1-9１-９];
SAME        : [同仝];
PIECE       : [歩香桂銀金角飛玉王と杏圭全馬龍竜] | '成' [香桂銀];
SIDE        : [右左直];
MOTION      : [上寄引行入];
ACTION      : [成打生] | '不成';
ORIGIN      : '(' [1-9] [1-9] ')';
CSA_MOVE    : [+-] [0-9] [0-9] [1-9] [1-9] [A-Z] [A-Z];
USI_MOVE    : ([1-9] [a-i] | [PLNSGBR] '*') [1-9] [a-i] '+'?;
NODE_COUNT  : '#' DIGITS;
LINE_BLANKS : BLANK+ -> skip;
END_TAG     : '</analyze>' -> skip;
LINE_END    : BREAK -> type(LINE_BREAK), mode(DEFAULT_MODE);
OTHER       : .;

fragment BREAK   : [\r\n]+;
fragment BLANK   : [ \t\u3000\u00A0];
fragment DIGITS  : [0-9]+;
fragment DECIMAL : [+-]? DIGITS ('.' DIGITS)?;

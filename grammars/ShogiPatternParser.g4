// A shogi pattern to search for: pieces on their squares. Start at `pieces`.
parser grammar ShogiPatternParser;

options {
    tokenVocab = ShogiPatternLexer;
}

// ６八飛 ２八玉 △８二飛
pieces
    : placement+ EOF
    ;

placement
    : side=SIDE_MARK? square=SQUARE piece=PIECE
    ;

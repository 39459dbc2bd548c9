// A shogi pattern to search for: start at `pieces`. A file of openings: start at `definitions`.
parser grammar ShogiPatternParser;

options {
    tokenVocab = ShogiPatternLexer;
}

// ６八飛 ２八玉|３八玉 △８二飛 !持角 by 30
pieces
    : choice+ EOF
    ;

definitions
    : (family | definition)* EOF
    ;

// family [美濃] "Mino"
family
    : FAMILY name=NAME english=ENGLISH
    ;

// castle [片美濃囲い] "Half Mino" in [美濃] ２八玉 ３八銀 ４九金
definition
    : kind=KIND name=NAME english=ENGLISH? (IN parent=NAME)? choice+
    ;

choice
    : condition (OR condition)*
    ;

condition
    : NOT? side=(SIDE_MARK | OPPONENT)? fact
    ;

// The caller allows the last two only in definitions.
fact
    : square=SQUARE piece=(PIECE | EMPTY) # placement
    | IN_HAND                             # hand
    | BY                                  # moveLimit
    | (BEFORE_CAPTURE | BEFORE_EXCHANGE)  # calm
    | NAME                                # formation
    | DIAGRAM                             # stones
    ;

// What shogi programs write into comments about an engine's search. Start at `lines`.
// Scores are in black's view.
parser grammar ShogiAnalysisParser;

options {
    tokenVocab = ShogiAnalysisLexer;
}

lines
    : line? (LINE_BREAK line?)* EOF
    ;

// Readers call `head`, then `step` until the line ends, so that a bad move costs only itself.
line
    : head step*
    ;

head
    // *解析 0 候補1 時間 00:03.8 深さ 17/20 ノード数 843739 評価値 97 読み筋
    : kind=(REPORT | ALTERNATIVE) detail* LINE?           # Report
    | ENGINES TEXT?                                       # Engines
    | SCORE_IS NUMBER                                     # ScoreField
    | MATE_IS WINNER NUMBER?                              # MateField
    | DEPTH_IS NUMBER                                     # DepthField
    | NODES_IS NUMBER                                     # NodesField
    | WIN_RATE_IS NUMBER                                  # WinRateField
    | ENGINE_IS TEXT                                      # EngineField
    | LINE_IS                                             # LineField
    | score=(CSA_SCORE | BRACKET_SCORE | TAGGED_SCORE)    # ScoreAndLine
    | SITUATION                                           # Situation
    | PROSE TEXT?                                         # Prose
    ;

detail
    : DEPTH NUMBER             # Depth
    | NODES NUMBER             # Nodes
    | SCORE (NUMBER | MATE)    # Score
    | (NUMBER | WORD)          # Word
    ;

step
    // ▲７六歩(77), △同　銀右; a mark alone comes before a word such as 投了.
    : MARK move?    # Written
    | CSA_MOVE      # Csa
    | USI_MOVE      # Usi
    | NODE_COUNT    # NodeCount
    | OTHER         # Other
    ;

move
    : (SQUARE | SAME) PIECE SIDE? MOTION? ACTION? ORIGIN?
    ;

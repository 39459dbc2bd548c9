// KI2, the shogi format that writes moves as newspapers do. Start at `game`.
parser grammar Ki2Parser;

options {
    tokenVocab = Ki2Lexer;
}

game
    : (sheetLine | turn)* variation* EOF
    ;

variation
    : variationHeading (sheetLine | turn)*
    ;

// The same file one item a call, for readers that do not want to hold the whole tree.
item
    : turn
    | variationHeading
    | sheetLine
    ;

// ▲７六歩 or △投了. Text pasted from KIF may still have origins and clocks.
turn
    : ( mark=MARK (played=move origin=ORIGIN? | ending=(ENDING | WORD | DAMAGED_MOVE))
      | played=move origin=ORIGIN?
      )
      (clock=(CLOCK | SECONDS | NO_CLOCK | BAD_CLOCK) (CLOCK | SECONDS | NO_CLOCK | BAD_CLOCK)*)?
      branch=BRANCH? remark=REMARK?
    ;

// The rules from here on are the same in KifParser and Ki2Parser. They stand in both files, because
// an imported parser grammar cannot name its lexer, and an IDE then does not know its tokens.

// Any line but a move or a variation heading. Real files put these in every order.
sheetLine
    : KEY VALUE?                                 # header
    | (COMMENT | ANALYSIS)                       # comment
    | BOOKMARK                                   # bookmark
    | HAND_OWNER (held | NOTHING | THE_REST)*    # hand
    | FILE_LABELS? BORDER row+ BORDER            # diagram
    | SIDE_TO_MOVE                               # sideToMove
    | CAPTION COUNT? LAST_MOVE?                  # caption
    | UNTIL COUNT? RESULT?                       # summary
    | (MOVES_HEADING | FLIP)                     # decoration
    | (STRAY | NUMBER)                           # stray
    ;

// 歩十七
held
    : HELD QUANTITY?
    ;

// |v香v桂 ・ ・ ・ ・ ・v桂v香|一
row
    : ROW_START CELL* ROW_END
    ;

// 変化：3手 replaces move 3 of the line that was read last.
variationHeading
    : VARIATION COUNT RESULT?
    ;

// ７六歩, 同　銀, ５八金右, ２二角成, ４五角打
move
    : (square=SQUARE SAME? | SAME) piece=PIECE side=SIDE? motion=MOTION?
      action=(PROMOTE | NO_PROMOTE | DROP)?
    ;

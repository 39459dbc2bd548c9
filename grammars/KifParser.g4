// KIF, the shogi format with one numbered move a line. Start at `game`.
parser grammar KifParser;

options {
    tokenVocab = KifLexer;
}

game
    : (sheetLine | moveLine)* variation* EOF
    ;

variation
    : variationHeading (sheetLine | moveLine)*
    ;

// The same file one item a call, for readers that do not want to hold the whole tree.
item
    : moveLine
    | variationHeading
    | sheetLine
    ;

//    1 ７六歩(77)   ( 0:03/00:00:03)+
//   98 投了         ( 0:10/00:41:07)
moveLine
    : number=NUMBER mark=MARK? (played=move origin=ORIGIN? | ending=(ENDING | WORD | DAMAGED_MOVE))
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
    | STRAY                                      # stray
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

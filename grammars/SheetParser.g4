// The rules that KIF and KI2 share. KifParser and Ki2Parser import this grammar, and each
// supplies the tokens; generated alone, it warns that they are implicit.
parser grammar SheetParser;

// Any line but a move or a variation heading. Real files put these in every order.
sheetLine
    : key=KEY value=VALUE?                                      # header
    | (COMMENT | ANALYSIS)                                      # comment
    | BOOKMARK                                                  # bookmark
    | owner=HAND_OWNER (pieces+=HELD | NOTHING | rest=THE_REST)* # hand
    | FILE_LABELS? BORDER rows+=row+ BORDER                     # diagram
    | SIDE_TO_MOVE                                              # sideToMove
    | CAPTION                                                   # caption
    | UNTIL count=COUNT? result=RESULT?                         # summary
    | (MOVES_HEADING | FLIP)                                    # decoration
    | STRAY                                                     # stray
    ;

// |v香v桂 ・ ・ ・ ・ ・v桂v香|一
row
    : ROW_START cells+=CELL* ROW_END
    ;

// 変化：3手 replaces move 3 of the line that was read last.
variationHeading
    : VARIATION count=COUNT RESULT?
    ;

// ７六歩, 同　銀, ５八金右, ２二角成, ４五角打
move
    : (square=SQUARE SAME? | SAME) piece=PIECE side=SIDE? motion=MOTION?
      action=(PROMOTE | NO_PROMOTE | DROP)?
    ;

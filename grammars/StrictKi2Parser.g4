// KI2 as its specification defines it, to check that a text is well-formed. Start at `strictFile`.
parser grammar StrictKi2Parser;

options {
    tokenVocab = StrictKi2Lexer;
}

strictFile
    : BYTE_ORDER_MARK? (head (line variation*)? | line variation*) EOF
    ;

// The main line or a variation. The sides take turns, and no move follows the ending.
line
    : (black white)* (black (white | WHITE ending)? | BLACK ending) summary?
    | (white black)* (white (black | BLACK ending)? | WHITE ending) summary?
    | summary
    ;

black
    : BLACK (move | drop) BLANKS? note*
    ;

white
    : WHITE (move | drop) BLANKS? note*
    ;

ending
    : ENDING BLANKS? note*
    ;

// Also a drop that needs no 打. 龍 and 馬 never take 直.
move
    : (SQUARE | SAME)
      ( PROMOTABLE (modifiers | STRAIGHT)? PROMOTION?
      | (GOLD | PROMOTED_MINOR) (modifiers | STRAIGHT)?
      | PROMOTED_MAJOR modifiers?
      | KING
      )
    ;

modifiers
    : SIDE MOTION?
    | MOTION
    ;

// Never with 同, whose square is taken.
drop
    : SQUARE (PROMOTABLE | GOLD) DROP
    ;

// The rules from here on are the same in StrictKifParser and StrictKi2Parser. They stand in both
// files, because an IDE does not know the tokens of an imported parser grammar.

// Headers may also follow the starting position, as the players' names usually do.
head
    : (header | note)+ (diagram (header | note)*)? (FLIP note*)?
    | diagram (header | note)* (FLIP note*)?
    ;

header
    : KEY VALUE?
    ;

diagram
    : WHITE_HAND hand? FILE_LABELS
      BORDER RANK_1 RANK_2 RANK_3 RANK_4 RANK_5 RANK_6 RANK_7 RANK_8 RANK_9 BORDER
      BLACK_HAND hand? CAPTION? SIDE_TO_MOVE?
    ;

hand
    : HELD+
    | NOTHING
    ;

variation
    : VARIATION FIRST_MOVE note* line
    ;

summary
    : SUMMARY note*
    ;

note
    : COMMENT
    | BOOKMARK
    ;

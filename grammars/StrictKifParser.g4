// KIF as its specification defines it, to check that a text is well-formed. Start at `strictFile`.
parser grammar StrictKifParser;

options {
    tokenVocab = StrictKifLexer;
}

strictFile
    : BYTE_ORDER_MARK? head? MOVES_HEADING note* (line variation*)? EOF
    ;

// The main line or a variation. No move follows its ending.
line
    : (moveLine+ endingLine? | endingLine) summary?
    | summary
    ;

moveLine
    : NUMBER (move | drop) lineEnd note*
    ;

endingLine
    : NUMBER ENDING lineEnd note*
    ;

lineEnd
    : (BLANKS? CLOCK)? (BLANKS? BRANCH)? BLANKS?
    ;

move
    : (SQUARE | SAME) (PROMOTABLE PROMOTION? | GOLD | KING | PROMOTED_MINOR | PROMOTED_MAJOR) ORIGIN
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

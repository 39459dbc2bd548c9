// CSA as its specification defines it, to check that a text is well-formed. Start at `strictFile`.
parser grammar StrictCsaParser;

options {
    tokenVocab = StrictCsaLexer;
}

strictFile
    : BYTE_ORDER_MARK? game (NEXT_GAME game)* EOF
    ;

game
    : VERSION? (NAME | HEADER)* position moves (ENDING TIME?)?
    ;

position
    : (EVEN_START | RANK_1 RANK_2 RANK_3 RANK_4 RANK_5 RANK_6 RANK_7 RANK_8 RANK_9 | PLACEMENT)
      PLACEMENT*
    ;

// The sides take turns.
moves
    : BLACK_STARTS (black white)* black?
    | WHITE_STARTS (white black)* white?
    ;

black
    : BLACK_MOVE TIME?
    ;

white
    : WHITE_MOVE TIME?
    ;

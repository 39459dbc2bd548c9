// CSA, the format of computer shogi, V1 to V3.0. Start at `games`.
parser grammar CsaParser;

options {
    tokenVocab = CsaLexer;
}

games
    : game (NEXT_GAME game)* EOF
    ;

game
    : statement*
    ;

// Also the entry for readers that take a file one statement a call.
statement
    : MOVE                          # move
    | TIME                          # time
    | ENDING                        # ending
    | (COMMENT | ANALYSIS)          # comment
    | VERSION                       # version
    | key=(NAME | KEY) value=VALUE? # header
    | EVEN_START removed+=PLACED*   # evenStart
    | ROW cells+=CELL*              # row
    | PLACE pieces+=PLACED*         # placement
    | TO_MOVE                       # sideToMove
    | STRAY                         # stray
    ;

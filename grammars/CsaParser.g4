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
    : MOVE                 # move
    | TIME                 # time
    | ENDING               # ending
    | (COMMENT | ANALYSIS) # comment
    | VERSION              # version
    | (NAME | KEY) VALUE?  # header
    | EVEN_START PLACED*   # evenStart
    | ROW CELL*            # row
    | PLACE PLACED*        # placement
    | TO_MOVE              # sideToMove
    | SUMMARY              # summary
    | VERDICT              # verdict
    | RATING               # rating
    | SERVER_HEADER        # serverHeader
    | FILE_COMMENT         # fileComment
    | (STRAY | BAD_TIME)   # stray
    ;

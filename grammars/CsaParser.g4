// CSA, the format of computer shogi, V1 to V3.0. Start at `games`, or at `strictFile`.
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
    | (STRAY | BAD_TIME)   # stray
    ;

// The statements in the order of the standard, and nothing else.
strictFile
    : strictGame (NEXT_GAME strictGame)* EOF
    ;

strictGame
    : COMMENT* (VERSION COMMENT*)? ((NAME | KEY) VALUE? COMMENT*)* strictPosition TO_MOVE
      (MOVE TIME? | ENDING TIME? | COMMENT | ANALYSIS)*
    ;

strictPosition
    : ( EVEN_START PLACED*
      | strictRow strictRow strictRow strictRow strictRow strictRow strictRow strictRow strictRow
      | PLACE PLACED*
      )
      (PLACE PLACED*)*
    ;

strictRow
    : ROW CELL CELL CELL CELL CELL CELL CELL CELL CELL
    ;

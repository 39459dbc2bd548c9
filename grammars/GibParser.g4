// GIB, the format of the Go server Tygem. Start at `file`, or at `strictFile`.
parser grammar GibParser;

options {
    tokenVocab = GibLexer;
}

file
    : line (LINE_BREAK line)* EOF
    ;

// A stone is STO 0 2 1 15 3: a serial number, 1 for black or 2 for white, a column and a row.
line
    : (HEAD_START | HEAD_END | GAME_START | GAME_END)                           # mark
    | OPEN KEY EQUALS VALUE? CLOSE?                                             # header
    | INI NUMBER serial=NUMBER handicap=NUMBER NUMBER* REMARK?                  # opening
    | STO NUMBER serial=NUMBER color=NUMBER x=NUMBER y=NUMBER NUMBER* REMARK?   # stone
    | SKI NUMBER serial=NUMBER NUMBER* REMARK?                                  # pass
    | REM (NUMBER | WORD)* REMARK?                                              # noMove
    | (NUMBER | WORD) (NUMBER | WORD)* REMARK?                                  # other
    |                                                                           # blank
    ;

// One game as Tygem writes it, and nothing else.
strictFile
    : HEAD_START LINE_BREAK strictHeader* HEAD_END LINE_BREAK
      GAME_START LINE_BREAK
      NUMBER NUMBER NUMBER LINE_BREAK
      NUMBER NUMBER REMARK LINE_BREAK
      INI NUMBER NUMBER NUMBER REMARK LINE_BREAK
      strictMove* GAME_END LINE_BREAK* EOF
    ;

strictHeader
    : OPEN KEY EQUALS VALUE? CLOSE LINE_BREAK
    ;

strictMove
    : (STO NUMBER NUMBER NUMBER NUMBER NUMBER | SKI NUMBER NUMBER) LINE_BREAK
    ;

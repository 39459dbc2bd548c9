// UGF and UGI, the formats of the Go server PandaNet. Start at `file`, or at `strictFile`.
parser grammar UgfParser;

options {
    tokenVocab = UgfLexer;
}

file
    : line (LINE_BREAK line)* EOF
    ;

// A move is QP,B1,1,0, and may have a clock after it. Number 0 is a stone that is set up.
line
    : (HEADER_SECTION | SECTION) TEXT?                                  # section
    | KEY TEXT?                                                         # header
    | STONE number=NUMBER (seconds=NUMBER WORD?)?                       # stone
    | NODE id=NUMBER color=NUMBER x=NUMBER y=NUMBER field*              # reviewNode
    | COMMENT id=NUMBER field*                                          # reviewComment
    | TEXT_START (move=NUMBER field*)?                                  # textStart
    | FIGURE_START move=NUMBER field*                                   # figureStart
    | LABEL x=NUMBER y=NUMBER field+                                    # label
    | (VARIATION | VARIATION_END | TEXT_END | FIGURE_END) field*        # mark
    | (FIRST_SIGN TEXT?)?                                               # plain
    ;

field
    : NUMBER
    | WORD
    ;

// One game: its headers, its moves, and then any other sections.
strictFile
    : HEADER_SECTION LINE_BREAK (KEY TEXT? LINE_BREAK)*
      SECTION LINE_BREAK (STONE NUMBER NUMBER WORD? LINE_BREAK)*
      (SECTION (LINE_BREAK line)*)? EOF
    ;

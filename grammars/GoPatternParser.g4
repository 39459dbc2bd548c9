// A Go pattern to search for: a diagram of part of the board. Start at `diagram`.
parser grammar GoPatternParser;

options {
    tokenVocab = GoPatternLexer;
}

// The caller checks that edges lie outside, and that the rows are alike.
diagram
    : line? (ROW_END line?)* EOF
    ;

line
    : TITLE                         # title
    | EDGE                          # edge
    | left=SIDE? point+ right=SIDE? # row
    ;

point
    : BLACK
    | WHITE
    | EMPTY
    | ANYTHING
    | MOVE
    ;

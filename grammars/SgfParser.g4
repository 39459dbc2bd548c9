// SGF, the Smart Game Format, FF[1] to FF[4]. Start at `collection`.
parser grammar SgfParser;

options {
    tokenVocab = SgfLexer;
}

collection
    : (gameTree | prose)* EOF
    ;

// A game or a variation. Some servers leave out the first semicolon, and old programs go on with
// a line after a variation.
gameTree
    : OPEN property* (node | gameTree)* CLOSE
    ;

// Text around the games.
prose
    : ID | VALUE | NODE | STRAY
    ;

// The same file one item a call. The caller keeps the open variations on a stack of its own, so
// that depth costs no recursion.
item
    : whole=node
    | OPEN
    | CLOSE
    | loose=property
    | (VALUE | CUT_VALUE | STRAY)
    ;

node
    : (MOVE_NODE | NODE) properties+=property*
    ;

// An id without a value is a mistake, left to the caller to explain.
property
    : ID values+=VALUE*
    ;

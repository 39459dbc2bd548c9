// SGF, the Smart Game Format, FF[1] to FF[4]. Start at `collection` to read the files that people
// have. StrictSgfParser checks that a file is as the standard asks.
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
    : OPEN (move | property)* (node | gameTree)* CLOSE
    ;

// Text around the games.
prose
    : ID | VALUE | MOVE | NODE | STRAY
    ;

// The inside of a game, one item a call. The caller keeps the open variations on a stack of its
// own, so that depth costs no recursion.
item
    : node     # nextNode
    | OPEN     # variationStart
    | CLOSE    # variationEnd
    | property # propertyAfterVariation
    ;

node
    : NODE (move | property)*
    ;

// Nearly every node is a semicolon and a move, and nothing else. A caller that goes item by item may
// join the two tokens of such a node into one, which halves the size of the trees.
plainNode
    : PLAIN_NODE
    ;

// A move has one value. Further ones are a mistake that real files make.
move
    : MOVE VALUE*
    ;

property
    : ID VALUE+
    ;

// NGF, the format of the Go servers WBaduk and Cyberoro. Start at `file`, or at `strictFile`.
parser grammar NgfParser;

options {
    tokenVocab = NgfLexer;
}

file
    : line (LINE_BREAK line)* EOF
    ;

// The headers have no keys: the place of a line of words, or of an empty one, says what it is.
line
    : MOVE                                  # move
    | COMMENT_START COMMENT* COMMENT_END?   # comment
    | WORD*                                 # words
    ;

// One game as the servers write it today: twelve headers, then the moves.
strictFile
    : title=strictText size=WORD LINE_BREAK white=strictText black=strictText place=strictText
      handicap=WORD LINE_BREAK WORD LINE_BREAK komi=WORD LINE_BREAK date=strictText
      WORD LINE_BREAK result=strictText count=WORD (LINE_BREAK MOVE?)* EOF
    ;

strictText
    : WORD* LINE_BREAK
    ;

// KI2, the shogi format that writes moves as newspapers do. Start at `game`.
parser grammar Ki2Parser;

options {
    tokenVocab = Ki2Lexer;
}

import SheetParser;

game
    : (sheetLine | turn)* variation* EOF
    ;

variation
    : variationHeading (sheetLine | turn)*
    ;

// The same file one item a call, for readers that do not want to hold the whole tree.
item
    : taken=turn
    | heading=variationHeading
    | other=sheetLine
    ;

// ▲７六歩 or △投了. Text pasted from KIF may still have origins.
turn
    : (mark=MARK (played=move origin=ORIGIN? | ending=WORD) | played=move origin=ORIGIN?)
      BRANCH? remark=REMARK?
    ;

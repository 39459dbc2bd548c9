// KIF, the shogi format with one numbered move a line. Start at `game`.
parser grammar KifParser;

options {
    tokenVocab = KifLexer;
}

import SheetParser;

game
    : (sheetLine | moveLine)* variation* EOF
    ;

variation
    : variationHeading (sheetLine | moveLine)*
    ;

// The same file one item a call, for readers that do not want to hold the whole tree.
item
    : numbered=moveLine
    | heading=variationHeading
    | other=sheetLine
    ;

//    1 ７六歩(77)   ( 0:03/00:00:03)+
//   98 投了         ( 0:10/00:41:07)
moveLine
    : number=NUMBER mark=MARK? (played=move origin=ORIGIN? | ending=WORD)
      (clock=CLOCK CLOCK*)? BRANCH? remark=REMARK?
    ;

// SGF as FF[4] and the program Sekiyou define it, to check that a text is well-formed.
// Start at `strictFile`.
parser grammar StrictSgfParser;

options {
    tokenVocab = StrictSgfLexer;
}

strictFile
    : BYTE_ORDER_MARK? (game | otherGame)+ EOF
    ;

// A game of Go.
game
    : OPEN root node* variation* CLOSE
    ;

variation
    : OPEN node+ variation* CLOSE
    ;

root
    : NODE (rootProperty | property)*
      (move (rootProperty | property)* | setup (setup | rootProperty | property)*)?
    ;

// A node has one move, or a set-up, or neither.
node
    : NODE property* (move property* | setup (setup | property)*)?
    ;

move
    : MOVE_ID (POINT | NONE)
    ;

setup
    : STONES_ID points
    | PLAYER_ID COLOR
    ;

rootProperty
    : ROOT_NUMBER_ID number
    | ROOT_TEXT_ID text
    | SIZE_ID (number | TWO_NUMBERS)
    | ST_ID number
    ;

// To Sekiyou, ST is a mark.
property
    : (POINTS_ID | ST_ID) points
    | POINTS_OR_NONE_ID (points | NONE)
    | LABELS_ID (LABEL | TWO_POINTS)+
    | commonProperty
    ;

// Any other game, such as shogi or Hex, spells its moves and points in its own way.
otherGame
    : OPEN NODE (rootProperty | otherProperty)* OTHER_GAME (rootProperty | otherProperty)*
      (otherMove (rootProperty | otherProperty)*)? otherNode* otherVariation* CLOSE
    ;

otherVariation
    : OPEN otherNode+ otherVariation* CLOSE
    ;

otherNode
    : NODE otherProperty* (otherMove otherProperty*)?
    ;

otherMove
    : MOVE_ID text
    ;

otherProperty
    : (STONES_ID | POINTS_ID | POINTS_OR_NONE_ID | LABELS_ID) text+
    | PLAYER_ID COLOR
    | commonProperty
    ;

// The same in every game. To Sekiyou, KO is the komi.
commonProperty
    : FLAG_ID NONE
    | DOUBLE_ID DOUBLE
    | NUMBER_ID number
    | REAL_ID real
    | COLOR_ID COLOR
    | FIGURE_ID (NONE | NUMBERED_TEXT | TWO_NUMBERS)
    | KO_ID (NONE | real)
    | TEXT_ID text
    | PRIVATE_ID text+
    ;

points
    : (POINT | TWO_POINTS)+
    ;

number
    : NUMBER | DOUBLE
    ;

real
    : number | FRACTION
    ;

// A value of any shape.
text
    : TEXT | NONE | DOUBLE | NUMBER | FRACTION | COLOR | POINT | TWO_POINTS | LABEL | TWO_NUMBERS
    | NUMBERED_TEXT
    ;

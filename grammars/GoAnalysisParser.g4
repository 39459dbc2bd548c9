// An engine's search in a Go record. Start at `lizzie` for LZ, or at `candidate` for KKN.
parser grammar GoAnalysisParser;

options {
    tokenVocab = GoAnalysisLexer;
}

// 0.7.4 46.5 1.2k
// move D4 visits 800 winrate 5350 scoreMean 0.4 pv D4 Q16 info move C4 ...
lizzie
    : summary (LINE_BREAK candidate (INFO candidate)* LINE_BREAK?)? EOF
    ;

// The win rate is in per cent, for the side that has just moved. Forks of Lizzie add more numbers.
summary
    : program=(WORD | NUMBER | VERTEX) winRate=NUMBER visits=NUMBER (WORD | NUMBER)*
    ;

candidate
    : entry* ENGINE?
    ;

entry
    : key=WORD (NUMBER | VERTEX)*
    ;

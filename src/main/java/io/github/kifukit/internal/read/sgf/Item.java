package io.github.kifukit.internal.read.sgf;

/** One step of a game as the file has it: a node, a parenthesis, or a property without a node. */
sealed interface Item permits SgfNode, WrittenProperty, Item.Parenthesis {
  /** The start or the end of a variation. */
  enum Parenthesis implements Item {
    OPEN,
    CLOSE
  }
}

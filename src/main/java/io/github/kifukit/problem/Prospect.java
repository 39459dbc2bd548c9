package io.github.kifukit.problem;

import io.github.kifukit.record.Node;
import java.util.Optional;

/**
 * How a problem goes on from one of its nodes, if the solver plays the record's best moves and the
 * opponent refutes wherever the record shows how.
 *
 * @param verdict the verdict on the line that they then play
 * @param next the next node of that line, which is the reply if the solver has just moved
 */
public record Prospect(Verdict verdict, Optional<Node> next) {}

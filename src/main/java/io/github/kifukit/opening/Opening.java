package io.github.kifukit.opening;

/**
 * The opening of a game.
 *
 * @param name such as 四間飛車
 * @param english such as Fourth File Rook
 */
public record Opening(String name, String english) {}

/** Chess on squares and on hexagons: its rules, FEN files, and its known mistakes. */
package arbiter.games.chess;

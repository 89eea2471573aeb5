/** Games in which the sides take turns to move pieces and a king is at stake, with their fast search. */
package arbiter.game.chesslike;

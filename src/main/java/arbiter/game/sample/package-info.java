/** Random play of any game, and the moves in it that differ most from one another. */
package arbiter.game.sample;

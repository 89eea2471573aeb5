/** Which rule an answer tests, found by playing the game with each rule switched. */
package arbiter.game.rulebook;

/** Any game as a state, an action and what a player observes: puzzles, chance and hidden pieces. */
package arbiter.game.model;

/** A game between players, with no window: its moves, the saved games, and a student's rules. */
package arbiter.play;

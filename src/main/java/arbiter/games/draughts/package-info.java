/** English draughts. */
package arbiter.games.draughts;

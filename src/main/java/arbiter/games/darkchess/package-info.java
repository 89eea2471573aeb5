/** Dark Chess. */
package arbiter.games.darkchess;

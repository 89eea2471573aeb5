/** Sokoban. */
package arbiter.games.sokoban;

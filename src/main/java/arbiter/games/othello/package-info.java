/** Othello: its rules and its known mistakes. */
package arbiter.games.othello;

/** The game in a terminal. */
package arbiter.play.console;

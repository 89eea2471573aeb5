/** The game over a local network. */
package arbiter.play.network;

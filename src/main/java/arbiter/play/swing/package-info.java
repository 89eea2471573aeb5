/** The Swing game. It draws and listens; every rule is asked of a {@code Match}. */
package arbiter.play.swing;

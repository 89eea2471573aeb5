/** Mistakes that students make, each as a small variation of the reference. */
package arbiter.game.mistakes;

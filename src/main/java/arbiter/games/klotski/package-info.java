/** Klotski. */
package arbiter.games.klotski;

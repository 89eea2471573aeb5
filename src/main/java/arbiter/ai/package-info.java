/** The machine player, for any of the games. */
package arbiter.ai;

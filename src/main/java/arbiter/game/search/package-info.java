/** Finds, for each rule, varied positions in which it decides the answer. */
package arbiter.game.search;

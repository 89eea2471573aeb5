/** A game between players, with no window: its moves, the saved games, the network, and a student's rules. */
package arbiter.table;

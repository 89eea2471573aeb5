/** 2048. */
package arbiter.games.game2048;

/** Jungle, or Dou Shou Qi. */
package arbiter.games.jungle;

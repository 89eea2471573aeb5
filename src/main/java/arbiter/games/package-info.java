/** The built-in games. Nothing outside this package names a particular one. */
package arbiter.games;

/** The reference games: boards, moves, endings and file formats. */
package arbiter.rules;

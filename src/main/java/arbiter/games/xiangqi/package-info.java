/** Chinese chess: its rules, the course's files, and its known mistakes. */
package arbiter.games.xiangqi;

/** What any board game is: the rules interface, boards, files, the referee and the machine player. */
package arbiter.game;

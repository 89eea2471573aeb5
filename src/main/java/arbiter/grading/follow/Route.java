package arbiter.grading.follow;

import arbiter.api.Move;
import arbiter.assignment.Script;
import arbiter.game.Position;
import arbiter.game.ReferenceGame;
import arbiter.game.Rules;
import arbiter.sandbox.protocol.Call;
import java.util.List;

/**
 * A way to bring a program to a position.
 *
 * @param steps the calls, each followed by looks that tell whether it worked
 * @param start what the position truly is before the moves, whatever the program had to be told
 */
record Route(List<Script.Step> steps, Position start, List<Move> moves) {
    /** The reference at the end of the route. */
    ReferenceGame game(Rules rules) {
        ReferenceGame game = Truth.at(rules, start);
        moves.forEach(move -> Truth.reply(game, new Call.MakeMove(move)));
        return game;
    }
}

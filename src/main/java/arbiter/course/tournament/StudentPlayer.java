package arbiter.course.tournament;

import arbiter.api.Move;
import arbiter.game.Position;
import arbiter.game.Rules;
import arbiter.sandbox.RemoteGame;
import arbiter.sandbox.Session;
import arbiter.sandbox.Stop;
import arbiter.sandbox.protocol.Call;
import arbiter.sandbox.protocol.Reply;
import java.time.Duration;
import java.util.List;

/** A student's program, in a worker that serves one game. */
final class StudentPlayer implements Player {
    private final Rules rules;
    private final Session session;
    private final RemoteGame game;
    private int told;

    StudentPlayer(Rules rules, Session session, Duration limit) {
        this.rules = rules;
        this.session = session;
        game = new RemoteGame(session, limit);
    }

    @Override
    public Move choose(List<Position> history, List<Move> moves) throws Forfeit {
        try {
            catchUp(history, moves);
            return game.chooseMove();
        } catch (RemoteGame.Failure | UnsupportedOperationException failure) {
            throw new Forfeit(
                    game.stop().filter(Stop.TimedOut.class::isInstance).isPresent()
                            ? Bout.Ending.TIMEOUT
                            : Bout.Ending.CRASH,
                    null);
        }
    }

    /** A program whose own rules refuse a legal move is given the position as a board file. */
    private void catchUp(List<Position> history, List<Move> moves) throws Forfeit {
        for (; told < moves.size(); told++) {
            if (!game.call(new Call.MakeMove(moves.get(told))).equals(Reply.DONE)
                    && !game.call(new Call.Load(rules.files().write(history.get(told + 1))))
                            .equals(Reply.DONE)) {
                throw new Forfeit(Bout.Ending.REFUSED_MOVE, moves.get(told));
            }
        }
    }

    boolean isWritten() {
        try {
            game.chooseMove();
            return true;
        } catch (RemoteGame.Failure | UnsupportedOperationException failure) {
            return failure instanceof RemoteGame.Failure;
        }
    }

    @Override
    public void close() {
        session.close();
    }
}

package arbiter.game.mistakes;

import arbiter.game.Board;
import arbiter.game.Position;
import arbiter.game.Side;
import arbiter.game.chesslike.ChessLike;
import arbiter.game.chesslike.Plies;
import java.util.BitSet;
import java.util.function.BiPredicate;
import java.util.function.IntPredicate;

/** Rules in which one piece moves wrongly, and so also gives check wrongly. */
class OnePieceRules extends VariedRules {
    private final IntPredicate affected;
    private final BiPredicate<MoveShape, Boolean> allowed;

    /** @param allowed is told whether the true rules allow the move */
    OnePieceRules(ChessLike truth, IntPredicate affected, BiPredicate<MoveShape, Boolean> allowed) {
        super(truth);
        this.affected = affected;
        this.allowed = allowed;
    }

    @Override
    public void reach(Position position, int from, Plies out) {
        if (!affected.test(position.at(from))) {
            truth.reach(position, from, out);
            return;
        }
        Plies legal = new Plies();
        truth.reach(position, from, legal);
        BitSet reached = new BitSet();
        for (int i = 0; i < legal.size(); i++) {
            reached.set(Plies.to(legal.get(i)));
            if (allowed.test(new MoveShape(truth, position, from, Plies.to(legal.get(i))), true)) {
                out.add(legal.get(i));
            }
        }
        for (int to = reached.nextClearBit(0); to < board().size(); to = reached.nextClearBit(to + 1)) {
            MoveShape shape = new MoveShape(truth, position, from, to);
            if (!shape.own(position.at(to)) && allowed.test(shape, false)) {
                out.add(from, to);
            }
        }
    }

    @Override
    public boolean attacked(Position position, Side side) {
        int king = position.find(king(side));
        for (int from = 0; king != Board.OFF && from < board().size(); from++) {
            if (pieces().owns(side.other(), position.at(from))) {
                MoveShape shape = new MoveShape(truth, position, from, king);
                if (affected.test(position.at(from))
                        ? allowed.test(shape, shape.reaches(position))
                        : shape.reaches(position)) {
                    return true;
                }
            }
        }
        return false;
    }
}

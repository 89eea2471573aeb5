package arbiter.mistakes;

import arbiter.rules.Geometry;
import arbiter.rules.Plies;
import arbiter.rules.Position;
import arbiter.rules.Rules;
import arbiter.rules.Side;
import java.util.BitSet;
import java.util.function.BiPredicate;
import java.util.function.IntPredicate;

/** Rules in which one piece moves wrongly, and so also gives check wrongly. */
final class OnePieceRules extends VariedRules {
    private final IntPredicate affected;
    private final BiPredicate<Stride, Boolean> allowed;

    /** @param allowed is told whether the true rules allow the move */
    OnePieceRules(Rules truth, IntPredicate affected, BiPredicate<Stride, Boolean> allowed) {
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
            if (allowed.test(new Stride(truth, position, from, Plies.to(legal.get(i))), true)) {
                out.add(legal.get(i));
            }
        }
        for (int to = reached.nextClearBit(0); to < geometry().size(); to = reached.nextClearBit(to + 1)) {
            Stride stride = new Stride(truth, position, from, to);
            if (!stride.own(position.at(to)) && allowed.test(stride, false)) {
                out.add(from, to);
            }
        }
    }

    @Override
    public boolean attacked(Position position, Side side) {
        int king = position.find(army().king(side));
        for (int from = 0; king != Geometry.OFF && from < geometry().size(); from++) {
            if (army().owns(side.other(), position.at(from))) {
                Stride stride = new Stride(truth, position, from, king);
                if (affected.test(position.at(from))
                        ? allowed.test(stride, stride.reaches(position))
                        : stride.reaches(position)) {
                    return true;
                }
            }
        }
        return false;
    }
}

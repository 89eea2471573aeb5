package arbiter.mistakes;

import arbiter.rules.Army;
import arbiter.rules.FileFormat;
import arbiter.rules.Geometry;
import arbiter.rules.Plies;
import arbiter.rules.Position;
import arbiter.rules.Rules;
import arbiter.rules.Side;
import java.util.List;
import java.util.function.BiFunction;

/** The true rules, for a subclass to change in one respect. */
class VariedRules implements Rules {
    final Rules truth;

    VariedRules(Rules truth) {
        this.truth = truth;
    }

    @Override
    public String name() {
        return truth.name();
    }

    @Override
    public Geometry geometry() {
        return truth.geometry();
    }

    @Override
    public Army army() {
        return truth.army();
    }

    @Override
    public FileFormat files() {
        return truth.files();
    }

    @Override
    public Position opening() {
        return truth.opening();
    }

    @Override
    public void reach(Position position, int from, Plies out) {
        truth.reach(position, from, out);
    }

    @Override
    public Position after(Position position, int ply) {
        return truth.after(position, ply);
    }

    @Override
    public boolean attacked(Position position, Side side) {
        return truth.attacked(position, side);
    }

    @Override
    public boolean endsByCapture() {
        return truth.endsByCapture();
    }

    @Override
    public boolean stalemateLoses() {
        return truth.stalemateLoses();
    }

    @Override
    public boolean drawn(List<Position> history) {
        return truth.drawn(history);
    }

    @Override
    public boolean plausible(Position position) {
        return truth.plausible(position);
    }

    /** The rules with every move's outcome altered. */
    static Rules afterwards(Rules truth, BiFunction<Stride, Position, Position> alter) {
        return new VariedRules(truth) {
            @Override
            public Position after(Position position, int ply) {
                return alter.apply(
                        new Stride(truth, position, Plies.from(ply), Plies.to(ply)), truth.after(position, ply));
            }
        };
    }
}

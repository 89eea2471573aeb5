package arbiter.bench.fairness;

import arbiter.adapter.Action;
import arbiter.adapter.Adapter;
import arbiter.api.Accounts;
import arbiter.api.Saves;
import arbiter.bench.fairness.StepLimits.Kind;
import arbiter.game.model.Moment;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;

/** A game with its adapter, whose calls each get their own allowance of steps. */
record LimitedAdapter(Object adapter, Object game, StepMeter meter, StepLimits limits)
        implements Adapter<Object>, Saves, Accounts {
    @Override
    @SuppressWarnings("unchecked")
    public Object call(Object self, Action action) throws Exception {
        boolean searches = List.of(Moment.SOLVE, Moment.CHOOSE_MOVE).contains(action.name());
        return limits.within(
                searches ? Kind.CHOOSE_MOVE : Kind.ORDINARY,
                meter,
                () -> ((Adapter<Object>) adapter).call(game, action));
    }

    @Override
    public void saveTo(Path file) throws IOException {
        limits.within(Kind.PLAY, meter, () -> {
            ((Saves) game).saveTo(file);
            return null;
        });
    }

    @Override
    public boolean loadFrom(Path file) throws IOException {
        return limits.within(Kind.PLAY, meter, () -> ((Saves) game).loadFrom(file));
    }

    @Override
    public void useFolder(Path folder) throws IOException {
        limits.within(Kind.PLAY, meter, () -> {
            ((Accounts) game).useFolder(folder);
            return null;
        });
    }

    @Override
    public boolean register(String name, String password) throws IOException {
        return limits.within(Kind.PLAY, meter, () -> ((Accounts) game).register(name, password));
    }

    @Override
    public boolean logIn(String name, String password) throws IOException {
        return limits.within(Kind.PLAY, meter, () -> ((Accounts) game).logIn(name, password));
    }

    @Override
    public void logOut() {
        limits.within(Kind.PLAY, meter, () -> {
            ((Accounts) game).logOut();
            return null;
        });
    }

    @Override
    public boolean saveGame() throws IOException {
        return limits.within(Kind.PLAY, meter, () -> ((Accounts) game).saveGame());
    }

    @Override
    public boolean loadGame() throws IOException {
        return limits.within(Kind.PLAY, meter, () -> ((Accounts) game).loadGame());
    }
}

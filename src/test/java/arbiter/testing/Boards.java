package arbiter.testing;

import arbiter.api.Move;
import arbiter.assignment.Plan;
import arbiter.assignment.Recorder;
import arbiter.assignment.Reference;
import arbiter.assignment.Script;
import arbiter.game.Example;
import arbiter.game.Rule;
import arbiter.game.mistakes.KnownGame;
import arbiter.game.rulebook.Rulebook;
import arbiter.game.rulebook.Scene;
import arbiter.games.Games;
import arbiter.sandbox.protocol.Call;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Jungle and draughts positions, drawn with the highest rank first and the side to move on the last line. */
public final class Boards {
    public static final KnownGame JUNGLE = Games.known("jungle").orElseThrow();
    public static final KnownGame DRAUGHTS = Games.known("draughts").orElseThrow();

    private Boards() {}

    /** Red is lower case. The river, traps and dens are drawn for the reader alone. */
    public static Scene jungle(String drawing) {
        return read(JUNGLE, drawing);
    }

    public static Scene draughts(String drawing) {
        return read(DRAUGHTS, drawing);
    }

    private static Scene read(KnownGame game, String drawing) {
        String file = drawing.replace(" ", "").replaceAll("[~#*]", ".");
        return Scene.at(new Rulebook(game), Example.of(game.rules(), file, "").start());
    }

    public static Scene opening(KnownGame game) {
        return Scene.at(new Rulebook(game), game.rules().opening());
    }

    public static Move move(String text) {
        return Move.parse(text);
    }

    public static Rule rule(KnownGame game, String id) {
        return game.namedRules().stream()
                .filter(rule -> rule.id().equals(id))
                .findFirst()
                .orElseThrow();
    }

    public static List<String> ids(List<Rule> rules) {
        return rules.stream().map(Rule::id).toList();
    }

    public static Call moving(String move) {
        return new Call.MakeMove(move(move));
    }

    public static Call loading(Scene scene) {
        return new Call.Load(scene.book().rules().files().write(scene.position()));
    }

    /** Calls on a new game of Jungle, with the right answers. */
    public static Script script(Call... calls) {
        List<Plan.Ask> steps = Stream.of(calls).map(Plan.Ask::new).toList();
        Plan plan = calls[0] instanceof Call.Load load
                ? Plan.of(Optional.of(load.text()), steps.subList(1, steps.size()))
                : Plan.of(Optional.empty(), steps);
        return Recorder.record(new Reference.Ruled(JUNGLE, Optional.empty()), plan)
                .script();
    }
}

package arbiter.game.model;

import arbiter.game.Rule;
import arbiter.game.rulebook.KeepingRules;
import arbiter.game.sample.RulesTrial;
import arbiter.io.BadInput;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;

/** Plays an instructor's model at random, to find the mistakes that would otherwise make wrong cases. */
public final class ModelTrial {
    private static final int GAMES = 12;
    private static final int LONGEST_GAME = 60;

    private ModelTrial() {}

    /** @throws BadInput at the first mistake */
    public static void run(Model<?> model) {
        try {
            requireRules(model);
            Plays plays = new Plays(model, new Random(1));
            model.examples().forEach(plays::loaded);
            for (int i = 0; i < Math.max(GAMES, 2 * model.levels()); i++) {
                Moment<?> start = i % 2 == 0 ? plays.level(1 + i / 2 % model.levels()) : plays.anywhere();
                require(
                        start.over() || !start.legalMoves().isEmpty(),
                        "the game goes on, but has no legal move",
                        start);
                require(i % 2 == 1 || !start.over(), "a level is over before it starts", start);
                Plays.course(plays.walk(start, LONGEST_GAME)).forEach(ModelTrial::check);
            }
        } catch (RuntimeException crash) {
            throw crash instanceof BadInput
                    ? crash
                    : new BadInput("the model threw " + crash + RulesTrial.place(model, crash), crash);
        }
    }

    private static void requireRules(Model<?> model) {
        List<String> ids = Stream.concat(MethodRules.around(model).stream(), KeepingRules.ALL.stream())
                .map(Rule::id)
                .toList();
        for (String id : ids) {
            if (Collections.frequency(ids, id) > 1) {
                throw new BadInput(
                        "the rule id '" + id + "' is repeated, or is that of a method's rule; choose another");
            }
        }
        if (model.rules().isEmpty()
                || !model.facts().stream().allMatch(fact -> model.rules().contains(fact.rule()))) {
            throw new BadInput("rules() must list a rule for the moves, and the rule of each fact");
        }
    }

    private static void check(Moment<?> now) {
        require(
                now.made().draws().isEmpty() || now.model().hasChance(),
                "it draws from chance, so hasChance() must be true",
                now);
        require(
                Grid.parse(now.look(Moment.BOARD)).equals(now.board()),
                "each cell must be one word, and each row whole",
                now);
        require(
                now.then(now.load()).board().equals(now.board()),
                "read() does not give back the board that write() wrote",
                now);
        now.earlier()
                .ifPresent(before -> require(
                        before.then(now.made()).state().equals(now.state()),
                        "the same move gives states that are not equal: keep a state in a record, without arrays, and do not change it",
                        before));
    }

    private static void require(boolean holds, String otherwise, Moment<?> at) {
        if (!holds) {
            throw new BadInput(
                    otherwise + ". The board is:\n" + at.look(Moment.BOARD).stripTrailing());
        }
    }
}

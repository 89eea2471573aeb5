package arbiter.bench.fairness;

import arbiter.adapter.Action;
import arbiter.assignment.Reference;
import arbiter.game.model.ModelProgram;
import arbiter.game.model.Moment;
import arbiter.game.model.Plays;
import arbiter.sandbox.protocol.Call;
import arbiter.sandbox.protocol.Reply;
import arbiter.sandbox.worker.Caller;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;

/** Random games of a model, with refused moves, undos, new starts and saves among them. They owe nothing to the search for cases. */
final class ModelGames {
    private static final int GAMES_FOR_ONE = 6;
    private static final int CALLS = 24;

    private ModelGames() {}

    static List<List<Question>> of(Reference.Modelled reference, boolean accounts, int count) {
        Random random = new Random(2);
        Plays plays = new Plays(reference.model(), random);
        Caller caller = Caller.of(() -> new ModelProgram(reference.model(), null), List.of());
        List<List<Question>> games = new ArrayList<>();
        for (int game = 0; game < GAMES_FOR_ONE * count; game++) {
            List<Question> questions = new ArrayList<>(
                    List.of(new Question(null, reference.start(), caller.call(reference.start()), false)));
            Moment<?> now = Moment.first(reference.model());
            for (int i = 0; i < CALLS; i++) {
                now = now.then(
                        i == 0
                                ? plays.level(1 + game % reference.model().levels())
                                        .made()
                                : next(now, i == 1 && game % 4 > 0, plays, random),
                        random);
                Call call = reference.call(now.made());
                Reply answer = caller.call(call);
                boolean returnsNothing = call.op() == Call.Op.NEW_GAME || call.op() == Call.Op.LOAD;
                questions.add(
                        new Question(null, call, returnsNothing ? new Reply.Printed(List.of("null")) : answer, false));
                for (String part : Stream.concat(Stream.of(Moment.BOARD), now.facts().stream())
                        .toList()) {
                    Call look = reference.call(Action.of(part));
                    questions.add(new Question(null, look, caller.call(look), false));
                }
            }
            games.add(questions);
        }
        games.addAll(KeepingGames.among(List.copyOf(games), accounts, count));
        return games;
    }

    private static Action next(Moment<?> now, boolean loads, Plays plays, Random random) {
        int lot = random.nextInt(20);
        if (loads || lot == 0) {
            return plays.anywhere().made();
        }
        List<Action> moves = lot < 14 && !now.legalMoves().isEmpty() ? now.legalMoves() : now.tries();
        return lot < 3 ? Action.of(Moment.UNDO) : moves.get(random.nextInt(moves.size()));
    }
}

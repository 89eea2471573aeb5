package arbiter.play;

import arbiter.adapter.Action;
import arbiter.assignment.Case;
import arbiter.assignment.ModelRecorder;
import arbiter.assignment.Reference;
import arbiter.assignment.Script;
import arbiter.game.Topic;
import arbiter.game.model.Model;
import arbiter.game.model.Moment;
import arbiter.game.model.Transition;
import arbiter.games.Games;
import arbiter.grading.judge.Finding;
import arbiter.grading.judge.Judge;
import arbiter.io.Language;
import arbiter.io.Message;
import arbiter.sandbox.Attempt;
import arbiter.sandbox.Session;
import arbiter.sandbox.protocol.Request;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Random;

/** A model's game as people play it. A student's program may follow it, move by move. */
public final class ModelMatch {
    /** Runs the calls of the game so far on a student's program, and tells where that first goes wrong. */
    @FunctionalInterface
    public interface Follower {
        Optional<Message> difference(List<Action> calls);
    }

    private final Message title;
    private final Optional<Follower> follower;
    private final Random random;
    private final List<Action> calls = new ArrayList<>();
    private Moment<?> now;
    private int level = 1;
    private Message remark = Message.none();

    public ModelMatch(Model<?> model, Message title, Optional<Follower> follower, Random random) {
        this.title = title;
        this.follower = follower;
        this.random = random;
        now = Moment.first(model);
        start(1);
    }

    public static ModelMatch builtIn(String name) {
        return new ModelMatch(
                Games.model(name).orElseThrow(), Message.of("game." + name), Optional.empty(), new Random());
    }

    public static Follower following(Reference.Modelled reference, Session session, Duration limit) {
        return calls -> {
            List<Action> game = new ArrayList<>();
            for (Action call : calls) {
                game.addAll(List.of(call, Action.of(Moment.ANSWER)));
                Moment.first(reference.model()).facts().forEach(fact -> game.add(Action.of(fact)));
            }
            Script script = ModelRecorder.record(reference, ModelRecorder.plan(reference, List.of(game)))
                    .script();
            Attempt attempt = session.run(Request.Mode.ALONE, script.sent(), limit);
            Finding found = Judge.decide(Case.probe("play", "", Topic.NONE, script), attempt.replies(), attempt.stop());
            return found.failure()
                    .map(any -> Message.of("model.differs", found.result().message()));
        };
    }

    public Message title() {
        return title;
    }

    public Moment<?> now() {
        return now;
    }

    public int level() {
        return level;
    }

    public boolean isFollowed() {
        return follower.isPresent();
    }

    /** Why the last move was refused, or where the student's program differs. */
    public Message remark() {
        return remark;
    }

    public void start(int number) {
        level = number;
        calls.clear();
        make(Moment.newGame(now.model(), number));
    }

    public boolean undo() {
        return make(Action.of(Moment.UNDO));
    }

    /** Tells whether the call was accepted. */
    public boolean make(Action action) {
        Moment<?> before = now;
        now = now.then(action, random);
        calls.add(now.made());
        remark = follower.flatMap(program -> program.difference(calls)).orElseGet(() -> whyNot(before));
        return now.accepted();
    }

    private Message whyNot(Moment<?> before) {
        if (now.accepted()) {
            return Message.none();
        }
        if (now.made().name().equals(Moment.UNDO)) {
            return Message.of("model.nothingToUndo");
        }
        List<Transition.Decider> deciders = new Transition(before, now.made()).deciders(Moment.BOARD);
        Transition.Decider last = deciders.get(deciders.size() - 1);
        boolean forbids =
                before.over() || before.without(last.rule()).then(now.made()).accepted();
        return forbids ? Language.translated(last.rule().sentence()) : Message.of("reason.notAllowed");
    }

    /** How it ended, or whose turn it is. */
    public Message standing() {
        if (now.over()) {
            return named("model.", now.look(Moment.STATUS));
        }
        return now.model().players() > 1 ? named("model.turn.", now.look(Moment.TURN)) : Message.none();
    }

    /** Each of the model's own, with its value. */
    public List<Message> facts() {
        return now.model().facts().stream()
                .map(fact -> Message.of("model.fact", named("model.", fact.name()), now.look(fact.name())))
                .toList();
    }

    /** A move in a player's words. */
    public static Message inWords(Action move) {
        return Message.join(
                "words",
                move.arguments().stream().map(word -> named("model.", word)).toList());
    }

    /** An instructor's own word stands for itself. */
    private static Message named(String prefix, String word) {
        return Language.hasMessage(prefix + word) ? Message.of(prefix + word) : Message.verbatim(word);
    }
}

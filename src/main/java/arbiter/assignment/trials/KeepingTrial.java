package arbiter.assignment.trials;

import static arbiter.game.rulebook.KeepingRules.CHECKS_PASSWORD;
import static arbiter.game.rulebook.KeepingRules.FAILED_LOGIN;
import static arbiter.game.rulebook.KeepingRules.GOES_ON_AS_SAVED;
import static arbiter.game.rulebook.KeepingRules.GUESTS;
import static arbiter.game.rulebook.KeepingRules.LOGIN;
import static arbiter.game.rulebook.KeepingRules.NAME_TAKEN;
import static arbiter.game.rulebook.KeepingRules.OF_ACCOUNTS;
import static arbiter.game.rulebook.KeepingRules.OWN_SAVES;
import static arbiter.game.rulebook.KeepingRules.REGISTERS;
import static arbiter.game.rulebook.KeepingRules.REMEMBERS_USERS;
import static arbiter.game.rulebook.KeepingRules.SAVES_BOARD;
import static arbiter.game.rulebook.KeepingRules.SAVES_FOR_USER;
import static arbiter.game.rulebook.KeepingRules.SAVES_THE_REST;
import static arbiter.game.rulebook.KeepingRules.SAVE_REPLACES;
import static arbiter.game.rulebook.KeepingRules.SURVIVES_DAMAGE;
import static arbiter.sandbox.protocol.Call.Keep.Step.ANOTHER_FILE;
import static arbiter.sandbox.protocol.Call.Keep.Step.DAMAGE;
import static arbiter.sandbox.protocol.Call.Keep.Step.LOAD_FROM;
import static arbiter.sandbox.protocol.Call.Keep.Step.LOAD_GAME;
import static arbiter.sandbox.protocol.Call.Keep.Step.LOG_IN;
import static arbiter.sandbox.protocol.Call.Keep.Step.LOG_OUT;
import static arbiter.sandbox.protocol.Call.Keep.Step.REGISTER;
import static arbiter.sandbox.protocol.Call.Keep.Step.RESTART;
import static arbiter.sandbox.protocol.Call.Keep.Step.SAVE_GAME;
import static arbiter.sandbox.protocol.Call.Keep.Step.SAVE_TO;
import static arbiter.sandbox.protocol.Call.Keep.Step.USE_FOLDER;

import arbiter.assignment.Expectation;
import arbiter.assignment.Plan;
import arbiter.assignment.Reference;
import arbiter.assignment.Script;
import arbiter.assignment.Trial;
import arbiter.assignment.generate.KeepingCases;
import arbiter.game.Rule;
import arbiter.game.model.CallTraits;
import arbiter.game.model.MethodRules;
import arbiter.game.model.Moment;
import arbiter.game.rulebook.CommonRules;
import arbiter.game.rulebook.KeepingRules;
import arbiter.game.rulebook.Point;
import arbiter.game.rulebook.Point.Aspect;
import arbiter.sandbox.protocol.Call;
import arbiter.sandbox.protocol.Damage;
import arbiter.sandbox.protocol.Reply;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/** A case of saves or accounts. It compares a program with itself, so a fault in the rules of play costs nothing here. */
public final class KeepingTrial {
    private static final List<String> NAMES = List.of("lin", "wei", "yan", "jun");

    private static final int DAMAGE_STRIDE = 9;
    private static final int ONWARD = 6;
    private static final int LONG_GAME = 100;
    private static final int MOVES_BETWEEN_SAVES = 7;

    private record User(String name, String password) {}

    private final Reference reference;
    private final Plan.Keeping recipe;
    private final boolean brief;
    private final Random random;
    private final List<Call> looks;
    private final Set<String> boards = new HashSet<>();
    private final List<Trial.Step> steps = new ArrayList<>();
    private final User one;
    private final User other;

    /** Whether the save is of a game that has only just begun. A program may well refuse one that it has begun wrongly. */
    private boolean savesANewGame;

    /** A model's game as it should stand, and as it was last saved. */
    private @Nullable Moment<?> now;

    private @Nullable Moment<?> kept;

    /** @param brief whether it is played in a case's place */
    private KeepingTrial(Reference reference, Plan.Keeping recipe, boolean brief) {
        this.brief = brief;
        this.reference = reference;
        this.recipe = recipe;
        random = new Random(
                recipe.seed() + 31L * recipe.number() + recipe.rule().id().hashCode());
        looks = SampleGame.looks(reference);
        one = new User(
                NAMES.get(random.nextInt(NAMES.size())) + (10 + random.nextInt(90)),
                "Tea" + (10_000 + random.nextInt(90_000)));
        // A name that starts with another, and a password that two users share, are easily mixed up.
        other = switch (recipe.number() % 3) {
            case 0 -> new User("kai" + (10 + random.nextInt(90)), "Rice" + (1000 + random.nextInt(9000)));
            case 1 -> new User(StringUtils.chop(one.name), "Plum" + (1000 + random.nextInt(9000)));
            default -> new User(one.name + "b", one.password);
        };
    }

    public static Script script(Reference reference, Plan plan) {
        return new Script(
                reference,
                plan,
                new KeepingTrial(reference, plan.keeping().orElseThrow(), false)
                        .make()
                        .asked());
    }

    /** Nothing for a script of another kind. */
    static Optional<List<Trial>> of(Script script) {
        return script.plan()
                .keeping()
                .map(recipe -> List.of(new KeepingTrial(script.reference(), recipe, false).make()));
    }

    /** A rule's cases again with the shortest games, for a program whose faults in play have spoilt the longer ones. */
    static List<Trial> brief(Reference reference, Rule rule, long seed) {
        return KeepingCases.recipes(rule, seed).stream()
                .map(recipe -> new KeepingTrial(reference, recipe, true).make())
                .toList();
    }

    private Trial make() {
        Rule rule = recipe.rule();
        add(reference.start(), Expectation.ACCEPTED);
        add(SampleGame.newGame(reference), new Expectation.Noted(false));
        if (OF_ACCOUNTS.contains(rule)) {
            test(USE_FOLDER.with(), Expectation.ACCEPTED, REGISTERS);
            register(one);
            register(other);
        }
        Map.<Rule, Runnable>ofEntries(
                        Map.entry(SAVES_BOARD, this::saves),
                        Map.entry(SAVES_THE_REST, this::saves),
                        Map.entry(GOES_ON_AS_SAVED, this::goesOn),
                        Map.entry(SAVE_REPLACES, this::replaces),
                        Map.entry(SURVIVES_DAMAGE, this::survivesDamage),
                        Map.entry(REMEMBERS_USERS, this::remembersUsers),
                        Map.entry(CHECKS_PASSWORD, this::checksPassword),
                        Map.entry(NAME_TAKEN, this::nameTaken),
                        Map.entry(SAVES_FOR_USER, this::savesForUser),
                        Map.entry(OWN_SAVES, this::ownSaves),
                        Map.entry(GUESTS, this::guests),
                        Map.entry(FAILED_LOGIN, this::failedLogin))
                .getOrDefault(rule, this::registersAnyName)
                .run();

        return new Trial(List.copyOf(steps));
    }

    private void saves() {
        SampleGame game = sample();
        int saved = play(game.calls());
        test(SAVE_TO.with(), Expectation.ACCEPTED, SAVES_BOARD);
        loadAfterRestart(saved);
        if (KeepingCases.isOfALongGame(recipe)) {
            savesThroughout(game.onward());
        }
    }

    /**
     * Goes on with a loaded game, saving and loading it every few moves, and last saves a new game. It needs the restart before
     * it, as a program that keeps nothing on disk would get all of this right.
     */
    private void savesThroughout(List<Call> moves) {
        // The last move may end the game, which only some programs can save.
        for (int to = MOVES_BETWEEN_SAVES; to < moves.size(); to += MOVES_BETWEEN_SAVES) {
            saveAndLoad(moves.subList(to - MOVES_BETWEEN_SAVES, to));
        }
        // A new program's first game owes nothing to the way in which a second one starts.
        restart();
        savesANewGame = true;
        saveAndLoad(List.of());
        savesANewGame = false;
        if (reference instanceof Reference.Modelled modelled && !brief) {
            // The same position, for a program that starts wrongly.
            saveAndLoad(List.of(modelled.call(Moment.first(modelled.model()).load())));
        }
    }

    private void saveAndLoad(List<Call> calls) {
        int saved = play(calls);
        add(ANOTHER_FILE.with(), Expectation.ACCEPTED);
        test(SAVE_TO.with(), Expectation.ACCEPTED, SAVES_BOARD);
        add(SampleGame.newGame(reference), new Expectation.Noted(false));
        load(saved);
    }

    private void loadAfterRestart(int saved) {
        restart();
        leave(saved);
        load(saved);
    }

    private void load(int saved) {
        answers(LOAD_FROM.with(), true, SAVES_BOARD);
        // To refuse a damaged file means something in any program that accepts a whole one.
        if (!recipe.rule().equals(SURVIVES_DAMAGE)) {
            compare(saved, SAVES_BOARD, recipe.rule().equals(SAVES_BOARD) ? null : SAVES_THE_REST);
        }
    }

    private void goesOn() {
        SampleGame game = sample();
        int saved = play(game.calls());
        test(SAVE_TO.with(), Expectation.ACCEPTED, SAVES_BOARD);
        List<Integer> shown =
                game.onward().stream().map(move -> play(List.of(move))).toList();
        loadAfterRestart(saved);
        for (int i = 0; i < shown.size(); i++) {
            test(
                    game.onward().get(i),
                    new Expectation.SameAs(steps.size() - shown.get(i) + 1, false),
                    GOES_ON_AS_SAVED);
            compare(shown.get(i), GOES_ON_AS_SAVED, GOES_ON_AS_SAVED);
        }
    }

    /** Two games are saved over each other both ways, so that once the shorter text follows the longer. */
    private void replaces() {
        savesANewGame = recipe.number() == 0;
        if (savesANewGame) {
            saveOver(List.of());
            return;
        }
        List<Call> first = sample(recipe.number()).calls();
        play(first);
        test(SAVE_TO.with(), Expectation.ACCEPTED, SAVES_BOARD);
        for (List<Call> game : List.of(sample(recipe.number() + 1).calls(), first)) {
            // A second game in one program could be spoilt by what the first has left.
            restart();
            saveOver(game);
        }
    }

    private void saveOver(List<Call> game) {
        int saved = play(game);
        test(SAVE_TO.with(), Expectation.ACCEPTED, SAVE_REPLACES);
        play();
        add(looks.get(0), new Expectation.Unlike(steps.size() - saved));
        answers(LOAD_FROM.with(), true, SAVE_REPLACES);
        compare(saved, SAVE_REPLACES, SAVE_REPLACES);
    }

    private void survivesDamage() {
        saves();
        // Harmless damage gives what the whole file gave, right or wrong.
        int loaded = steps.size();
        add(looks.get(0), new Expectation.Noted(true));
        Damage damage = Damage.values()[recipe.number() % Damage.values().length];
        List<Call> another = sample().calls();
        for (int percent = random.nextInt(DAMAGE_STRIDE);
                percent < 100;
                percent += damage.hasAPlace() ? DAMAGE_STRIDE : 100) {
            loadDamaged(DAMAGE.with(damage.name(), String.valueOf(percent)), loaded, play(another));
        }
    }

    private void loadDamaged(Call damage, int loaded, int inHand) {
        add(damage, Expectation.ACCEPTED);
        int load = steps.size();
        test(LOAD_FROM.with(), new Expectation.Returns(), SURVIVES_DAMAGE);
        for (int i = 0; i < looks.size(); i++) {
            int now = steps.size();
            test(
                    looks.get(i),
                    new Expectation.IfLoaded(
                            now - load,
                            i == 0 ? new Expectation.Sound(reference, now - loaded, "") : new Expectation.Noted(true),
                            new Expectation.SameAs(now - inHand - i, i == 0)),
                    SURVIVES_DAMAGE);
        }
    }

    private void registers() {
        logIn(one, REGISTERS);
        logIn(other, REGISTERS);
    }

    private void registersAnyName() {
        registers();
        User third = new User(random.nextInt(10) + "Mei" + random.nextInt(100), random.nextInt(1000) + "Bamboo");
        register(third);
        logIn(third, REGISTERS);
    }

    private void remembersUsers() {
        registers();
        restart();
        logIn(other, REMEMBERS_USERS);
        User third = registerAnother();
        restart();
        logIn(one, REMEMBERS_USERS);
        logIn(third, REMEMBERS_USERS);
    }

    private void checksPassword() {
        registers();
        Stream.of(
                        other.password,
                        StringUtils.chop(one.password),
                        one.password + "0",
                        one.password.toLowerCase(Locale.ROOT),
                        one.name)
                .filter(typed -> !typed.equals(one.password))
                .forEach(typed -> answers(LOG_IN.with(one.name, typed), false, CHECKS_PASSWORD));
        answers(LOG_IN.with("nobody1", one.password), false, CHECKS_PASSWORD);
        answers(LOG_IN.with(one.name.substring(1), one.password), false, CHECKS_PASSWORD);
    }

    private void nameTaken() {
        if (recipe.number() % 2 == 1) {
            restart();
        }
        logIn(one, recipe.number() % 2 == 1 ? REMEMBERS_USERS : REGISTERS);
        answers(REGISTER.with(one.name, "Other123"), false, NAME_TAKEN);
        answers(REGISTER.with(other.name, other.password), false, NAME_TAKEN);
        logIn(one, NAME_TAKEN);
        if (recipe.number() % 2 == 1) {
            // Users have outlasted one restart, so a second shows what the refusal has written.
            restart();
            logIn(one, NAME_TAKEN);
        }
    }

    private int saveAs(User user) {
        logIn(user, REGISTERS);
        int saved = play();
        answers(SAVE_GAME.with(), true, SAVES_FOR_USER);
        return saved;
    }

    private void loadAs(User user, Rule ofLogin, int saved, Rule rule) {
        // A program may overwrite a user's save whenever a game starts, so one case starts none after logging in.
        if (recipe.rule().equals(SAVES_FOR_USER) && recipe.number() == 1) {
            leave(saved);
            logIn(user, ofLogin);
        } else {
            logIn(user, ofLogin);
            leave(saved);
        }
        answers(LOAD_GAME.with(), true, rule);
        compare(saved, rule, rule);
    }

    private void savesForUser() {
        if (recipe.number() == 2) {
            saveAs(one);
        }
        int saved = saveAs(one);
        if (recipe.number() > 0) {
            restart();
        }
        loadAs(one, recipe.number() > 0 ? REMEMBERS_USERS : REGISTERS, saved, SAVES_FOR_USER);
    }

    private void ownSaves() {
        int first = saveAs(one);
        loadAs(one, REGISTERS, first, SAVES_FOR_USER);
        logIn(other, REGISTERS);
        cannotLoad(OWN_SAVES);
        int second = saveAs(other);
        // What belongs to a user must outlast a change in who the users are, made with or without somebody logged in.
        boolean restarts = recipe.number() == 1;
        if (restarts) {
            restart();
        }
        if (recipe.number() > 0) {
            registerAnother();
        }
        loadAs(one, restarts ? REMEMBERS_USERS : REGISTERS, first, OWN_SAVES);
        loadAs(other, restarts ? REMEMBERS_USERS : REGISTERS, second, OWN_SAVES);
    }

    private void guests() {
        saveAs(one);
        if (recipe.number() == 1) {
            restart();
        } else {
            logOut();
        }
        cannotLoad(GUESTS);
        answers(SAVE_GAME.with(), false, GUESTS);
    }

    private void failedLogin() {
        saveAs(one);
        answers(LOG_IN.with(recipe.number() == 2 ? "nobody1" : one.name, "Wrong123"), false, CHECKS_PASSWORD);
        answers((recipe.number() == 0 ? SAVE_GAME : LOAD_GAME).with(), false, FAILED_LOGIN);
    }

    private void cannotLoad(Rule rule) {
        int inHand = play();
        answers(LOAD_GAME.with(), false, rule);
        // A missing save is mostly refused by the code that refuses a damaged one.
        test(
                looks.get(0),
                new Expectation.SameAs(steps.size() - inHand, true),
                rule,
                true,
                List.of(SURVIVES_DAMAGE, GUESTS));
    }

    private void register(User user) {
        answers(REGISTER.with(user.name, user.password), true, REGISTERS);
    }

    private User registerAnother() {
        User third = new User("mei" + random.nextInt(100), "Bamboo" + random.nextInt(1000));
        register(third);
        return third;
    }

    private void logIn(User user, Rule rule) {
        answers(LOG_IN.with(user.name, user.password), true, rule);
    }

    private void logOut() {
        test(LOG_OUT.with(), Expectation.ACCEPTED, GUESTS);
    }

    private void restart() {
        add(RESTART.with(), Expectation.ACCEPTED);
        add(SampleGame.newGame(reference), new Expectation.Noted(false));
        if (OF_ACCOUNTS.contains(recipe.rule())) {
            test(USE_FOLDER.with(), Expectation.ACCEPTED, REMEMBERS_USERS);
        }
    }

    /** Goes to a board that is not the saved one, or loading would show nothing. */
    private void leave(int saved) {
        if (!steps.get(steps.size() - 1).call().equals(SampleGame.newGame(reference))) {
            add(SampleGame.newGame(reference), new Expectation.Noted(false));
        }
        add(looks.get(0), new Expectation.Unlike(steps.size() - saved));
    }

    private SampleGame sample() {
        return sample(recipe.number());
    }

    /** A save has each kind of cell to write and read. The cases that only need some save take plain boards, which a fault in that spares. */
    private SampleGame sample(int number) {
        Optional<SampleGame> ended = KeepingCases.isOfAnEnding(recipe)
                ? SampleGame.ended(
                        reference, random, recipe.number(), recipe.rule().equals(GOES_ON_AS_SAVED))
                : Optional.empty();
        return ended.orElseGet(() -> SampleGame.of(
                reference,
                random,
                boards,
                number,
                brief
                        ? SampleGame.Wanted.BRIEF
                        : recipe.rule().topic().equals(KeepingRules.OWN_SAVE)
                                ? SampleGame.Wanted.RICH
                                : SampleGame.Wanted.PLAIN,
                KeepingCases.isOfALongGame(recipe) && !brief ? LONG_GAME : ONWARD));
    }

    private int play() {
        return play(sample().calls());
    }

    /** Makes the calls, and notes what the program then shows. Gives the step of the first look. */
    private int play(List<Call> calls) {
        calls.forEach(call -> add(call, new Expectation.Noted(false)));
        // A program may well refuse to load a board that a fault in its moves has spoilt.
        looks.forEach(look -> add(
                look,
                look.op() == Call.Op.BOARD ? new Expectation.Sound(reference, 0, "") : new Expectation.Noted(true)));
        return steps.size() - looks.size();
    }

    /** @param ofTheRest null to compare only the board */
    private void compare(int shown, Rule ofTheBoard, @Nullable Rule ofTheRest) {
        int back = steps.size() - shown;
        test(looks.get(0), new Expectation.SameAs(back, true), ofTheBoard);
        for (int i = 1; i < looks.size() && ofTheRest != null; i++) {
            test(looks.get(i), new Expectation.SameAs(back, false), ofTheRest);
        }
    }

    private void answers(Call call, boolean answer, Rule rule) {
        test(call, new Expectation.Exactly(new Reply.Flag(answer)), rule);
    }

    private void test(Call call, Expectation expected, Rule rule) {
        boolean negative = expected.equals(new Expectation.Exactly(new Reply.Flag(false))) || rule.equals(GUESTS);
        test(call, expected, rule, negative, negative ? List.of(GUESTS) : restsOn(rule, aspect(call)));
    }

    private void test(Call call, Expectation expected, Rule rule, boolean negative, List<Rule> earlier) {
        List<Rule> causes = new ArrayList<>(earlier);
        if (reference instanceof Reference.Modelled
                && !OF_ACCOUNTS.contains(rule)
                && expected instanceof Expectation.SameAs same
                && same.board()) {
            // A saved board is often read by the code of load(). A user's save is tried against a file instead.
            causes.add(MethodRules.LOADS);
        }
        if (reference instanceof Reference.Modelled modelled && rule.equals(GOES_ON_AS_SAVED)) {
            // A count that is kept wrongly may go by something that no right program has to save.
            modelled.model().facts().stream()
                    .filter(fact -> fact.name().equals(Call.method(call)))
                    .forEach(fact -> causes.add(fact.rule()));
        }
        if (kept != null && kept.over() && (rule.equals(GOES_ON_AS_SAVED) || aspect(call) == Aspect.FACT)) {
            // A program that misses an end in play may rightly find it in a save.
            causes.addAll(SampleGame.endings(kept));
            causes.add(CommonRules.OVER_REFUSES);
        }
        follow(call);
        boolean ofThePosition = rule.equals(SAVES_BOARD) || rule.equals(SAVES_THE_REST);
        Point point = Point.of(
                        aspect(call), rule, negative, ofThePosition && kept != null ? CallTraits.of(kept) : List.of())
                .dependingOn(List.of(), causes, List.of());
        steps.add(Trial.Step.judged(new Script.Step(call, expected, ""), origin(), List.of(point), List.of("")));
    }

    private static Aspect aspect(Call call) {
        return call.op() == Call.Op.BOARD ? Aspect.BOARD : call.op().looks() ? Aspect.FACT : Aspect.ANSWER;
    }

    /** Every way of saving shares the code that writes and reads a game, so a fault there may show in any. */
    private List<Rule> restsOn(Rule rule, Aspect aspect) {
        if (savesANewGame) {
            return List.of(CommonRules.OPENING, SAVES_BOARD, SAVES_THE_REST);
        }
        if (rule.topic().equals(LOGIN) || rule.equals(SAVES_THE_REST) || rule.equals(SURVIVES_DAMAGE)) {
            return List.of();
        }
        return aspect == Aspect.FACT || rule.equals(GOES_ON_AS_SAVED)
                ? List.of(SAVES_BOARD, SAVES_THE_REST, SAVE_REPLACES, SAVES_FOR_USER)
                : List.of(SAVES_BOARD, SAVE_REPLACES, SAVES_FOR_USER);
    }

    private void follow(Call call) {
        if (call.equals(SAVE_TO.with())) {
            kept = now;
        } else if (call.equals(LOAD_FROM.with())) {
            now = kept;
        } else if (reference instanceof Reference.Modelled modelled
                && call instanceof Call.Act act
                && !act.op().looks()) {
            now = (now == null ? Moment.first(modelled.model()) : now).then(act.action());
        }
    }

    private void add(Call call, Expectation expected) {
        follow(call);
        steps.add(Trial.Step.judged(new Script.Step(call, expected, ""), origin(), List.of(), List.of()));
    }

    private int origin() {
        return brief ? -1 : steps.size();
    }
}

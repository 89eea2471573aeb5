package arbiter.game.model;

import static java.util.Objects.requireNonNull;

import arbiter.adapter.Action;
import arbiter.game.Rule;
import arbiter.game.rulebook.CommonRules;
import arbiter.io.Lists;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Finds the games that test each rule of a model and of its methods. A game is a list of calls, in which the name of a part
 * asks for it. The search counts work and not time, so a seed always gives the same games.
 */
public final class ModelSearch {
    private static final int SAMPLES = 700;
    private static final int WALKS = 10;
    private static final int LONGEST_WALK = 300;
    private static final int POSITIONS_OF_PLAY = 200;
    private static final int MOST_TRIES = 40;
    private static final int MOST_COMPARED = 600;
    private static final int FEW = 8;
    private static final int LONG_GAME = 40;

    private final Model<?> model;
    private final Random random;
    private final Plays plays;
    private final List<Moment<?>> solutions = new ArrayList<>();
    private final Map<String, List<List<Action>>> games = new LinkedHashMap<>();

    private ModelSearch(Model<?> model, long seed) {
        this.model = model;
        random = new Random(seed);
        plays = new Plays(model, random);
        MethodRules.around(model).forEach(rule -> games.put(rule.id(), new ArrayList<>()));
        for (int level = 1; level <= model.levels(); level++) {
            plays.solved(level).ifPresent(solutions::add);
        }
    }

    /** By the rule's id. Most start with a loaded position. */
    public static Map<String, List<List<Action>>> loaded(Model<?> model, long seed) {
        ModelSearch search = new ModelSearch(model, seed);
        List<Transition> tried = search.tryMoves(search.positions());
        search.addRules(tried);
        search.addMethods(tried);
        return search.games;
    }

    /** Other ways to each rule, for a program whose {@code load} fails: a few games from the opening, and then those that make a move after loading. */
    public static Map<String, List<List<Action>>> played(Model<?> model, long seed) {
        ModelSearch search = new ModelSearch(model, seed);
        List<Transition> tried = search.tryMoves(search.ofPlay());
        search.addRules(tried);
        search.addMethods(tried);
        search.games.replaceAll((rule, all) -> new ArrayList<>(Lists.spread(
                all.stream()
                        .filter(game ->
                                game.stream().noneMatch(call -> call.name().equals(Moment.LOAD)))
                        .sorted(Comparator.comparingInt(List::size))
                        .toList(),
                2 * FEW)));
        search.addRules(search.tryMoves(search.afterOneMove()));
        return search.games;
    }

    private void add(Rule rule, List<Action> game) {
        requireNonNull(games.get(rule.id())).add(game);
    }

    private Moment<?> anyLevel() {
        return plays.level(1 + random.nextInt(model.levels()));
    }

    /** Moments of random games and of solutions, with the last of each that goes on. */
    private List<Moment<?>> ofPlay() {
        List<Moment<?>> ends = new ArrayList<>(solutions);
        for (int i = 0; i < WALKS; i++) {
            ends.add(plays.walk(plays.level(1 + i % model.levels()), i < WALKS / 2 ? FEW : LONGEST_WALK));
        }
        List<Moment<?>> found = new ArrayList<>();
        for (Moment<?> end : ends) {
            List<Moment<?>> course = Plays.course(end);
            found.addAll(Lists.spread(course, POSITIONS_OF_PLAY / ends.size()));
            end.earlier().ifPresent(found::add);
        }
        found.removeIf(Moment::over);
        return found;
    }

    private List<Moment<?>> positions() {
        Set<String> texts = new LinkedHashSet<>();
        List<Moment<?>> found = new ArrayList<>(ofPlay());
        for (String example : model.examples()) {
            for (int i = 0; i < FEW; i++) {
                found.add(plays.walk(plays.loaded(example), i));
            }
        }
        for (int i = 0; i < SAMPLES; i++) {
            found.add(plays.walk(plays.anywhere(), i % 4 == 0 ? random.nextInt(FEW) : 0));
        }
        found.forEach(moment -> texts.add(moment.load().text(0)));
        return texts.stream()
                .<Moment<?>>map(plays::loaded)
                .filter(moment -> !moment.over())
                .toList();
    }

    private List<Moment<?>> afterOneMove() {
        List<Moment<?>> found = new ArrayList<>();
        for (Moment<?> position : positions()) {
            found.add(plays.walk(position, 1));
        }
        found.removeIf(Moment::over);
        return found;
    }

    /** In random order. */
    private List<Transition> tryMoves(List<Moment<?>> positions) {
        List<Transition> tried = new ArrayList<>();
        for (Moment<?> position : positions) {
            List<Action> moves = new ArrayList<>(position.tries());
            Collections.shuffle(moves, random);
            for (Action move : moves.subList(0, Math.min(moves.size(), MOST_TRIES))) {
                tried.add(new Transition(position, position.then(move, random).made()));
            }
        }
        Set<Rule> refusing = tried.stream()
                .filter(one -> !one.after().accepted())
                .flatMap(one -> one.decidingAcceptance().stream())
                .collect(Collectors.toSet());
        tried.removeIf(one -> one.isRefusedBySeveralOf(refusing));
        Collections.shuffle(tried, random);
        return tried;
    }

    private record Target(Rule rule, String part) {}

    /** A call is for the last rule that decides a part. A rule that is never the last takes those that it decides with others. */
    private void addRules(List<Transition> tried) {
        List<String> parts = new ArrayList<>(List.of(Moment.BOARD, Moment.ANSWER));
        parts.addAll(Moment.first(model).facts());
        Map<Target, List<Transition>> chiefly = new LinkedHashMap<>();
        Map<Target, List<Transition>> partly = new LinkedHashMap<>();
        for (Transition one : tried) {
            for (String part : parts) {
                if (part.equals(Moment.TURN) && one.after().over()) {
                    continue;
                }
                List<Transition.Decider> deciders = one.deciders(part);
                int ofChance = part.equals(Moment.BOARD) && one.chance().isPresent() ? 1 : 0;
                for (int i = 0; i < deciders.size(); i++) {
                    List<Transition> list = (i >= deciders.size() - 1 - ofChance ? chiefly : partly)
                            .computeIfAbsent(new Target(deciders.get(i).rule(), part), any -> new ArrayList<>());
                    if (list.size() < MOST_COMPARED) {
                        list.add(one);
                    }
                }
            }
        }
        partly.forEach(chiefly::putIfAbsent);
        chiefly.forEach((target, all) ->
                Variety.among(all).forEach(one -> add(target.rule(), asking(one, List.of(target.part())))));
    }

    /** The parts are looked at after the set-up and before the move too, so that one that was wrong already is not held against it. */
    private static List<Action> asking(Transition one, List<String> parts) {
        List<Action> game = new ArrayList<>(Plays.calls(one.before()));
        List<Action> looks =
                looks(parts.stream().filter(part -> !part.equals(Moment.ANSWER)).toList());
        if (game.size() > 1) {
            game.addAll(1, looks);
        }
        game.addAll(looks);
        game.add(one.after().made());
        game.addAll(looks(parts));
        return game;
    }

    private static List<Action> looks(List<String> parts) {
        return parts.stream().map(part -> Action.of(part)).toList();
    }

    /** The calls, each followed by a look at every fact. */
    private List<Action> watched(List<Action> calls) {
        List<Action> game = new ArrayList<>();
        List<Action> facts = looks(Moment.first(model).facts());
        for (Action call : calls) {
            game.add(call);
            game.addAll(facts);
        }
        return game;
    }

    /** A game to a moment, and on by these calls. It ends with a legal move, if there is one, for what they leave behind unseen. */
    private List<Action> going(Moment<?> from, Action... calls) {
        List<Action> game = new ArrayList<>(Plays.calls(from));
        Moment<?> now = from;
        for (Action call : calls) {
            now = now.then(call, random);
            game.add(now.made());
        }
        if (!now.over()) {
            game.add(plays.walk(now, 1).made());
        }
        return watched(game);
    }

    private void addMethods(List<Transition> tried) {
        List<Transition> legal = Variety.among(tried.stream()
                .filter(one -> one.after().accepted() && !one.after().over())
                .limit(MOST_COMPARED)
                .toList());
        List<Transition> endings = new ArrayList<>();
        tried.stream()
                .filter(one -> one.after().over())
                .collect(Collectors.groupingBy(one -> one.after().progress(), TreeMap::new, Collectors.toList()))
                .values()
                .forEach(all -> Variety.among(all).stream().limit(FEW).forEach(endings::add));
        List<Transition> refused = Variety.among(tried.stream()
                .filter(one -> !one.after().accepted())
                .limit(MOST_COMPARED)
                .toList());
        addStarts(legal, endings);
        addEndings(endings);
        addUndos(legal, endings, refused);
        addChoices(tried);
        for (int i = 0; i < 2; i++) {
            add(
                    Collections.max(model.rules(), Comparator.comparingDouble(Rule::weight)),
                    watched(Plays.calls(plays.walk(anyLevel(), LONG_GAME))));
        }
        // What a refusal has counted may show only at the next move.
        for (Fact<?> fact : model.facts()) {
            Lists.spread(refused, 2 * FEW)
                    .forEach(one ->
                            add(fact.rule(), going(one.before(), one.after().made())));
        }
        // A program may start the level in hand again by other code than it starts another.
        for (int moves = 1; moves <= FEW; moves++) {
            Moment<?> start = plays.level(1);
            Moment<?> left = plays.walk(start, moves);
            if (!left.board().equals(start.board())) {
                add(CommonRules.NOTHING_TO_UNDO, going(left, Moment.newGame(model, 1), Action.of(Moment.UNDO)));
            }
        }
    }

    private void addStarts(List<Transition> legal, List<Transition> endings) {
        for (int i = 0; i < Math.max(model.levels(), model.hasChance() ? FEW : 0); i++) {
            int level = 1 + i % model.levels();
            add(MethodRules.STARTS, watched(Plays.calls(plays.level(level))));
            add(MethodRules.RESTARTS, going(plays.walk(plays.level(level), FEW), Moment.newGame(model, level)));
        }
        for (Transition one : Lists.spread(legal, 3 * FEW)) {
            Moment<?> loaded = one.before();
            add(MethodRules.LOADS, List.of(loaded.load()));
            if (loaded.facts().stream()
                    .anyMatch(fact ->
                            !loaded.look(fact).equals(Moment.first(model).look(fact)))) {
                add(MethodRules.LOADS_FACTS, watched(List.of(loaded.load())));
            }
        }
        for (Transition one : Stream.concat(
                        Lists.spread(legal, FEW / 2).stream(), Lists.spread(endings, FEW / 2).stream())
                .toList()) {
            add(MethodRules.RESTARTS, going(one.after(), anyLevel().made()));
            add(CommonRules.LOAD_REPLACES, going(one.after(), plays.anywhere().load()));
        }
    }

    /** The move that is tried is one that only the end forbids, where there is such a one. */
    private void addEndings(List<Transition> endings) {
        for (Transition one : endings) {
            Moment<?> unended = one.after();
            for (Transition.Decider ending : one.deciders(Moment.STATUS)) {
                unended = unended.without(ending.rule());
            }
            List<Action> moves = new ArrayList<>(unended.legalMoves());
            Collections.shuffle(moves, random);
            for (Action move : moves.subList(0, Math.min(moves.size(), 1))) {
                List<Action> game = watched(Plays.calls(one.after()));
                game.add(move);
                game.addAll(looks(List.of(Moment.ANSWER, Moment.STATUS)));
                add(CommonRules.OVER_REFUSES, game);
            }
        }
    }

    private void addUndos(List<Transition> legal, List<Transition> endings, List<Transition> refused) {
        Action undo = Action.of(Moment.UNDO);
        legal.forEach(one -> add(CommonRules.UNDOES, going(one.after(), undo)));
        endings.forEach(one -> add(CommonRules.UNDO_AFTER_END, going(one.after(), undo)));
        for (Transition one : Lists.spread(legal, FEW)) {
            Moment<?> later = plays.walk(one.after(), FEW / 2);
            int moves = Plays.course(later).size() - Plays.course(one.before()).size();
            add(
                    CommonRules.UNDO_REPEATS,
                    going(later, Collections.nCopies(moves, undo).toArray(Action[]::new)));
            later.tries().stream()
                    .filter(move -> !later.over() && !later.then(move).accepted())
                    .findFirst()
                    .ifPresent(move -> add(CommonRules.UNDOES, going(later, move, undo)));
        }
        Moment<?> far = plays.walk(anyLevel(), LONG_GAME);
        add(
                CommonRules.UNDO_REPEATS,
                going(far, Collections.nCopies(Plays.course(far).size(), undo).toArray(Action[]::new)));
        add(CommonRules.NOTHING_TO_UNDO, going(anyLevel(), undo));
        add(
                CommonRules.NOTHING_TO_UNDO,
                going(plays.walk(anyLevel(), 2), anyLevel().made(), undo));
        for (Transition one : Lists.spread(refused, FEW / 2)) {
            Action load = one.before().load();
            add(
                    CommonRules.NOTHING_TO_UNDO,
                    going(plays.loaded(load.text(0)), one.after().made(), undo));
            add(CommonRules.NOTHING_TO_UNDO, going(plays.walk(anyLevel(), 2), load, undo));
        }
    }

    private void addChoices(List<Transition> tried) {
        // A machine that names any move at all is most often wrong where few are legal.
        Map<Moment<?>, Long> legal = tried.stream()
                .filter(one -> one.after().accepted())
                .collect(Collectors.groupingBy(Transition::before, Collectors.counting()));
        Variety.among(tried.stream()
                        .filter(one -> one.after().accepted())
                        .sorted(Comparator.comparingLong(one -> legal.getOrDefault(one.before(), 0L)))
                        .limit(MOST_COMPARED / 4)
                        .toList())
                .stream()
                .map(Transition::before)
                .distinct()
                .limit(3 * FEW)
                .forEach(position -> add(CommonRules.CHOOSES_LEGALLY, going(position, Action.of(Moment.CHOOSE_MOVE))));
        Action solve = Action.of(Moment.SOLVE);
        for (Moment<?> end : solutions) {
            List<Moment<?>> course = Plays.course(end);
            add(MethodRules.SOLVES_LEVELS, List.of(course.get(0).made(), solve));
            if (course.size() > 2 && course.size() <= LONG_GAME) {
                // A solver starts from the position in hand, and not from the one that was set up.
                List<Action> game = new ArrayList<>(Plays.calls(course.get(course.size() - 2)));
                game.add(solve);
                add(MethodRules.SOLVES_SHORT, game);
            }
            // Random moves lead off the one solution, which a program could have learnt by heart.
            for (int left : List.of(1, 2 + random.nextInt(FEW / 2))) {
                Moment<?> onTheWay = course.get(Math.max(0, course.size() - 1 - left));
                Moment<?> off = plays.walk(onTheWay, left - 1 + random.nextInt(2 * left));
                Moment<?> near = plays.loaded(
                        (Solver.solve(off).isPresent() ? off : onTheWay).load().text(0));
                // A second search meets what the first has left behind.
                add(
                        MethodRules.SOLVES_SHORT,
                        left == 1 ? List.of(near.made(), solve, solve) : List.of(near.made(), solve));
                add(MethodRules.SOLVER_ONLY_LOOKS, going(near, solve));
            }
        }
    }
}

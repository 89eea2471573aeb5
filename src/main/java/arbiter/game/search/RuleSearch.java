package arbiter.game.search;

import static java.util.Objects.requireNonNull;

import arbiter.api.Move;
import arbiter.game.Example;
import arbiter.game.LegalMove;
import arbiter.game.Position;
import arbiter.game.Rules;
import arbiter.game.Topic;
import arbiter.game.rulebook.Point;
import arbiter.game.rulebook.Rulebook;
import arbiter.game.rulebook.Scene;
import arbiter.game.sample.SampleGames;
import arbiter.game.sample.Turn;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.function.Function;

/**
 * Searches for the situations of every rule. It starts from random play and the game's examples, keeps each scene that shows
 * a rule in a new way, and makes further scenes by changing those. The same seed gives the same situations.
 */
public final class RuleSearch {
    private static final int MOVES_OF_PLAY = 1500;
    private static final int MOVES_OF_PLAY_WITHOUT_EDITS = 9000;
    private static final int SCENES_FROM_PLAY = 120;
    private static final int OTHER_LAST_MOVES = 4;
    private static final int ROUNDS = 600;
    private static final int EDITS_OF_ONE_MOVE = 12;
    private static final int HEMMED_IN_BOARDS = 40;
    private static final int TRIES_FOR_A_MISSING_RULE = 300;
    private static final int LONGEST_LEAD = 6;
    private static final int LONGEST_PLAYED = 200;

    private final Rulebook book;
    private final Rules rules;
    private final Random random;
    private final List<Turn> turns;
    private final Habitat habitat;
    private final Edits edits;
    private final Sightings sightings = new Sightings();
    private final Survey survey;

    public RuleSearch(Rulebook book, long seed) {
        this.book = book;
        rules = book.rules();
        random = new Random(seed);
        turns = SampleGames.play(rules, seed, rules.places() ? MOVES_OF_PLAY_WITHOUT_EDITS : MOVES_OF_PLAY);
        habitat = new Habitat(rules, turns);
        edits = new Edits(rules, habitat, random);
        survey = new Survey(sightings, habitat, random, () -> true);
    }

    /**
     * Situations that start from a board file, as plain as they can be made.
     *
     * @param known what an earlier search found. This one then starts from those, and finds a few others
     */
    public List<Situation> loaded(List<Situation> known) {
        sightings.avoid(known);
        Sightings earlier = new Sightings();
        for (Situation one : known) {
            one.moves().forEach(move -> new Survey(earlier, habitat, random, () -> true).of(one.scene(), move, true));
            for (int i = 0; i < 2; i++) {
                vary(one.scene(), one.moves());
            }
        }
        sightings.putLast(earlier.sorts());
        for (Example example : rules.examples()) {
            along(example, true);
            if (habitat.allowsEdits() && !habitat.allowsFewerPieces()) {
                endOtherwise(example);
            }
        }
        survey.of(Scene.at(book, rules.opening()), List.of());
        for (Turn turn : telling()) {
            fromLoadable(turn).ifPresent(scene -> {
                if (isRare(turn)) {
                    survey.of(scene, turn.move(), true);
                } else {
                    survey.of(scene, List.of(turn.move()));
                }
            });
        }
        for (int i = 0; habitat.allowsFewerPieces() && known.isEmpty() && i < SCENES_FROM_PLAY; i++) {
            Position thin = edits.thinned(anyTurn().before());
            visit(thin, List.of(), List.of());
            if (i < HEMMED_IN_BOARDS) {
                hemIn(thin, i % 3 / 2);
            }
        }
        // Full boards take longer to look over, and play alone has shown most of what they hold.
        int rounds = ROUNDS / (habitat.allowsFewerPieces() ? 1 : 2) / (known.isEmpty() ? 1 : 6);
        for (int round = 0; round < rounds; round++) {
            Sighting seen = sightings.any(random);
            vary(seen.scene(), seen.moves());
            for (int i = 0; habitat.allowsFewerPieces() && i < EDITS_OF_ONE_MOVE; i++) {
                varyOneMove(sightings.any(random));
            }
        }
        seekMissing(known);
        return sightings.pick(known.isEmpty() ? 1 : 0.35, this::simplified);
    }

    /** Other last moves to an example's end, which edits of a full board seldom find. A fault in one kind of move would hide it. */
    private void endOtherwise(Example example) {
        Optional<Scene> end = Scene.at(book, example.start(), example.moves()).filter(Scene::over);
        for (int i = 0; end.isPresent() && i < OTHER_LAST_MOVES; i++) {
            edits.takenBack(end.get().position()).ifPresent(other -> along(other, true));
        }
    }

    private void hemIn(Position thin, int movesLeft) {
        if (habitat.loaded(thin).isPresent()) {
            edits.takenBack(edits.hemmedIn(thin, movesLeft))
                    .ifPresent(back -> visit(back.start(), List.of(), back.moves()));
        }
    }

    /** Goes on while a rule has not shown: near where it is known to, in hemmed-in positions, or near the rules of its topic. */
    private void seekMissing(List<Situation> known) {
        for (int i = 0; i < TRIES_FOR_A_MISSING_RULE; i++) {
            List<Situation> missing =
                    known.stream().filter(one -> !sightings.has(one.rule())).toList();
            if (!missing.isEmpty()) {
                Situation one = missing.get(random.nextInt(missing.size()));
                vary(one.scene(), one.moves());
            } else if (known.isEmpty()
                    && habitat.allowsFewerPieces()
                    && book.named().stream()
                            .anyMatch(rule -> rule.topic().equals(Topic.ENDING) && !sightings.has(rule))) {
                hemIn(edits.thinned(anyTurn().before()), 0);
            } else if (known.isEmpty()) {
                List<Sighting> near = sightings.besideMissing(book.named());
                if (!near.isEmpty()) {
                    Sighting one = near.get(random.nextInt(near.size()));
                    vary(one.scene(), one.moves());
                }
            }
        }
    }

    /** Situations that are reached by moves alone, for a program whose {@code load} does not work. */
    public List<Situation> played() {
        Position opening = rules.opening();
        for (Example example : rules.examples()) {
            if (example.start().equals(opening)) {
                along(example, false);
            }
        }

        IdentityHashMap<Turn, Scene> scenes = new IdentityHashMap<>();
        for (Turn turn : turns) {
            Turn earlier = turn.earlier();
            Scene scene = earlier == null
                    ? Scene.at(book, opening)
                    : requireNonNull(scenes.get(earlier)).then(earlier.move());
            scenes.put(turn, scene);
            int length = scene.moves().size();
            if (isRare(turn) && !scene.over() && length < 2 * LONGEST_PLAYED) {
                survey.of(scene, turn.move(), true);
            } else if (length < LONGEST_PLAYED && random.nextInt(turns.size()) < 2 * SCENES_FROM_PLAY) {
                survey.of(scene, List.of(turn.move()));
            }
        }
        for (int round = 0; round < ROUNDS / 4; round++) {
            Sighting seen = sightings.any(random);
            goOn(seen.scene(), seen.moves(), LONGEST_PLAYED);
        }
        return sightings.pick(habitat.allowsEdits() ? 0.5 : 1, (sighting, sorts) -> sighting);
    }

    private Turn anyTurn() {
        return turns.get(random.nextInt(turns.size()));
    }

    private static boolean isRare(Turn turn) {
        return turn.ends() || turn.after().turn() == turn.before().turn();
    }

    /** The turns that end a game or keep the move, and some others. */
    private List<Turn> telling() {
        List<Turn> chosen = new ArrayList<>();
        for (boolean ends : List.of(true, false)) {
            turns.stream()
                    .filter(turn -> isRare(turn) && turn.ends() == ends)
                    .limit(2 * SCENES_FROM_PLAY)
                    .forEach(chosen::add);
        }
        turns.stream()
                .filter(Turn::ends)
                .map(Turn::earlier)
                .filter(Objects::nonNull)
                .limit(SCENES_FROM_PLAY / 4)
                .forEach(chosen::add);
        for (int i = 0; i < (habitat.allowsFewerPieces() ? SCENES_FROM_PLAY / 6 : 3 * SCENES_FROM_PLAY); i++) {
            chosen.add(anyTurn());
        }
        return chosen;
    }

    /** What a board cannot show is reached by playing on from the last position that it can. */
    private Optional<Scene> fromLoadable(Turn turn) {
        List<Move> lead = new ArrayList<>();
        Turn first = turn;
        while (first.earlier() != null && habitat.loadedWhole(first.before()).isEmpty()) {
            first = first.earlier();
            lead.add(0, first.move());
        }
        return Scene.at(
                book,
                first.earlier() == null
                        ? first.before()
                        : habitat.loaded(first.before()).orElseThrow(),
                lead);
    }

    /** An example that a house rule has made illegal is followed as far as it goes. */
    private void along(Example example, boolean loads) {
        if (loads
                && !example.start().equals(rules.opening())
                && habitat.loaded(example.start()).isEmpty()) {
            return;
        }
        Scene scene = Scene.at(book, example.start());
        for (Move move : example.moves()) {
            if (!scene.allows(move)) {
                return;
            }
            if (scene.moves().size() + LONGEST_LEAD < example.moves().size()) {
                survey.of(scene, move, false);
            } else {
                survey.of(scene, List.of(move));
            }
            scene = scene.then(move);
        }
        if (!scene.over()) {
            survey.of(scene, List.of());
            for (LegalMove legal : scene.legal()) {
                survey.of(scene, legal.move(), false);
            }
        }
    }

    private void visit(Position start, List<Move> lead, List<Move> meant) {
        if (habitat.holds(start)) {
            habitat.loaded(start)
                    .flatMap(read -> Scene.at(book, read, lead))
                    .ifPresent(scene -> survey.of(
                            scene, meant.stream().filter(scene::allows).toList()));
        }
    }

    private void vary(Scene scene, List<Move> moves) {
        if (!habitat.allowsEdits() || random.nextInt(5) == 0) {
            goOn(scene, moves, LONGEST_LEAD);
            return;
        }
        List<Move> meant = moves.stream().limit(1).toList();
        List<Integer> near = meant.isEmpty() ? List.of() : edits.cells(meant.get(0));
        Position start = scene.start();
        boolean dense = start.count(Position.EMPTY) < rules.board().size() - 8;
        start = dense && random.nextBoolean() ? edits.thinned(start) : start;
        for (int left = 1 + random.nextInt(2); left > 0; left--) {
            start = edits.any(start, near);
        }
        visit(
                start,
                random.nextInt(4) > 0 && Scene.at(book, start, scene.moves()).isPresent() ? scene.moves() : List.of(),
                meant);
    }

    /** The same move on a changed board, which is many times quicker to look at than a whole scene. */
    private void varyOneMove(Sighting seen) {
        if (seen.moves().size() != 1 || seen.scene().moves().size() > LONGEST_LEAD) {
            return;
        }
        Move move = seen.moves().get(0);
        Position start = edits.about(seen.scene().start(), edits.cells(move));
        Survey cautious = new Survey(
                sightings, habitat, random, () -> habitat.loaded(start).equals(Optional.of(start)));
        if (!start.equals(seen.scene().start()) && habitat.holds(start)) {
            Scene.at(book, start, seen.scene().moves())
                    .filter(scene -> !scene.over()
                            && (scene.allows(move) || !scene.deciding(move).isEmpty()))
                    .ifPresent(scene -> cautious.of(scene, move, seen.aspect() != Point.Aspect.ANSWER));
        }
    }

    /** Plays a move or two further, mostly the one that was seen. */
    private void goOn(Scene from, List<Move> moves, int longest) {
        Scene scene = from;
        for (int left = 1 + random.nextInt(2); left > 0 && !scene.legal().isEmpty(); left--) {
            List<Move> meant = moves.stream().filter(scene::allows).toList();
            scene = scene.then(
                    meant.isEmpty() || random.nextInt(3) == 0
                            ? scene.legal()
                                    .get(random.nextInt(scene.legal().size()))
                                    .move()
                            : meant.get(0));
        }
        if (scene.moves().size() <= longest) {
            survey.of(scene, List.of());
        }
    }

    /** Starts as late as may be, and then takes away each piece that is not needed. */
    private Sighting simplified(Sighting seen, Set<Sorts.Sort> needed) {
        Function<Optional<Scene>, Optional<Sighting>> same = scene -> scene.filter(any -> !any.over())
                .flatMap(seen::in)
                .filter(other ->
                        other.cost() <= seen.cost() && other.sorts().containsAll(needed) && !sightings.avoids(other));
        Sighting best = seen;
        List<Move> lead = seen.scene().moves();
        Scene later = seen.scene();
        for (int kept = 0; kept < Math.min(lead.size(), LONGEST_LEAD); kept++) {
            List<Move> rest = lead.subList(lead.size() - kept, lead.size());
            Optional<Sighting> shorter =
                    same.apply(habitat.loadedWhole(later.position()).flatMap(start -> Scene.at(book, start, rest)));
            if (shorter.isPresent()) {
                best = shorter.get();
                break;
            }
            later = later.earlier().orElseThrow();
        }
        // The opening needs no load, which is worth more than a clear board.
        for (int cell = 0;
                habitat.allowsFewerPieces()
                        && cell < rules.board().size()
                        && !best.scene().start().equals(rules.opening());
                cell++) {
            Position start = best.scene().start();
            List<Move> moves = best.scene().moves();
            if (!start.isEmpty(cell)) {
                best = same.apply(habitat.loaded(start.with(cell, Position.EMPTY))
                                .flatMap(read -> Scene.at(book, read, moves)))
                        .orElse(best);
            }
        }
        return best;
    }
}

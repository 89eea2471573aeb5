package arbiter.assignment.generate;

import arbiter.api.Move;
import arbiter.assignment.Plan;
import arbiter.game.Colour;
import arbiter.game.LegalMove;
import arbiter.game.PieceKind;
import arbiter.game.Position;
import arbiter.game.Referee;
import arbiter.game.Rules;
import arbiter.game.Side;
import arbiter.game.Topic;
import arbiter.sandbox.protocol.Call;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Makes cases out of random play. A stored seed must keep its cases, so the order of the draws may not change. */
public final class RandomCases {
    public enum Recipe {
        POSITIONS,
        GAMES,
        MOVE_FILES,
        LOADS,
        SAVES,
        TARGETS,
        CHECKS,
        UNDOS,
        CHOICES,
        KINDS,
        PASSES,
        ENDINGS;

        /** As a rubric names it. */
        public String word() {
            return name().toLowerCase(Locale.ROOT).replace('_', '-');
        }

        public static Recipe named(String word) {
            return valueOf(word.toUpperCase(Locale.ROOT).replace('-', '_'));
        }
    }

    private final Rules rules;
    private final Referee referee;
    private final Random random;
    private final RandomPlay play;
    private final NearMisses nearMisses;
    private final Set<String> kindsTried = new HashSet<>();
    private int made;

    public RandomCases(Rules rules, long seed) {
        this.rules = rules;
        referee = new Referee(rules);
        random = new Random(seed);
        play = new RandomPlay(rules, random);
        nearMisses = new NearMisses(rules, random);
    }

    /** Successive cases take turns among the pieces and the sides. Gives nothing if play never comes to such a position. */
    public Optional<Draft> next(Recipe recipe, int plies) {
        List<PieceKind> kinds = rules.pieces().kinds();
        PieceKind piece = kinds.get(made % kinds.size());
        Side side = Side.values()[(made % kinds.size() + made / kinds.size()) % 2];
        made++;
        return switch (recipe) {
            case POSITIONS -> withMobile(piece, side).map(position -> position(position, piece));
            case TARGETS -> withMobile(piece, side).map(position -> targets(position, piece));
            case GAMES -> Optional.of(game(plies));
            case MOVE_FILES -> Optional.of(moveFile(plies));
            case LOADS ->
                at(side).map(position ->
                        onBoard("A random position is loaded", Topic.BOARD_FILE, position, Approach.asks(Call.STATUS)));
            case SAVES ->
                at(side).map(position ->
                        onBoard("A random position is saved", Topic.SAVE, position, Approach.asks(Call.SAVE)));
            case CHOICES ->
                at(side).map(position -> onBoard(
                        "The machine picks a legal move",
                        Topic.MACHINE,
                        position,
                        Approach.asks(Call.CHOOSE_MOVE, Call.STATUS)));
            case CHECKS -> checks(side);
            case UNDOS -> at(side).map(this::undos);
            case KINDS ->
                ofAnotherKind(side).or(() -> {
                    kindsTried.clear();
                    return ofAnotherKind(side);
                });
            case PASSES ->
                leadingTo(
                        side,
                        next -> rules.status(next) == rules.pieces().toMove(side),
                        "The same side moves again",
                        Topic.TURN);
            case ENDINGS ->
                leadingTo(side, next -> !Colour.isToMove(rules.status(next)), "A random game ends", Topic.ENDING);
        };
    }

    private Optional<Position> at(Side side) {
        return play.find(position -> position.turn() == side);
    }

    private Optional<Position> withMobile(PieceKind piece, Side side) {
        return play.find(
                position -> position.turn() == side && !movesOf(position, piece).isEmpty());
    }

    /** A placement counts as a move of the piece that it puts down. */
    private List<Move> movesOf(Position position, PieceKind piece) {
        return rules.moves(position).stream()
                .map(LegalMove::move)
                .filter(move -> piece.is(
                        position.at(move.from()) != Position.EMPTY
                                ? position.at(move.from())
                                : rules.after(position, move).at(move.to())))
                .collect(Collectors.toCollection(ArrayList::new));
    }

    private Draft position(Position position, PieceKind piece) {
        List<Move> legal = movesOf(position, piece);
        Collections.shuffle(legal, random);
        Stream<Move> capture = legal.stream()
                .filter(move -> position.at(move.to()) != Position.EMPTY)
                .limit(1);
        return new Draft(
                "A " + rules.pieces().colour(position.turn()).word() + " " + piece.name() + " in a random position",
                new Topic(piece.name()),
                Plan.of(Optional.of(rules.files().write(position)), List.of())
                        .trying(
                                Stream.concat(capture, legal.stream())
                                        .distinct()
                                        .limit(2)
                                        .toList(),
                                nearMisses.of(position, legal.get(0), 6)));
    }

    private Draft targets(Position position, PieceKind piece) {
        List<Move> legal = movesOf(position, piece);
        // Where pieces are placed, the squares that take none are asked about too.
        Stream<Move> idle = rules.places() ? nearMisses.of(position, legal.get(0), 4).stream() : Stream.empty();
        return onBoard(
                "The targets of a " + piece.name() + " in a random position",
                Topic.TARGETS,
                position,
                Stream.concat(legal.stream(), idle)
                        .map(Move::from)
                        .distinct()
                        .map(from -> new Plan.Ask(new Call.Targets(from)))
                        .toList());
    }

    /** One position in check and one not, so that a constant answer earns nothing. */
    private Optional<Draft> checks(Side side) {
        return play.find(position ->
                        position.turn() == side && rules.checked(position).isPresent())
                .flatMap(attacked -> play.find(position -> position.turn() == side
                                && rules.checked(position).isEmpty())
                        .map(safe -> onBoard(
                                "Check is told from safety in random positions",
                                Topic.CHECK,
                                attacked,
                                Approach.asks(
                                        Call.IN_CHECK,
                                        new Call.Load(rules.files().write(safe)),
                                        Call.IN_CHECK))));
    }

    private Draft undos(Position start) {
        List<Plan.Ask> steps = new ArrayList<>();
        walk(start, 4, (position, move) -> steps.add(Plan.Ask.accepted(move)));
        steps.addAll(Collections.nCopies(steps.size(), new Plan.Ask(Call.UNDO)));
        steps.add(new Plan.Ask(Call.STATUS));
        return onBoard("Random moves are taken back", Topic.UNDO, start, steps);
    }

    /** A move whose label no case of this round has had. */
    private Optional<Draft> ofAnotherKind(Side side) {
        return play.findMove(side, (position, legal) -> !legal.kind().isEmpty() && !kindsTried.contains(legal.kind()))
                .map(found -> {
                    kindsTried.add(found.move().kind());
                    return oneMove("A random move: " + found.move().kind(), Topic.NONE, found);
                });
    }

    private Optional<Draft> leadingTo(Side side, Predicate<Position> wanted, String title, Topic topic) {
        return play.findMove(side, (position, legal) -> wanted.test(rules.after(position, legal.move())))
                .map(found -> oneMove(title, topic, found));
    }

    private Draft oneMove(String title, Topic topic, RandomPlay.Found found) {
        return onBoard(
                title,
                topic,
                found.position(),
                List.of(Plan.Ask.accepted(found.move().move()), new Plan.Ask(Call.STATUS)));
    }

    private Draft game(int plies) {
        List<Plan.Ask> steps = new ArrayList<>();
        walk(rules.opening(), plies, (position, move) -> {
            mistake(position, move).ifPresent(wrong -> steps.add(new Plan.Ask(new Call.MakeMove(wrong))));
            steps.addAll(List.of(Plan.Ask.accepted(move), new Plan.Ask(Call.STATUS)));
        });
        return new Draft("A random game, move by move", Topic.GAME, Plan.of(Optional.empty(), steps));
    }

    private Draft moveFile(int plies) {
        List<String> lines = new ArrayList<>();
        walk(
                rules.opening(),
                plies,
                (position, move) -> Stream.concat(mistake(position, move).stream(), Stream.of(move))
                        .forEach(step -> lines.add(rules.files().step(step, position.turn()))));
        return new Draft(
                "A random move file",
                Topic.MOVE_FILE,
                Plan.of(
                        Optional.empty(),
                        Approach.asks(new Call.Play(rules.files().moveFile(lines)), Call.STATUS)));
    }

    private Optional<Move> mistake(Position position, Move instead) {
        return random.nextInt(3) > 0
                ? Optional.empty()
                : nearMisses.of(position, instead, 2).stream().findFirst();
    }

    private void walk(Position start, int plies, BiConsumer<Position, Move> visitor) {
        List<Position> history = new ArrayList<>(List.of(start));
        for (List<Move> legal = referee.legalMoves(history);
                history.size() <= plies && !legal.isEmpty();
                legal = referee.legalMoves(history)) {
            Position now = history.get(history.size() - 1);
            Move move = play.pick(now, legal);
            visitor.accept(now, move);
            history.add(rules.after(now, move));
        }
    }

    private Draft onBoard(String title, Topic topic, Position position, List<Plan.Ask> steps) {
        return new Draft(title, topic, Plan.of(Optional.of(rules.files().write(position)), steps));
    }
}

package arbiter.game.model;

import arbiter.adapter.Action;
import arbiter.api.InvalidBoardException;
import arbiter.api.Move;
import arbiter.api.Square;
import arbiter.api.Status;
import arbiter.game.Board;
import arbiter.game.Colour;
import arbiter.game.LegalMove;
import arbiter.game.Position;
import arbiter.game.Rule;
import arbiter.game.Rules;
import arbiter.game.Side;
import arbiter.game.mistakes.KnownGame;
import arbiter.game.rulebook.Rulebook;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.stream.Stream;

/**
 * A board game as a model, for a course that keeps an interface of its own. Its one action is {@code move}, with a move as a
 * move of {@code Game} is written, and {@code load} takes a board file.
 */
public final class RulesModel implements Model<List<Position>> {
    private static final int LONGEST_SAMPLE = 120;
    private static final int WILD_TRIES = 6;
    private static final Rule MOVES = Rule.of("moves", "moves", 4, "A side makes just the moves that the rules allow.");

    private final Rules rules;
    private final List<Rule> named;

    public RulesModel(KnownGame game) {
        rules = game.rules();
        named = game.namedRules();
    }

    @Override
    public String name() {
        return rules.name();
    }

    @Override
    public int players() {
        return 2;
    }

    @Override
    public List<Rule> rules() {
        return Stream.concat(Stream.of(MOVES), named.stream()).toList();
    }

    @Override
    public List<Position> start(int level, Chance chance) {
        return List.of(rules.opening());
    }

    @Override
    public List<Position> read(String text) {
        try {
            return List.of(rules.files().read(text));
        } catch (InvalidBoardException refused) {
            throw new IllegalArgumentException(refused.getMessage(), refused);
        }
    }

    @Override
    public String write(List<Position> history) {
        return rules.files().write(last(history));
    }

    private static Position last(List<Position> history) {
        return history.get(history.size() - 1);
    }

    @Override
    public List<Action> moves(List<Position> history) {
        return actions(last(history)).toList();
    }

    private Stream<Action> actions(Position position) {
        return rules.moves(position).stream().map(legal -> action(legal.move()));
    }

    private static Action action(Move move) {
        return Action.of("move", move.equals(Move.place(move.to())) ? move.to() : move);
    }

    /** Those that one rule alone forbids, and a few between any two squares. */
    @Override
    public List<Action> tries(List<Position> history) {
        Position position = last(history);
        Set<Action> tries = new LinkedHashSet<>();
        named.forEach(rule -> actions(position.switching(rule)).forEach(tries::add));
        Random random = new Random(position.letters().hashCode());
        for (int i = 0; i < WILD_TRIES; i++) {
            Square to = rules.board().square(random.nextInt(rules.board().size()));
            Square from = rules.board().square(random.nextInt(rules.board().size()));
            tries.add(action(new Move(rules.places() ? to : from, to)));
        }
        moves(history).forEach(tries::remove);
        return List.copyOf(tries);
    }

    private List<Position> switched(List<Position> history, Switches switches) {
        List<Position> changed = new ArrayList<>(history);
        for (Rule rule : named) {
            if (!switches.on(rule)) {
                changed.replaceAll(position -> position.switching(rule));
            }
        }
        return changed;
    }

    @Override
    public Optional<List<Position>> after(List<Position> history, Action action, Switches switches, Chance chance) {
        List<Position> longer = switched(history, switches);
        Move move = Move.parse(action.text(0));
        if (!switches.on(MOVES) || rules.refusal(last(longer), move).isPresent()) {
            return Optional.empty();
        }
        longer.add(rules.after(last(longer), move));
        return Optional.of(longer);
    }

    /** A rank is a row, the highest first. */
    @Override
    public Grid board(List<Position> history) {
        Board board = rules.board();
        StringBuilder letters = new StringBuilder();
        for (int y = board.height() - 1; y >= 0; y--) {
            for (int x = 0; x < board.width(); x++) {
                letters.append(board.at(x, y) == Board.OFF ? '-' : last(history).at(board.at(x, y)));
            }
        }
        return Grid.ofLetters(board.width(), letters.toString());
    }

    @Override
    public Progress progress(List<Position> history, Switches switches) {
        Status status = rules.status(switched(history, switches));
        if (Colour.isToMove(status) || status == Status.DRAW) {
            return status == Status.DRAW ? Progress.DRAWN : Progress.PLAYING;
        }
        return status == rules.pieces().win(Side.FIRST) ? Progress.WON : Progress.LOST;
    }

    @Override
    public String status(List<Position> history, Switches switches) {
        Status status = rules.status(switched(history, switches));
        return Colour.isToMove(status) ? Progress.PLAYING.name() : status.name();
    }

    @Override
    public int player(List<Position> history) {
        return last(history).turn().ordinal();
    }

    @Override
    public String turn(List<Position> history) {
        return rules.pieces().colour(last(history).turn()).name();
    }

    @Override
    public List<String> examples() {
        return rules.examples().stream()
                .map(example -> rules.files().write(example.start()))
                .toList();
    }

    /** Random play, from which pieces are then taken at random. */
    @Override
    public Optional<List<Position>> sample(Random random) {
        Position position = rules.opening();
        for (int left = random.nextInt(LONGEST_SAMPLE); left > 0 && rules.plausible(position); left--) {
            List<LegalMove> legal = rules.moves(position);
            Position next = rules.after(
                    position, legal.get(random.nextInt(legal.size())).move());
            position = rules.plausible(next) ? next : position;
        }
        for (int left = rules.places() ? 0 : random.nextInt(3 * rules.board().size()); left > 0; left--) {
            Position lighter = position.with(random.nextInt(rules.board().size()), Position.EMPTY);
            position = rules.plausible(lighter) ? lighter : position;
        }
        return Rulebook.reloaded(rules, position).map(List::of);
    }

    @Override
    public Optional<Action> move(List<Position> history, Gesture gesture) {
        Board board = rules.board();
        int from = board.at(gesture.column(), board.height() - 1 - gesture.row());
        int to = from == Board.OFF ? from : board.step(from, gesture.right(), -gesture.down());
        return rules.moves(last(history)).stream()
                .map(LegalMove::move)
                .filter(move -> to != Board.OFF
                        && move.from().equals(board.square(from))
                        && move.to().equals(board.square(to)))
                .findFirst()
                .map(RulesModel::action);
    }
}

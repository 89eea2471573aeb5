package arbiter.assignment.generate;

import arbiter.api.Move;
import arbiter.api.MoveError;
import arbiter.api.Square;
import arbiter.api.Status;
import arbiter.assignment.Expectation;
import arbiter.assignment.Plan;
import arbiter.game.Board;
import arbiter.game.LegalMove;
import arbiter.game.Position;
import arbiter.game.Rules;
import arbiter.game.sample.SampleGames;
import arbiter.game.sample.Turn;
import arbiter.game.sample.VariedMoves;
import arbiter.sandbox.protocol.Call;
import arbiter.sandbox.protocol.Reply;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Makes all the cases of a topic from the rules alone. A stored seed must keep its cases, so what is picked may not change. */
public final class DerivedCases {
    private static final int MOST_ENDINGS = 48;
    private static final int MOST_OF_A_SORT = 8;

    private final Rules rules;
    private final Approach approach;
    private final List<Turn> inOrder;
    private final List<Turn> turns;
    private final DerivedFileCases files;
    private @Nullable List<VariedMoves.Choice> choices;

    /** @param moves how much random play to draw on */
    public DerivedCases(Rules rules, long seed, int moves) {
        this.rules = rules;
        approach = new Approach(rules);
        inOrder = SampleGames.play(rules, seed, moves);
        turns = new ArrayList<>(inOrder);
        Collections.shuffle(turns, new Random(seed));
        files = new DerivedFileCases(rules, turns);
    }

    public List<Turn> turns() {
        return turns;
    }

    /** None for a topic that the game does not have. */
    public List<Draft> of(String topic) {
        return switch (topic) {
            case "setup" -> opening();
            case "first-turn" ->
                List.of(new Draft(
                        "The first turn and status", topic, Plan.of(Optional.empty(), Approach.asks(Call.STATUS))));
            case "new-game" -> restarts();
            case "board-file" -> files.loading();
            case "bad-board" -> files.refusing();
            case "save" -> files.saving();
            case "move-file" -> files.moveFiles();
            case "turn" -> turnsAndErrors();
            case "ending" -> endings();
            case "targets" ->
                approach.both(
                        "The targets of every square",
                        topic,
                        Approach.onePer(turns.stream(), MOST_OF_A_SORT, this::sort),
                        this::targets);
            case "in-check" ->
                approach.both(
                        "Check is told from safety in random positions",
                        topic,
                        Approach.onePer(
                                turns.stream(),
                                4,
                                turn -> List.of(
                                        turn.before().turn(),
                                        rules.checked(turn.before()).isPresent())),
                        turn -> Approach.asks(Call.IN_CHECK));
            case "undo" -> undos();
            case "machine" ->
                approach.both(
                        "The machine picks a legal move",
                        topic,
                        Approach.onePer(turns.stream(), 4, this::sort),
                        turn -> Approach.asks(Call.CHOOSE_MOVE, Call.STATUS));
            default -> ofPiece(topic);
        };
    }

    private Object sort(Turn turn) {
        return List.of(turn.before().turn(), turn.played().kind(), turn.status());
    }

    private List<Draft> opening() {
        Position opening = rules.opening();
        return Stream.concat(
                        Stream.of(new Draft(
                                "The whole opening position",
                                "setup",
                                Plan.of(Optional.empty(), Approach.asks(Call.BOARD)))),
                        rules.pieces().kinds().stream()
                                .filter(kind -> opening.letters().chars().anyMatch(letter -> kind.is((char) letter)))
                                .map(kind -> new Draft(
                                        "The " + kind.name() + " in the opening position",
                                        "setup",
                                        Plan.of(
                                                Optional.empty(),
                                                rules.board().squares().stream()
                                                        .filter(square -> kind.is(opening.at(square)))
                                                        .map(square -> new Plan.Ask(
                                                                new Call.PieceAt(square),
                                                                new Expectation.Exactly(new Reply.Letters(
                                                                        String.valueOf(opening.at(square))))))
                                                        .toList()))))
                .toList();
    }

    private List<Draft> restarts() {
        return inOrder.stream()
                .limit(3)
                .map(turn -> new Draft(
                        "A second newGame() restores the pieces and the turn",
                        "new-game",
                        approach.byPlaying(turn, Approach.making(turn, Call.NEW_GAME, Call.STATUS))))
                .toList();
    }

    private synchronized List<VariedMoves.Choice> choices() {
        if (choices == null) {
            choices = VariedMoves.of(rules, inOrder, 1);
        }
        return choices;
    }

    /** One rule for each label of the piece's moves, and one for its near misses. */
    private List<Draft> ofPiece(String piece) {
        Map<String, List<VariedMoves.Choice>> byRule = choices().stream()
                .filter(choice -> choice.piece().name().equals(piece))
                .collect(Collectors.groupingBy(
                        choice -> choice.legal()
                                .map(legal -> legal.kind().isEmpty()
                                        ? "The moves of the " + piece
                                        : "The " + piece + ": " + legal.kind())
                                .orElse("Near misses of the " + piece),
                        TreeMap::new,
                        Collectors.toList()));
        List<Draft> drafts = new ArrayList<>();
        byRule.forEach((title, group) -> {
            Map<Position, List<VariedMoves.Choice>> byBoard = group.stream()
                    .collect(Collectors.groupingBy(
                            choice -> choice.turn().before(), LinkedHashMap::new, Collectors.toList()));
            Function<List<VariedMoves.Choice>, Turn> at = tries -> tries.get(0).turn();
            List<VariedMoves.Choice> earliest = Collections.min(
                    byBoard.values(),
                    Comparator.comparingInt(tries -> at.apply(tries).path().size()));
            drafts.add(new Draft(
                    title, piece, trying(approach.byPlaying(at.apply(earliest), List.of()), earliest.subList(0, 1))));
            byBoard.values()
                    .forEach(tries -> drafts.add(
                            new Draft(title, piece, trying(approach.byLoading(at.apply(tries), List.of()), tries))));
        });
        return drafts;
    }

    private static Plan trying(Plan plan, List<VariedMoves.Choice> tries) {
        List<Move> moves = tries.stream().map(VariedMoves.Choice::move).toList();
        return tries.get(0).legal().isPresent() ? plan.trying(moves, List.of()) : plan.trying(List.of(), moves);
    }

    private List<Draft> turnsAndErrors() {
        List<Draft> drafts = new ArrayList<>();
        for (boolean again : List.of(false, true)) {
            drafts.addAll(approach.both(
                    again ? "The same side moves again" : "The turn passes after a move",
                    "turn",
                    Approach.onePer(
                            turns.stream()
                                    .filter(turn -> !turn.ends()
                                            && (turn.after().turn()
                                                            == turn.before().turn())
                                                    == again),
                            MOST_OF_A_SORT,
                            this::sort),
                    turn -> Approach.making(turn, Call.STATUS)));
        }
        List<Turn> some = Stream.concat(
                        Stream.of(inOrder.get(0)),
                        Approach.onePer(
                                turns.stream().filter(turn -> turn.earlier() != null),
                                2,
                                turn -> turn.before().turn())
                                .stream())
                .toList();
        Map.of(
                        MoveError.POSITION_OUT_OF_RANGE,
                        "A square off the board is refused",
                        MoveError.INVALID_FROM_POSITION,
                        "Only the mover's own pieces move",
                        MoveError.INVALID_TO_POSITION,
                        "A square that is taken is refused",
                        MoveError.INVALID_MOVE_PATTERN,
                        "A move against the pattern is refused by name")
                .entrySet()
                .stream()
                .sorted(Map.Entry.comparingByKey())
                .forEach(error -> drafts.addAll(approach.both(
                        error.getValue(),
                        "turn",
                        some.stream()
                                .filter(turn -> !refusals(turn, error.getKey()).isEmpty())
                                .toList(),
                        turn -> refusals(turn, error.getKey()))));
        drafts.addAll(approach.both(
                "A refused move leaves the turn",
                "turn",
                some,
                turn -> Stream.of(MoveError.values())
                        .flatMap(error -> refusals(turn, error).stream().limit(1))
                        .flatMap(ask -> Approach.asks(ask.call(), Call.STATUS).stream())
                        .toList()));
        some.stream()
                .filter(turn -> !rules.places()
                        && rules.refusal(turn.before(), staying(turn)).isPresent())
                .limit(2)
                .forEach(turn -> drafts.add(new Draft(
                        "A piece cannot stay where it is",
                        "turn",
                        approach.byPlaying(turn, List.of()).trying(List.of(), List.of(staying(turn))))));
        return drafts;
    }

    private static Move staying(Turn turn) {
        return new Move(turn.move().from(), turn.move().from());
    }

    /** Moves that are wrong in one way only, so that the error's name is beyond dispute. */
    private List<Plan.Ask> refusals(Turn turn, MoveError error) {
        Position position = turn.before();
        Move own = turn.move();
        boolean placement = own.from().equals(own.to());
        Board board = rules.board();
        Function<Square, Move> to = square -> placement ? Move.place(square) : new Move(own.from(), square);
        List<Square> outside = List.of(
                new Square((char) ('a' - 1), own.to().rank()),
                new Square((char) ('a' + board.width()), own.to().rank()),
                new Square(own.to().file(), 0),
                new Square(own.to().file(), board.height() + 1));
        Stream<Move> candidates = switch (error) {
            case POSITION_OUT_OF_RANGE ->
                Stream.concat(
                        outside.stream().map(to),
                        outside.stream().filter(any -> !placement).map(square -> new Move(square, own.to())));
            case INVALID_FROM_POSITION ->
                placement
                        ? Stream.empty()
                        : Stream.concat(
                                rules.moves(position.with(position.turn().other())).stream()
                                        .map(LegalMove::move)
                                        .filter(move -> position.at(move.to()) == Position.EMPTY)
                                        .limit(2),
                                board.squares().stream()
                                        .filter(square ->
                                                position.at(square) == Position.EMPTY && !square.equals(own.to()))
                                        .limit(1)
                                        .map(square -> new Move(square, own.to())));
            case INVALID_TO_POSITION ->
                board.squares().stream()
                        .filter(square -> placement || !square.equals(own.from()))
                        .map(to);
            case INVALID_MOVE_PATTERN ->
                board.squares().stream()
                        .filter(square -> position.at(square) == Position.EMPTY)
                        .map(to);
            default -> Stream.empty();
        };
        return candidates
                .filter(move -> rules.refusal(position, move).equals(Optional.of(error)))
                .limit(error == MoveError.INVALID_MOVE_PATTERN ? 2 : 8)
                .map(move -> new Plan.Ask(
                        new Call.MakeMove(move), new Expectation.Refusal(List.of(error), Reply.Refused.NO_LINE)))
                .toList();
    }

    private List<Draft> endings() {
        List<Draft> drafts = new ArrayList<>();
        List<Turn> last = turns.stream().filter(Turn::ends).toList();
        for (boolean draw : List.of(false, true)) {
            drafts.addAll(approach.both(
                    draw ? "A game is drawn" : "A game is won",
                    "ending",
                    Approach.onePer(
                            last.stream().filter(turn -> (turn.status() == Status.DRAW) == draw),
                            draw ? 4 : MOST_ENDINGS,
                            turn -> List.of(
                                    sort(turn), turn.move().to(), turn.before().count(Position.EMPTY) == 1)),
                    turn -> Approach.making(turn, Call.STATUS)));
        }
        drafts.addAll(approach.both(
                "No move is made after the end",
                "ending",
                Approach.onePer(
                        last.stream(),
                        MOST_OF_A_SORT,
                        turn -> List.of(
                                sort(turn),
                                turn.move().from().file() == turn.move().to().file())),
                turn -> Approach.making(
                        turn,
                        Stream.concat(
                                        Stream.concat(rules.moves(turn.after()).stream(), turn.choices().stream())
                                                .limit(2)
                                                .map(legal -> new Call.MakeMove(legal.move())),
                                        Stream.of(Call.STATUS))
                                .toArray(Call[]::new))));
        /* The move before the end is where a program most often ends a game too soon. */
        drafts.addAll(approach.both(
                "A game that is nearly over goes on",
                "ending",
                last.stream()
                        .flatMap(turn -> Stream.ofNullable(turn.earlier()))
                        .limit(2 * MOST_OF_A_SORT)
                        .toList(),
                turn -> Approach.making(turn, Call.STATUS)));
        return drafts;
    }

    private List<Plan.Ask> targets(Turn turn) {
        return rules.board().squares().stream()
                .filter(square -> rules.places()
                        || turn.before().at(square) != Position.EMPTY
                        || square.equals(turn.move().to()))
                .map(square -> new Plan.Ask(new Call.Targets(square)))
                .toList();
    }

    private List<Draft> undos() {
        return Stream.of(
                        List.of(new Draft(
                                "There is nothing to take back in a new game",
                                "undo",
                                approach.byPlaying(
                                        inOrder.get(0), Approach.making(inOrder.get(0), Call.NEW_GAME, Call.UNDO)))),
                        approach.both(
                                "A move is taken back",
                                "undo",
                                Approach.onePer(turns.stream(), 2 * MOST_OF_A_SORT, this::sort),
                                turn -> Approach.making(turn, Call.UNDO, Call.STATUS)),
                        inOrder.stream()
                                .limit(4)
                                .skip(2)
                                .map(turn -> new Draft(
                                        "Random moves are taken back",
                                        "undo",
                                        approach.byPlaying(
                                                turn,
                                                Approach.making(
                                                        turn,
                                                        Collections.nCopies(
                                                                        turn.path()
                                                                                        .size()
                                                                                + 2,
                                                                        Call.UNDO)
                                                                .toArray(Call[]::new)))))
                                .toList())
                .flatMap(List::stream)
                .toList();
    }
}

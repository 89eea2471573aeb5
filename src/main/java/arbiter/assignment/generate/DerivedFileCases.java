package arbiter.assignment.generate;

import static java.util.stream.Collectors.joining;

import arbiter.api.BoardError;
import arbiter.api.InvalidBoardException;
import arbiter.api.Move;
import arbiter.api.Square;
import arbiter.assignment.Expectation;
import arbiter.assignment.Plan;
import arbiter.game.Board;
import arbiter.game.Colour;
import arbiter.game.LegalMove;
import arbiter.game.PieceKind;
import arbiter.game.Position;
import arbiter.game.Rules;
import arbiter.game.Side;
import arbiter.game.sample.Turn;
import arbiter.sandbox.protocol.Call;
import arbiter.sandbox.protocol.Reply;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;

/** Cases about board and move files, made from random play. */
record DerivedFileCases(Rules rules, List<Turn> turns) {
    private List<Turn> loadable(int eachSide) {
        return Stream.of(Side.values())
                .flatMap(side -> turns.stream()
                        .filter(turn -> turn.before().turn() == side
                                && turn.earlier() != null
                                && rules.plausible(turn.before()))
                        .limit(eachSide))
                .toList();
    }

    private Draft on(String title, String topic, Turn turn, List<Plan.Ask> steps) {
        return new Draft(title, topic, new Approach(rules).byLoading(turn, steps));
    }

    private Call load(Turn turn) {
        return new Call.Load(rules.files().write(turn.before()));
    }

    List<Draft> loading() {
        List<Turn> boards = loadable(3);
        return IntStream.range(0, boards.size())
                .boxed()
                .flatMap(i -> Stream.of(
                        on(
                                "A board is loaded with its side to move",
                                "board-file",
                                boards.get(i),
                                Approach.asks(Call.STATUS)),
                        on(
                                "A second load replaces the first",
                                "board-file",
                                boards.get(i),
                                Approach.asks(load(boards.get((i + 2) % boards.size())), Call.STATUS))))
                .toList();
    }

    List<Draft> saving() {
        return Stream.of(
                        Stream.of(new Draft(
                                "The opening position is saved",
                                "save",
                                Plan.of(Optional.empty(), Approach.asks(Call.SAVE)))),
                        loadable(2).stream()
                                .map(turn -> on("A loaded board is saved", "save", turn, Approach.asks(Call.SAVE))),
                        new Approach(rules)
                                        .both(
                                                "A game is saved after a move",
                                                "save",
                                                loadable(3).stream()
                                                        .filter(turn -> rules.plausible(turn.after()))
                                                        .toList(),
                                                turn -> Approach.making(turn, Call.SAVE))
                                        .stream())
                .flatMap(Function.identity())
                .toList();
    }

    List<Draft> refusing() {
        List<Draft> drafts = new ArrayList<>();
        List<Turn> boards = loadable(1);
        for (int i = 0; i < boards.size(); i++) {
            Turn other = boards.get((i + 1) % boards.size());
            spoilt(boards.get(i).before(), i == 0)
                    .forEach((title, text) -> refusal(text).ifPresent(error -> {
                        Plan.Ask refused = new Plan.Ask(
                                new Call.Load(text), new Expectation.Refusal(List.of(error), Reply.Refused.NO_LINE));
                        drafts.add(new Draft(title, "bad-board", Plan.of(Optional.empty(), List.of(refused))));
                        drafts.add(on(
                                "A refused board changes nothing",
                                "bad-board",
                                other,
                                Approach.asks(refused.call(), Call.BOARD, Call.STATUS)));
                    }));
        }
        return drafts;
    }

    private Optional<BoardError> refusal(String text) {
        try {
            rules.files().read(text);
            return Optional.empty();
        } catch (InvalidBoardException refused) {
            return Optional.of(refused.error());
        }
    }

    /** A board file spoilt in each way, by the title of its case. */
    private Map<String, String> spoilt(Position position, boolean atTheTop) {
        List<String> lines = rules.files().write(position).lines().toList();
        List<Integer> rows = IntStream.range(0, lines.size())
                .filter(i -> lines.get(i).contains("."))
                .boxed()
                .toList();
        Map<String, String> spoilt = new LinkedHashMap<>();
        BiFunction<Integer, UnaryOperator<String>, String> edited = (at, edit) -> IntStream.range(0, lines.size())
                .mapToObj(i -> i == at ? edit.apply(lines.get(i) + "\n") : lines.get(i) + "\n")
                .collect(joining());
        if (!rows.isEmpty()) {
            int row = rows.get(atTheTop ? 0 : rows.size() - 1);
            spoilt.put("A board that lacks a rank is refused", edited.apply(row, line -> ""));
            spoilt.put("A board with a rank too many is refused", edited.apply(row, line -> line + line));
            spoilt.put("A rank with a cell too many is refused", edited.apply(row, line -> "." + line));
            spoilt.put("A rank that lacks a cell is refused", edited.apply(row, line -> line.substring(1)));
            spoilt.put(
                    "A letter that is no piece is refused",
                    edited.apply(row, line -> atTheTop ? "?" + line.substring(1) : line.replaceFirst(".\n", "?\n")));
            IntStream.range(0, lines.size())
                    .filter(i -> Stream.of(Colour.values())
                            .anyMatch(colour -> StringUtils.upperCase(lines.get(i), Locale.ROOT)
                                    .contains(colour.name())))
                    .findFirst()
                    .ifPresent(side -> spoilt.put(
                            "A side that the game does not have is refused",
                            edited.apply(side, line -> line.replaceAll("(?i)red|white|black", "green"))));
        }
        for (PieceKind kind : rules.pieces().kinds()) {
            char piece = kind.letter(position.turn());
            Position crowded = position;
            while (crowded.count(piece) <= rules.opening().count(piece) && crowded.find(Position.EMPTY) != Board.OFF) {
                crowded = crowded.with(crowded.find(Position.EMPTY), piece);
            }
            spoilt.put(
                    "One " + kind.name() + " too many is refused", rules.files().write(crowded));
        }
        return spoilt;
    }

    List<Draft> moveFiles() {
        List<Draft> drafts = new ArrayList<>();
        for (Turn last : turns.stream()
                .filter(turn -> turn.path().size() >= 3 && rules.plausible(turn.before()))
                .limit(4)
                .toList()) {
            List<Turn> game =
                    Stream.concat(last.path().stream(), Stream.of(last)).toList();
            List<Turn> start = game.subList(0, Math.min(8, game.size()));
            drafts.add(file("A move file is played line by line", start, turn -> Optional.empty()));
            drafts.add(file("A refused step is skipped", start, turn -> refusedStep(turn, start.indexOf(turn))));
            drafts.add(file(
                    "A line that is no move is skipped",
                    start,
                    turn -> Optional.of(turn.earlier() == null ? "hello" : "??")
                            .filter(any -> start.indexOf(turn) % 3 == 0)));
            Stream.of(4, 3)
                    .filter(back -> game.size() > back
                            && rules.plausible(game.get(game.size() - back).before()))
                    .forEach(back -> drafts.add(file(
                            "A move file goes on from a loaded board",
                            game.subList(game.size() - back, game.size()),
                            turn -> Optional.empty())));
        }
        return drafts;
    }

    /** In turn a step that is off the board, one of the other side's, and the last one again. */
    private Optional<String> refusedStep(Turn turn, int number) {
        Square outside = new Square(turn.move().to().file(), rules.board().height() + 1);
        Stream<Move> wrong = switch (number % 3) {
            case 0 ->
                Stream.of(
                        turn.move().from().equals(turn.move().to())
                                ? Move.place(outside)
                                : new Move(turn.move().from(), outside));
            case 1 -> Stream.ofNullable(turn.earlier()).map(Turn::move);
            default ->
                rules.moves(turn.before().with(turn.before().turn().other())).stream()
                        .map(LegalMove::move);
        };
        return wrong.filter(move -> turn.legal(move).isEmpty())
                .findFirst()
                .map(move -> rules.files().step(move, turn.before().turn()));
    }

    private Draft file(String title, List<Turn> game, Function<Turn, Optional<String>> wrongStepBefore) {
        String text = rules.files()
                .moveFile(game.stream()
                        .flatMap(turn -> Stream.concat(
                                wrongStepBefore.apply(turn).stream(),
                                Stream.of(rules.files()
                                        .step(turn.move(), turn.before().turn()))))
                        .toList());
        Optional<Plan.Ask> board = Optional.of(game.get(0))
                .filter(first -> first.earlier() != null)
                .map(first -> new Plan.Ask(load(first)));
        return new Draft(
                title,
                "move-file",
                new Plan(
                        board,
                        Optional.of(new Plan.Ask(new Call.Play(text))),
                        List.of(),
                        Optional.empty(),
                        List.of(),
                        List.of(),
                        true,
                        Optional.empty()));
    }
}

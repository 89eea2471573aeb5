package arbiter.grading.follow;

import arbiter.api.InvalidBoardException;
import arbiter.api.InvalidMoveFileException;
import arbiter.api.Move;
import arbiter.api.MoveError;
import arbiter.api.SkippedMove;
import arbiter.api.Square;
import arbiter.assignment.Expectation;
import arbiter.assignment.Script;
import arbiter.game.Board;
import arbiter.game.FileFormat;
import arbiter.game.LegalMove;
import arbiter.game.Position;
import arbiter.game.ReferenceGame;
import arbiter.game.Rules;
import arbiter.game.Side;
import arbiter.game.chesslike.ChessLike;
import arbiter.game.chesslike.Plies;
import arbiter.grading.score.Outcome;
import arbiter.sandbox.protocol.Call;
import arbiter.sandbox.protocol.Reply;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.IntPredicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Finds out by experiment whether a wrong answer only repeats what the program's own {@code move} does wrong. */
record Agreement(Prober prober, Routes.Habits habits) {
    private static final int MOST_TRIES = 40;
    private static final int MOST_GOOD_MOVES = 3;

    /** The failure of {@code move} that lies behind a trial's, if there is one. */
    Optional<Trial> behind(Trial trial) {
        Reply reply = trial.reply().orElse(null);
        Call call = trial.call();
        if (call instanceof Call.Play play) {
            return ofMoveFile(trial, play);
        }
        if (call instanceof Call.Targets targets) {
            return ofTargets(trial, targets.from());
        }
        if (reply instanceof Reply.Chosen chosen) {
            return flipped(trial, chosen.move()).or(() -> ofWeakChoice(trial, chosen.move()));
        }
        if (reply instanceof Reply.Flag && call.op() == Call.Op.IN_CHECK) {
            return ofAttack(trial.gameBeforeAction().position(), false);
        }
        if (call instanceof Call.MakeMove make && Topics.of(trial).contains(Topics.CHECK)) {
            Position before = trial.gameBeforeAction().position();
            return ofAttack(prober.rules().after(before, make.move()).with(before.turn()), false);
        }
        if (reply instanceof Reply.Standing && prober.rules().places()) {
            return ofPlacements(trial);
        }
        if (reply instanceof Reply.Standing
                && prober.rules() instanceof ChessLike game
                && !game.endsByCapture()
                && Topics.of(trial).contains(Topics.ENDING)) {
            return ofAttack(trial.gameAfterAction().position(), true);
        }
        return Optional.empty();
    }

    /** A search by faulty rules misses a good move that they forbid, and misjudges what threatens either king. */
    private Optional<Trial> ofWeakChoice(Trial trial, Move chosen) {
        ReferenceGame game = trial.gameBeforeAction();
        if (habits.faulty().isEmpty()
                || !game.legalMoves().contains(chosen)
                || !(trial.script().steps().get(trial.action()).expected() instanceof Expectation.OneOf good)) {
            return Optional.empty();
        }
        Position before = game.position();
        List<Move> best = good.moves().stream().limit(MOST_GOOD_MOVES).toList();
        return Stream.concat(
                        best.stream().map(move -> flipped(trial, move)),
                        Stream.concat(Stream.of(chosen), best.stream())
                                .map(move -> prober.rules().after(before, move))
                                .map(next -> ofAttack(next.with(before.turn()), false)
                                        .or(() -> ofAttack(next, true))))
                .flatMap(Optional::stream)
                .findFirst();
    }

    /** The move, if the program takes it where it should not or the other way round. */
    private Optional<Trial> flipped(Trial trial, Move move) {
        return prober.instead(trial, List.of(new Call.MakeMove(move)))
                .filter(tried ->
                        tried.step() == trial.action() && tried.finding().outcome() == Outcome.FAILED);
    }

    private static boolean stopsAlike(Trial one, Trial other) {
        return one.finding().outcome() != Outcome.FAILED
                && one.finding().outcome() == other.finding().outcome()
                && one.reply().map(Agreement::thrown).equals(other.reply().map(Agreement::thrown));
    }

    private static String thrown(Reply reply) {
        return reply instanceof Reply.Threw threw ? threw.type() : "";
    }

    private Optional<Trial> ofTargets(Trial trial, Square from) {
        List<Move> legal = trial.gameBeforeAction().legalMoves().stream()
                .filter(move -> move.from().equals(from))
                .toList();
        Function<Square, Move> moveTo = to ->
                legal.stream().filter(move -> move.to().equals(to)).findFirst().orElse(new Move(from, to));
        Set<Square> right = legal.stream().map(Move::to).collect(Collectors.toSet());
        if (!(trial.reply().orElse(null) instanceof Reply.Squares said)) {
            List<Call> calls = Stream.concat(
                            prober.rules().board().squares().stream()
                                    .filter(to -> !right.contains(to))
                                    .map(moveTo),
                            legal.stream().limit(1))
                    .<Call>map(Call.MakeMove::new)
                    .toList();
            return prober.instead(trial, calls).filter(tried -> stopsAlike(trial, tried));
        }
        List<Square> wrong = Stream.concat(
                        said.squares().stream(), legal.stream().map(Move::to))
                .distinct()
                .filter(to -> said.squares().contains(to) != right.contains(to))
                .limit(MOST_TRIES)
                .toList();
        List<Trial> alike = wrong.stream()
                .map(to -> flipped(trial, moveTo.apply(to)))
                .takeWhile(Optional::isPresent)
                .flatMap(Optional::stream)
                .toList();
        return alike.stream().findFirst().filter(any -> alike.size() == wrong.size());
    }

    private Optional<Trial> ofMoveFile(Trial trial, Call.Play play) {
        FileFormat files = prober.rules().files();
        List<String> lines;
        try {
            lines = files.steps(play.text()).stream().map(FileFormat.Line::text).toList();
        } catch (InvalidMoveFileException noMoves) {
            return Optional.empty();
        }
        ReferenceGame game = trial.gameBeforeAction();
        List<Call> calls = new ArrayList<>();
        lines.forEach(line -> files.move(line, game.position().turn())
                .map(Call.MakeMove::new)
                .ifPresent(move -> {
                    Truth.reply(game, move);
                    calls.addAll(
                            habits.statusTellsTurn()
                                    ? List.of(move, Call.BOARD, Call.STATUS)
                                    : List.of(move, Call.BOARD));
                }));
        Optional<Trial> byMove = prober.instead(trial, calls);
        if (byMove.filter(Trial::failed).isEmpty()) {
            return misnamed(trial, calls).filter(any -> playsAsItMoves(trial, lines));
        }
        return byMove.filter(tried -> stopsAlike(trial, tried) || playsAsItMoves(trial, lines));
    }

    /** The first refusal to which {@code move} gives another name than the reference. */
    private Optional<Trial> misnamed(Trial trial, List<Call> calls) {
        List<Script.Step> steps = new ArrayList<>(
                trial.script().steps().subList(trial.route().steps().size(), trial.action()));
        ReferenceGame game = trial.gameBeforeAction();
        for (Call call : calls) {
            String before = game.position().letters();
            Reply reply = Truth.reply(game, call);
            steps.add(new Script.Step(call, new Expectation.Exactly(reply), before));
        }
        return prober.run(trial.route(), steps, List.of()).filter(Trial::failed);
    }

    /** Makes the file's steps one by one, each for the side that the program has to move, and compares all that {@code play} showed. */
    private boolean playsAsItMoves(Trial trial, List<String> lines) {
        List<Reply> played = trial.finding().replies().stream()
                .limit(trial.nextAction())
                .skip(trial.action())
                .toList();
        if (played.size() < trial.nextAction() - trial.action()
                || !(played.get(0) instanceof Reply.Skipped)
                || lines.size() > MOST_TRIES) {
            return false;
        }
        Side mover = trial.gameBeforeAction().position().turn();
        List<Call> made = new ArrayList<>();
        List<SkippedMove> skipped = new ArrayList<>();
        for (int i = 0; i < lines.size(); i++) {
            Optional<Move> move = prober.rules().files().move(lines.get(i), mover);
            if (move.isEmpty()) {
                skipped.add(new SkippedMove(i + 1, MoveError.MALFORMED_STEP));
                continue;
            }
            made.add(new Call.MakeMove(move.get()));
            List<Reply> replies =
                    after(trial, made, habits.statusTellsTurn() ? List.of(Call.STATUS) : List.of()).stream()
                            .skip(made.size() - 1L)
                            .toList();
            if (replies.isEmpty()) {
                return false;
            }
            if (replies.get(0) instanceof Reply.Refused refused && refused.error() instanceof MoveError error) {
                skipped.add(new SkippedMove(i + 1, error));
            }
            mover = prober.toMove(replies.get(replies.size() - 1))
                    .orElse(replies.get(0).equals(Reply.DONE) ? mover.other() : mover);
        }
        List<Reply> looks =
                after(trial, made, trial.script().calls().subList(trial.action() + 1, trial.nextAction())).stream()
                        .skip(made.size())
                        .toList();
        return (trial.script().steps().get(trial.action()).expected() instanceof Expectation.Returns
                        || played.get(0).equals(new Reply.Skipped(skipped)))
                && played.subList(1, played.size()).equals(looks);
    }

    private List<Reply> after(Trial trial, List<Call> moves, List<Call> looks) {
        return prober.instead(
                        trial, Stream.concat(moves.stream(), looks.stream()).toList())
                .map(tried ->
                        tried.finding().replies().stream().skip(trial.action()).toList())
                .orElse(List.of());
    }

    /** Asks each faulty piece of the other side to move onto the king's cell, or onto one that it could flee to. */
    private Optional<Trial> ofAttack(Position position, boolean orBeside) {
        if (!(prober.rules() instanceof ChessLike rules) || position.find(rules.king(position.turn())) == Board.OFF) {
            return Optional.empty();
        }
        int king = position.find(rules.king(position.turn()));
        Plies escapes = new Plies();
        rules.reach(position, king, escapes);
        return IntStream.concat(
                        IntStream.of(king), escapes.stream().map(Plies::to).filter(cell -> orBeside))
                .mapToObj(cell -> ofAttack(
                        rules,
                        (cell == king ? position : position.moved(king, cell))
                                .with(position.turn().other()),
                        cell))
                .flatMap(Optional::stream)
                .findFirst();
    }

    private Optional<Trial> ofAttack(ChessLike rules, Position theirs, int king) {
        return IntStream.range(0, rules.board().size())
                .filter(from -> rules.pieces().owns(theirs.turn(), theirs.at(from))
                        && rules.pieces()
                                .kind(theirs.at(from))
                                .filter(kind -> habits.faulty().contains(kind.name()))
                                .isPresent())
                .mapToObj(from -> withVictim(rules, theirs, from, king).flatMap(board -> {
                    Move move = rules.moves(board).stream()
                            .map(LegalMove::move)
                            .filter(legal -> rules.board().cell(legal.from()) == from
                                    && rules.board().cell(legal.to()) == king)
                            .findFirst()
                            .orElse(new Move(
                                    rules.board().square(from), rules.board().square(king)));
                    return prober.reach(
                            board,
                            List.of(Truth.step(Truth.at(rules, board), new Call.MakeMove(move))),
                            List.of(),
                            habits);
                }))
                .flatMap(Optional::stream)
                .filter(tried -> tried.finding().outcome() == Outcome.FAILED
                        && tried.script().calls().get(tried.step()).op() == Call.Op.MOVE
                        && Topics.of(tried).size() == 1)
                .findFirst();
    }

    /** Where a king cannot be taken, another piece stands in for it, and the king steps out of the way. */
    private static Optional<Position> withVictim(ChessLike rules, Position theirs, int from, int king) {
        if (rules.endsByCapture()) {
            return Optional.of(theirs);
        }
        Side side = theirs.turn().other();
        Board board = rules.board();
        IntPredicate aside = cell -> (board.x(cell) - board.x(from)) * (board.x(cell) - board.x(king)) > 0
                || (board.y(cell) - board.y(from)) * (board.y(cell) - board.y(king)) > 0;
        char own = rules.king(theirs.turn());
        Function<Position, Stream<Integer>> free = position -> IntStream.range(0, board.size())
                .filter(position::isEmpty)
                .filter(aside)
                .boxed();
        Position safe = Stream.concat(
                        Stream.of(theirs),
                        free.apply(theirs)
                                .map(cell -> theirs.with(theirs.find(own), Position.EMPTY)
                                        .with(cell, own)))
                .filter(position -> !rules.attacked(position, theirs.turn()))
                .findFirst()
                .orElse(theirs);
        return rules.pieces().kinds().stream()
                .skip(1)
                .flatMap(victim -> free.apply(safe)
                        .map(cell -> safe.with(king, victim.letter(side)).with(cell, rules.king(side))))
                .filter(position -> !rules.attacked(position, position.turn()))
                .flatMap(position -> withoutRights(rules, position))
                .filter(rules::plausible)
                .findFirst();
    }

    /** A board file may not claim rights that its pieces have lost. */
    private static Stream<Position> withoutRights(Rules rules, Position position) {
        try {
            return Stream.of(rules.files().read(rules.files().write(position.remembering(null))));
        } catch (InvalidBoardException impossible) {
            return Stream.empty();
        }
    }

    /** A side that the program leaves to move has, by the program's own rule, a square that the true rule does not give it. */
    private Optional<Trial> ofPlacements(Trial trial) {
        Rules rules = prober.rules();
        Position position = trial.gameAfterAction().position();
        return trial.reply()
                .flatMap(prober::toMove)
                .map(position::with)
                .filter(theirs -> rules.moves(theirs).isEmpty())
                .flatMap(theirs -> {
                    List<Script.Step> steps = new ArrayList<>(
                            trial.script().steps().subList(trial.route().steps().size(), trial.action() + 1));
                    rules.board().squares().stream()
                            .filter(square -> theirs.at(square) == Position.EMPTY
                                    && !trial.gameAfterAction().legalMoves().contains(Move.place(square)))
                            .forEach(square -> steps.add(new Script.Step(
                                    new Call.MakeMove(Move.place(square)), Expectation.ANY_REFUSAL, theirs.letters())));
                    return prober.run(trial.route(), steps, List.of())
                            .map(tried -> tried.judgedFrom(trial.action() + 1))
                            .filter(tried -> tried.reply().equals(Optional.of(Reply.DONE)));
                });
    }
}

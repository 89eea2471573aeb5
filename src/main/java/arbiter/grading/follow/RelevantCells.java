package arbiter.grading.follow;

import arbiter.api.InvalidMoveFileException;
import arbiter.api.MoveError;
import arbiter.game.Board;
import arbiter.game.Position;
import arbiter.game.ReferenceGame;
import arbiter.game.Side;
import arbiter.game.chesslike.ChessLike;
import arbiter.game.chesslike.Plies;
import arbiter.sandbox.protocol.Call;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The cells on which some calls depend: those between the ends of each move, and between a king and what threatens it. */
record RelevantCells(ChessLike rules, Set<Integer> cells) {
    /** What stands on each of them at the start. The game moves on. */
    static Map<Integer, Character> of(ChessLike rules, ReferenceGame game, List<Call> calls) {
        Position start = game.position();
        RelevantCells found = new RelevantCells(rules, new TreeSet<>());
        for (Call call : calls) {
            if (call instanceof Call.Load) {
                break;
            }
            found.add(game, call);
        }
        return found.cells.stream()
                .collect(Collectors.toMap(cell -> cell, start::at, (one, same) -> one, TreeMap::new));
    }

    private void add(ReferenceGame game, Call call) {
        Position position = game.position();
        if (call instanceof Call.Play play) {
            try {
                rules.files()
                        .steps(play.text())
                        .forEach(line -> rules.files()
                                .move(line.text(), game.position().turn())
                                .ifPresent(move -> add(game, new Call.MakeMove(move))));
            } catch (InvalidMoveFileException refused) {
                return;
            }
            return;
        }
        if (call instanceof Call.MakeMove make) {
            between(
                    rules.board().cell(make.move().from()),
                    rules.board().cell(make.move().to()));
            if (rules.refusal(position, make.move())
                    .filter(error -> error != MoveError.LEAVES_CHECK)
                    .isEmpty()) {
                threats(rules.after(position, make.move()), position.turn(), false);
            }
        } else if (call instanceof Call.Targets targets && rules.board().contains(targets.from())) {
            int from = rules.board().cell(targets.from());
            cells.add(from);
            Stream.of(position, alone(position, from))
                    .filter(any -> !position.isEmpty(from))
                    .flatMap(board -> reach(board, from).boxed())
                    .forEach(to -> between(from, to));
        } else if (call.op() == Call.Op.IN_CHECK) {
            threats(position, position.turn(), true);
        }
        Truth.reply(game, call);
    }

    private void threats(Position position, Side side, boolean blockedToo) {
        int king = position.find(rules.king(side));
        for (int from = 0; king != Board.OFF && from < rules.board().size(); from++) {
            if (rules.pieces().owns(side.other(), position.at(from))
                    && (reach(position, from).anyMatch(to -> to == king)
                            || (blockedToo && reach(alone(position, from), from).anyMatch(to -> to == king)))) {
                between(from, king);
            }
        }
    }

    private Position alone(Position position, int cell) {
        return Position.empty(rules.board(), position.turn()).with(cell, position.at(cell));
    }

    private IntStream reach(Position position, int from) {
        Plies plies = new Plies();
        rules.reach(position, from, plies);
        return plies.stream().map(Plies::to);
    }

    /** The cells of a straight way; or, for a jump, of the box that it spans. */
    private void between(int from, int to) {
        Board board = rules.board();
        IntStream.of(from, to).filter(cell -> cell != Board.OFF).forEach(cells::add);
        if (from == Board.OFF || to == Board.OFF) {
            return;
        }
        int dx = board.x(to) - board.x(from);
        int dy = board.y(to) - board.y(from);
        boolean jump = dx * dy != 0 && Math.abs(dx) != Math.abs(dy) && Math.abs(dx) + Math.abs(dy) <= 3;
        for (int x = Math.min(dx, 0); x <= Math.max(dx, 0); x++) {
            for (int y = Math.min(dy, 0); y <= Math.max(dy, 0); y++) {
                if ((jump || x * dy == y * dx) && board.step(from, x, y) != Board.OFF) {
                    cells.add(board.step(from, x, y));
                }
            }
        }
    }
}

package arbiter.assignment;

import arbiter.api.Move;
import arbiter.api.Square;
import arbiter.game.Board;
import arbiter.io.Message;
import arbiter.sandbox.protocol.Call;

/** A call for a student to read. A square off the board may have no name: the file left of {@code a} is a backtick. */
public final class CallText {
    private CallText() {}

    /** For a sentence, which says in words that a square is off the board. */
    public static Message inWords(Call call, Reference reference) {
        Board board = reference.board();
        if (call instanceof Call.Targets targets && !board.contains(targets.from())) {
            return Message.of("call.on", "targets", inWords(targets.from(), board));
        }
        if (call instanceof Call.MakeMove make && leaves(make.move(), board)) {
            Message from = inWords(make.move().from(), board);
            Message to = inWords(make.move().to(), board);
            return from.equals(to) ? Message.of("call.on", "move", to) : Message.of("call.move", from, to);
        }
        return Message.verbatim(code(call, reference));
    }

    /** The same in every language. */
    static String code(Call call, Reference reference) {
        if (call instanceof Call.Targets targets) {
            return "targets(" + code(targets.from()) + ")";
        }
        if (!(call instanceof Call.MakeMove make)) {
            return call.code();
        }
        Move move = make.move();
        if (move.equals(Move.PASS) || (hasName(move.from()) && hasName(move.to()))) {
            return "move(" + reference.name(move) + ")";
        }
        return "move(" + (move.from().equals(move.to()) ? "" : code(move.from()) + ", ") + code(move.to()) + ")";
    }

    private static boolean leaves(Move move, Board board) {
        return !move.equals(Move.PASS) && !(board.contains(move.from()) && board.contains(move.to()));
    }

    private static Message inWords(Square square, Board board) {
        if (board.contains(square)) {
            return Message.verbatim(square);
        }
        if (hasName(square)) {
            return Message.of("square.off", square);
        }
        return Message.of(square.file() < 'a' ? "square.offLeft" : "square.offRight", square.rank());
    }

    private static String code(Square square) {
        if (hasName(square)) {
            return square.toString();
        }
        int columns = square.file() - 'a';
        return "new Square('a' " + (columns < 0 ? "- " : "+ ") + Math.abs(columns) + ", " + square.rank() + ")";
    }

    private static boolean hasName(Square square) {
        return square.file() >= 'a' && square.file() <= 'z';
    }
}

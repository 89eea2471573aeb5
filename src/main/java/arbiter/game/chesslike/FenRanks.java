package arbiter.game.chesslike;

import arbiter.api.BoardError;
import arbiter.api.InvalidBoardException;
import arbiter.game.Board;
import arbiter.game.Position;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The first field of a FEN, on a board of any shape: ranks from the top, with runs of empty cells as numbers. */
public final class FenRanks {
    private static final Pattern TOKEN = Pattern.compile("\\d{1,2}|.");

    private FenRanks() {}

    public static String write(Board board, String letters) {
        StringBuilder text = new StringBuilder();
        int empty = 0;
        for (int cell = 0; cell < board.size(); cell++) {
            boolean occupied = letters.charAt(cell) != Position.EMPTY;
            empty += occupied ? 0 : 1;
            if (occupied || endsRank(board, cell)) {
                text.append(empty == 0 ? "" : empty).append(occupied ? letters.substring(cell, cell + 1) : "");
                empty = 0;
            }
            if (endsRank(board, cell) && cell + 1 < board.size()) {
                text.append('/');
            }
        }
        return text.toString();
    }

    public static String read(Board board, String field, String pieces) throws InvalidBoardException {
        StringBuilder letters = new StringBuilder();
        int top = board.square(0).rank();
        for (String rank : field.split("/", -1)) {
            int start = letters.length();
            for (Matcher tokens = TOKEN.matcher(rank); tokens.find(); ) {
                String token = tokens.group();
                if (token.charAt(0) >= '0' && token.charAt(0) <= '9') {
                    letters.append(".".repeat(Integer.parseInt(token)));
                } else if (pieces.contains(token)) {
                    letters.append(token);
                } else {
                    throw new InvalidBoardException(BoardError.UNKNOWN_PIECE, 1);
                }
            }
            int last = letters.length() - 1;
            if (last < start || last >= board.size() || board.square(last).rank() != top-- || !endsRank(board, last)) {
                throw new InvalidBoardException(BoardError.INVALID_DIMENSION, 1);
            }
        }
        if (letters.length() != board.size()) {
            throw new InvalidBoardException(BoardError.INVALID_DIMENSION, 1);
        }
        return letters.toString();
    }

    private static boolean endsRank(Board board, int cell) {
        return cell + 1 == board.size() || board.startsRank(cell + 1);
    }
}

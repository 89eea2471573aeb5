import arbiter.api.BoardError;
import arbiter.api.InvalidBoardException;
import arbiter.api.Square;
import java.util.List;
import java.util.StringJoiner;

/** Reads and writes a position as one line of six fields. */
class Fen {
    static State opening() {
        try {
            return read(Variant.opening());
        } catch (InvalidBoardException e) {
            throw new IllegalStateException(e);
        }
    }

    static State read(String text) throws InvalidBoardException {
        String[] fields = text.trim().split(" ");
        String[] ranks = fields[0].split("/");
        if (ranks.length != Variant.RANKS.size()) {
            throw new InvalidBoardException(BoardError.INVALID_DIMENSION, 1);
        }
        State state = new State();
        for (int i = 0; i < ranks.length; i++) {
            readRank(ranks[i], Variant.RANKS.get(i), state);
        }
        if (!text.trim().matches("\\S+ [wb] (-|[A-Za-z]+) (-|([a-z]\\d+,?)+) \\d+ \\d+")) {
            throw new InvalidBoardException(BoardError.INVALID_HEADER, 1);
        }
        if (fields[0].replaceAll("[^K]", "").length() != 1
                || fields[0].replaceAll("[^k]", "").length() != 1) {
            throw new InvalidBoardException(BoardError.INVALID_CHESS_AMOUNT, 0);
        }
        state.whiteToMove = fields[1].equals("w");
        state.rights = fields[2].replace("-", "");
        for (String name : fields[3].split(",")) {
            if (!name.equals("-")) {
                state.passed.add(Square.parse(name));
            }
        }
        state.clock = Integer.parseInt(fields[4]);
        state.moveNumber = Integer.parseInt(fields[5]);
        return state;
    }

    private static void readRank(String text, List<Square> squares, State state) throws InvalidBoardException {
        String cells = text;
        for (int run = 11; run >= 1; run--) {
            cells = cells.replace(String.valueOf(run), ".".repeat(run));
        }
        if (cells.length() != squares.size()) {
            throw new InvalidBoardException(BoardError.INVALID_DIMENSION, 1);
        }
        for (int i = 0; i < cells.length(); i++) {
            char piece = cells.charAt(i);
            if (".KQRBNPkqrbnp".indexOf(piece) < 0) {
                throw new InvalidBoardException(BoardError.UNKNOWN_PIECE, 1);
            }
            if ((piece == 'P' || piece == 'p') && State.ahead(squares.get(i), piece == 'P') == null) {
                throw new InvalidBoardException(BoardError.INVALID_PLACEMENT, 1);
            }
            if (piece != '.') {
                state.pieces.put(squares.get(i), piece);
            }
        }
    }

    static String write(State state) {
        StringJoiner ranks = new StringJoiner("/");
        for (List<Square> squares : Variant.RANKS) {
            StringBuilder cells = new StringBuilder();
            squares.forEach(square -> cells.append(state.pieces.getOrDefault(square, '.')));
            String rank = cells.toString();
            for (int run = 11; run >= 1; run--) {
                rank = rank.replace(".".repeat(run), String.valueOf(run));
            }
            ranks.add(rank);
        }
        StringJoiner passed = new StringJoiner(",").setEmptyValue("-");
        state.passed.forEach(square -> passed.add(square.toString()));
        return ranks + (state.whiteToMove ? " w " : " b ") + (state.rights.isEmpty() ? "-" : state.rights) + " "
                + passed + " " + state.clock + " " + state.moveNumber;
    }
}

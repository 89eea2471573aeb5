package arbiter.games.chess;

import static java.util.stream.Collectors.joining;

import arbiter.api.BoardError;
import arbiter.api.InvalidBoardException;
import arbiter.api.Move;
import arbiter.game.Board;
import arbiter.game.CommentedText;
import arbiter.game.FileFormat;
import arbiter.game.Position;
import arbiter.game.Side;
import arbiter.game.chesslike.FenRanks;
import arbiter.games.chess.ChessVariant.Castling;
import arbiter.io.Message;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * The files of the chess games: a board is one line of FEN, and a move file has one move a line.
 *
 * @param enPassant false where the game has no such capture, so that the field is ignored
 */
record FenFiles(ChessVariant variant, boolean enPassant) implements FileFormat {
    private static final Pattern STEP = Pattern.compile("[a-z]\\d{1,2}[a-z]\\d{1,2}[a-z]?");
    private static final Pattern FIELDS = Pattern.compile(
            "([wb])(?: (-|[A-Za-z]{1,4}) (-|[a-z]\\d\\d?(?:,[a-z]\\d\\d?)?)(?: (\\d{1,6}) (\\d{1,6}))?)?");

    @Override
    public String boardExtension() {
        return "fen";
    }

    @Override
    public String movesExtension() {
        return "moves";
    }

    @Override
    public Position read(String boardFile) throws InvalidBoardException {
        String[] parts = fields(boardFile).split(" ", 2);
        String letters = letters(parts[0]);
        Matcher fields = FIELDS.matcher(parts.length < 2 ? "" : parts[1]);
        if (!fields.matches()) {
            throw new InvalidBoardException(BoardError.INVALID_HEADER, 1);
        }
        Position position =
                Position.of(variant.board(), letters, fields.group(1).equals("w") ? Side.FIRST : Side.SECOND);
        if (position.count('K') != 1 || position.count('k') != 1) {
            throw new InvalidBoardException(BoardError.INVALID_CHESS_AMOUNT, 0);
        }
        for (int cell = 0; cell < letters.length(); cell++) {
            if (Character.toLowerCase(position.at(cell)) == 'p'
                    && !pawnCanStand(cell, Chess.PIECES.owner(position.at(cell)))) {
                throw new InvalidBoardException(BoardError.INVALID_PLACEMENT, 1);
            }
        }
        return position.remembering(new ChessMemory(
                rights(position, Objects.toString(fields.group(2), "-")),
                passed(position, Objects.toString(fields.group(3), "-")),
                Integer.parseInt(Objects.toString(fields.group(4), "0")),
                Integer.parseInt(Objects.toString(fields.group(5), "1"))));
    }

    private static String fields(String boardFile) {
        return CommentedText.parse(boardFile).body().stream()
                .map(line -> line.text().replaceAll("\\s+", " "))
                .collect(joining(" "));
    }

    private boolean pawnCanStand(int cell, Side side) {
        boolean backRank = variant.board().style() == Board.Style.SQUARES && variant.promotes(cell, side.other());
        return !variant.promotes(cell, side) && !backRank;
    }

    /** A right whose king or rook is not at home is dropped. */
    private String rights(Position position, String field) {
        return variant.castlings().stream()
                .filter(castling -> field.indexOf(castling.right()) >= 0
                        && position.at(castling.king()) == Chess.PIECES.letter('k', castling.side())
                        && position.at(castling.rook()) == Chess.PIECES.letter('r', castling.side()))
                .map(Castling::right)
                .distinct()
                .map(String::valueOf)
                .collect(joining());
    }

    /** Cells that no pawn can have just passed are dropped. */
    private List<Integer> passed(Position position, String field) {
        if (!enPassant || field.equals("-")) {
            return List.of();
        }
        List<Integer> cells =
                Stream.of(field.split(",")).map(variant.board()::cell).toList();
        if (cells.stream().anyMatch(cell -> cell == Board.OFF || !position.isEmpty(cell))) {
            return List.of();
        }
        Side passer = position.turn().other();
        int pawn = variant.ahead(cells.get(cells.size() - 1), passer);
        return pawn != Board.OFF && position.at(pawn) == Chess.PIECES.letter('p', passer) ? cells : List.of();
    }

    @Override
    public String write(Position position) {
        return toFen(position) + "\n";
    }

    @Override
    public String letters(String board) throws InvalidBoardException {
        return FenRanks.read(variant.board(), fields(board).split(" ", 2)[0], "KQRBNPkqrbnp");
    }

    @Override
    public Optional<Message> flaw(String boardFile) {
        return fields(boardFile).split(" ").length == 6 ? Optional.empty() : Optional.of(Message.of("flaw.fenFields"));
    }

    @Override
    public Optional<Move> move(String step, Side mover) {
        return Optional.of(step.toLowerCase(Locale.ROOT).replaceAll("[\\s=-]", ""))
                .filter(STEP.asMatchPredicate())
                .map(Move::parse);
    }

    @Override
    public String step(Move move, Side mover) {
        return move.toString();
    }

    @Override
    public String toFen(Position position) {
        ChessMemory memory = ChessMemory.of(position);
        String passed = memory.passed().stream()
                .map(cell -> variant.board().square(cell).toString())
                .collect(joining(","));
        return String.join(
                " ",
                FenRanks.write(variant.board(), position.letters()),
                position.turn() == Side.FIRST ? "w" : "b",
                memory.castling().isEmpty() ? "-" : memory.castling(),
                passed.isEmpty() ? "-" : passed,
                memory.quietPlies() + " " + memory.moveNumber());
    }

    @Override
    public Position fromFen(String fen) throws InvalidBoardException {
        return read(fen);
    }
}

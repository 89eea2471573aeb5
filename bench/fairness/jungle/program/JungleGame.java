import arbiter.api.*;
import java.util.*;

public class JungleGame implements Game {
    private Board board = new Board();
    private Player turn = Player.RED;
    private Player winner;
    private Stack<MoveRecord> history = new Stack<>();

    @Override
    public void newGame() {
        startFrom(openingBoard(), Player.RED, null);
    }

    private Board openingBoard() {
        Board opening = new Board();
        opening.placeAnimals();
        return opening;
    }

    private void startFrom(Board position, Player first, Player decided) {
        board = position;
        turn = first;
        winner = decided;
        history.clear();
    }

    @Override
    public char pieceAt(Square square) {
        Animal found = board.get(square.rank() - 1, square.file() - 'a');
        return found == null ? '.' : found.getLetter();
    }

    @Override
    public Status status() {
        if (winner != null) {
            return winner == Player.RED ? Status.RED_WINS : Status.BLACK_WINS;
        }
        return turn == Player.RED ? Status.RED_TURN : Status.BLACK_TURN;
    }

    @Override
    public void load(String boardFile) throws InvalidBoardException {
        List<String> lines = new ArrayList<>();
        for (String raw : boardFile.split("\n")) {
            if (!raw.isBlank()) {
                lines.add(raw.trim());
            }
        }
        if (lines.isEmpty()) {
            throw new InvalidBoardException(BoardError.INVALID_DIMENSION, 0);
        }
        String sideName = lines.remove(lines.size() - 1);
        if (!sideName.equals("red") && !sideName.equals("black")) {
            throw new InvalidBoardException(BoardError.INVALID_HEADER, 0);
        }
        if (lines.size() != Board.ROWS) {
            throw new InvalidBoardException(BoardError.INVALID_DIMENSION, 0);
        }
        Board loaded = new Board();
        for (int i = 0; i < Board.ROWS; i++) {
            String rowText = lines.get(i);
            if (rowText.length() != Board.COLS) {
                throw new InvalidBoardException(BoardError.INVALID_DIMENSION, i + 1);
            }
            for (int j = 0; j < Board.COLS; j++) {
                char letter = rowText.charAt(j);
                if (Animal.isAnimalLetter(letter)) {
                    loaded.set(8 - i, j, new Animal(letter));
                } else if (letter != '.') {
                    throw new InvalidBoardException(BoardError.UNKNOWN_PIECE, i + 1);
                }
            }
        }
        Player loadedTurn = sideName.equals("black") ? Player.BLACK : Player.RED;
        startFrom(loaded, loadedTurn, Rules.findWinner(loaded, loadedTurn));
    }

    @Override
    public String save() {
        StringBuilder text = new StringBuilder();
        for (int rank = 9; rank >= 1; rank--) {
            for (char file = 'a'; file <= 'g'; file++) {
                text.append(pieceAt(new Square(file, rank)));
            }
            text.append("\n");
        }
        text.append(turn == Player.RED ? "red" : "black");
        return text + "\n";
    }

    @Override
    public void move(Move move) throws IllegalMoveException {
        if (winner != null) throw new IllegalMoveException(MoveError.GAME_OVER);
        int r1 = move.from().rank() - 1;
        int c1 = move.from().file() - 'a';
        int r2 = move.to().rank() - 1;
        int c2 = move.to().file() - 'a';
        if (!Board.isInside(r1, c1) || !Board.isInside(r2, c2)) {
            throw new IllegalMoveException(MoveError.POSITION_OUT_OF_RANGE);
        }
        Animal piece = board.get(r1, c1);
        Animal victim = board.get(r2, c2);
        // Nothing is ever placed in Jungle.
        if (move.from().equals(move.to())) {
            throw new IllegalMoveException(
                    victim == null ? MoveError.INVALID_MOVE_PATTERN : MoveError.INVALID_TO_POSITION);
        }
        if (piece == null || piece.getOwner() != turn) {
            throw new IllegalMoveException(MoveError.INVALID_FROM_POSITION);
        }
        if (victim != null && victim.getOwner() == turn) {
            throw new IllegalMoveException(MoveError.INVALID_TO_POSITION);
        }
        if (!Rules.isValidMove(board, r1, c1, r2, c2)) {
            throw new IllegalMoveException(MoveError.INVALID_MOVE_PATTERN);
        }
        history.push(new MoveRecord(board, r1, c1, r2, c2));
        board.set(r2, c2, piece);
        board.set(r1, c1, null);
        turn = turn.other();
        winner = Rules.findWinner(board, turn);
    }

    @Override
    public List<SkippedMove> play(String moveFile) {
        List<SkippedMove> skipped = new ArrayList<>();
        int stepNumber = 0;
        for (String line : moveFile.split("\n")) {
            String stepText = line.trim();
            if (stepText.isEmpty()) {
                continue;
            }
            stepNumber++;
            if (!stepText.matches("([a-z][0-9]{1,4}){1,2}")) {
                skipped.add(new SkippedMove(stepNumber, MoveError.MALFORMED_STEP));
                continue;
            }
            try {
                move(Move.parse(stepText));
            } catch (IllegalMoveException e) {
                skipped.add(new SkippedMove(stepNumber, e.error()));
            }
        }
        return skipped;
    }

    @Override
    public Set<Square> targets(Square from) {
        Set<Square> squares = new HashSet<>();
        int row = from.rank() - 1;
        int col = from.file() - 'a';
        if (winner != null || !Board.isInside(row, col)) {
            return squares;
        }
        Animal selected = board.get(row, col);
        if (selected == null || selected.getOwner() != turn) {
            return squares;
        }
        for (int r = 0; r < Board.ROWS; r++) {
            for (int c = 0; c < Board.COLS; c++) {
                if (Rules.isValidMove(board, row, col, r, c)) {
                    squares.add(toSquare(r, c));
                }
            }
        }
        return squares;
    }

    @Override
    public boolean undo() {
        if (history.isEmpty()) {
            return false;
        }
        MoveRecord last = history.pop();
        board.set(last.fromRow, last.fromCol, last.moved);
        board.set(last.toRow, last.toCol, last.captured);
        turn = last.moved.getOwner();
        winner = null;
        return true;
    }

    @Override
    public Move chooseMove() {
        MoveRecord chosen = new Machine(board).findBest(turn);
        if (chosen == null) {
            return null;
        }
        return new Move(toSquare(chosen.fromRow, chosen.fromCol), toSquare(chosen.toRow, chosen.toCol));
    }

    private static Square toSquare(int row, int col) {
        return new Square((char) ('a' + col), row + 1);
    }
}

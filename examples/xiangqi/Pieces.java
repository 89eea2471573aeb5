import arbiter.api.Square;

/** Decides whether one move fits its piece. The caller has checked both ends. */
class Pieces {
    private final Board board;
    private final int row;
    private final int column;
    private final int toRow;
    private final int toColumn;
    private final int rows;
    private final int columns;
    private final boolean red;

    Pieces(Board board, Square from, Square to) {
        this.board = board;
        row = Board.row(from);
        column = Board.column(from);
        toRow = Board.row(to);
        toColumn = Board.column(to);
        rows = Math.abs(toRow - row);
        columns = Math.abs(toColumn - column);
        red = Character.isLowerCase(board.get(from));
    }

    boolean allowed() {
        switch (Character.toUpperCase(board.get(row, column))) {
            case 'G':
                return general();
            case 'A':
                return advisor();
            case 'E':
                return elephant();
            case 'H':
                return horse();
            case 'C':
                return chariot();
            case 'N':
                return cannon();
            default:
                return soldier();
        }
    }

    private boolean general() {
        if (Character.toUpperCase(board.get(toRow, toColumn)) == 'G') {
            return columns == 0 && piecesBetween() == 0;
        }
        return rows + columns == 1 && endsInPalace();
    }

    private boolean advisor() {
        return rows == 1 && columns == 1 && endsInPalace();
    }

    private boolean elephant() {
        if (rows != 2 || columns != 2 || !onOwnSide(toRow)) {
            return false;
        }
        return board.get((row + toRow) / 2, (column + toColumn) / 2) == Board.EMPTY;
    }

    private boolean horse() {
        if (rows * columns != 2) {
            return false;
        }
        char leg = rows == 2 ? board.get((row + toRow) / 2, column) : board.get(row, (column + toColumn) / 2);
        return leg == Board.EMPTY;
    }

    private boolean chariot() {
        return straight() && piecesBetween() == 0;
    }

    private boolean cannon() {
        int screens = board.get(toRow, toColumn) == Board.EMPTY ? 0 : 1;
        return straight() && piecesBetween() == screens;
    }

    private boolean soldier() {
        if (columns == 0) {
            return toRow - row == (red ? -1 : 1);
        }
        return rows == 0 && columns == 1 && !onOwnSide(row);
    }

    private boolean straight() {
        return rows == 0 || columns == 0;
    }

    private boolean endsInPalace() {
        return toColumn >= 3 && toColumn <= 5 && (red ? toRow >= 7 : toRow <= 2);
    }

    private boolean onOwnSide(int anyRow) {
        return red ? anyRow >= 5 : anyRow <= 4;
    }

    private int piecesBetween() {
        int count = 0;
        for (int step = 1; step < rows + columns; step++) {
            int r = row + step * Integer.signum(toRow - row);
            int c = column + step * Integer.signum(toColumn - column);
            if (board.get(r, c) != Board.EMPTY) {
                count++;
            }
        }
        return count;
    }
}

package arbiter.games.chess;

import arbiter.api.Square;
import arbiter.game.Board;
import arbiter.game.Side;
import arbiter.game.mistakes.KnownGame;
import arbiter.games.chess.ChessVariant.Castling;
import arbiter.games.chess.ChessVariant.Step;
import arbiter.games.chess.ChessVariant.Steps;
import java.util.ArrayList;
import java.util.List;

/** The board, set-up and pawn rules of each kind of chess. */
public final class ChessVariants {
    private static final String LARGE_FILES = "abcdefghikl";

    private ChessVariants() {}

    /** Without castling, the game ends when a king is captured. */
    public static KnownGame orthodox(String name, boolean withCastling) {
        Board board = Board.squares(8, 8);
        List<Castling> castlings = List.of(
                Castling.of(board, 'K', "e1g1", "h1f1"),
                Castling.of(board, 'Q', "e1c1", "a1d1"),
                Castling.of(board, 'k', "e8g8", "h8f8"),
                Castling.of(board, 'q', "e8c8", "a8d8"));
        return Chess.game(
                new ChessVariant(
                        name,
                        board,
                        Steps.SQUARE,
                        new Step(1, 1),
                        (square, side) -> square.rank() == (side == Side.FIRST ? 2 : 7) ? 2 : 1,
                        withCastling ? castlings : List.of(),
                        false,
                        "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w " + (withCastling ? "KQkq" : "-") + " - 0 1"),
                !withCastling);
    }

    public static KnownGame glinski() {
        return Chess.game(
                new ChessVariant(
                        "glinski",
                        largeBoard(),
                        Steps.HEXAGONAL,
                        new Step(1, 1),
                        (square, side) -> square.rank() == (side == Side.FIRST ? 5 - offCentre(square) : 7) ? 2 : 1,
                        List.of(),
                        true,
                        "b/qbk/n1b1n/r5r/ppppppppp/11/5P5/4P1P4/3P1B1P3/2P2B2P2/1PRNQBKNRP1 w - - 0 1"),
                false);
    }

    public static KnownGame mccooey() {
        return Chess.game(
                new ChessVariant(
                        "mccooey",
                        largeBoard(),
                        Steps.HEXAGONAL,
                        new Step(1, 3),
                        (square, side) -> square.file() != 'f'
                                        && square.rank() == (side == Side.FIRST ? 4 - offCentre(square) : 8)
                                ? 2
                                : 1,
                        List.of(),
                        false,
                        "b/qbk/rnbnr/ppppppp/9/11/11/5P5/4PBP4/3PNBNP3/2PRQBKRP2 w - - 0 1"),
                false);
    }

    public static KnownGame shafran() {
        List<Square> squares = new ArrayList<>();
        for (int x = 0; x < 9; x++) {
            for (int rank = Math.max(1, x - 3); rank <= Math.min(10, x + 6); rank++) {
                squares.add(new Square((char) ('a' + x), rank));
            }
        }
        Board board =
                new Board(Board.Style.HEXAGONS, squares, Square::file, square -> 2 * square.rank() - square.file());
        return Chess.game(
                new ChessVariant(
                        "shafran",
                        board,
                        Steps.HEXAGONAL,
                        new Step(1, 3),
                        ChessVariants::shafranRun,
                        List.of(
                                Castling.of(board, 'A', "e1c1", "a1d1"),
                                Castling.of(board, 'A', "e1b1", "a1c1"),
                                Castling.of(board, 'B', "e1g3", "i5f2"),
                                Castling.of(board, 'B', "e1h4", "i5g3"),
                                Castling.of(board, 'a', "e10c8", "a6d9"),
                                Castling.of(board, 'a', "e10b7", "a6c8"),
                                Castling.of(board, 'b', "e10g10", "i10f10"),
                                Castling.of(board, 'b', "e10h10", "i10g10")),
                        false,
                        "kqbnr/bppppp/np5/bp6/rp6P/p6PR/6PB/5PN/PPPPPB/RNBQK w ABab - 0 1"),
                false);
    }

    private static int shafranRun(Square square, Side side) {
        int x = square.file() - 'a';
        int home = side == Side.FIRST ? Math.max(2, x - 2) : Math.min(9, x + 5);
        return square.rank() == home ? "122333221".charAt(x) - '0' : 1;
    }

    private static Board largeBoard() {
        List<Square> squares = new ArrayList<>();
        for (char file : LARGE_FILES.toCharArray()) {
            for (int rank = 1; rank <= 11 - offCentre(new Square(file, 1)); rank++) {
                squares.add(new Square(file, rank));
            }
        }
        return new Board(
                Board.Style.HEXAGONS,
                squares,
                square -> LARGE_FILES.indexOf(square.file()),
                square -> 2 * square.rank() + offCentre(square));
    }

    private static int offCentre(Square square) {
        return Math.abs(LARGE_FILES.indexOf(square.file()) - 5);
    }
}

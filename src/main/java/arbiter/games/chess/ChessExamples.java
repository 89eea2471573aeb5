package arbiter.games.chess;

import arbiter.api.Move;
import arbiter.game.Board;
import arbiter.game.Example;
import arbiter.game.LegalMove;
import arbiter.game.Position;
import arbiter.game.Side;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.Stream;

/** Where the rules of chess that depend on earlier moves can be seen, on any board. */
final class ChessExamples {
    private ChessExamples() {}

    static List<Example> of(Chess rules) {
        Position opening = rules.opening();
        List<Example> examples = new ArrayList<>();
        List<Move> outAndBack = outAndBack(rules, opening, 'n');
        examples.add(new Example(
                opening,
                Collections.nCopies(4, outAndBack).stream()
                        .flatMap(List::stream)
                        .toList()));
        for (int quiet : List.of(148, 149)) {
            Position late =
                    opening.remembering(new ChessMemory(ChessMemory.of(opening).castling(), List.of(), quiet, 90));
            examples.add(new Example(late, outAndBack.subList(0, 150 - quiet)));
        }
        examples.addAll(enPassant(rules));
        if (!rules.variant().castlings().isEmpty()) {
            Position open = Position.of(rules.board(), opening.letters().replaceAll("[qbnQBN]", "."), Side.FIRST)
                    .remembering(ChessMemory.of(opening));
            examples.add(new Example(open, outAndBack(rules, open, 'k')));
            examples.add(new Example(open, outAndBack(rules, open, 'r')));
        }
        if (rules.board().style() == Board.Style.SQUARES) {
            Stream.of(
                            "e2e4 e7e5 g1f3 g8f6 f1c4 f8c5 e1g1 e8g8",
                            "d2d4 d7d5 b1c3 b8c6 c1f4 c8f5 d1d2 d8d7 e1c1 e8c8",
                            "e2e4 e7e5 g1f3 g8f6 f1c4 f8c5 h1g1 h8g8 g1h1 g8h8 a2a3",
                            "e2e4 e7e5 g1f3 g8f6 f1c4 f8c5 d2d4 c5b4 c2c3",
                            "e2e4 b7b6 g1f3 c8a6 g2g3 e7e6 f1g2 a6b7",
                            "e2e4 a7a6 e4e5 d7d5 a2a3 d5d4 c2c4 a6a5 h2h3",
                            "e2e4 a7a6 e4e5 d7d5 e5d6",
                            "a2a3 d7d5 a3a4 d5d4 e2e4 d4e3",
                            "f2f3 e7e5 g2g4 d8h4",
                            "e2e3 a7a5 d1h5 a8a6 h5a5 h7h5 h2h4 a6h6 a5c7 f7f6 c7d7 e8f7 d7b7 d8d3 b7b8 d3h7 b8c8 f7g6 c8e6")
                    .forEach(moves -> examples.add(Example.of(opening, moves)));
            examples.add(Example.of(rules, "r3k2r/1P5r/8/8/8/8/8/4K3 w kq - 0 1", "b7a8n h7a7 e1e2 a7a8 e2e1"));
            examples.add(Example.of(rules, "4k3/8/2b5/8/8/3r4/2B5/4K3 w - - 0 1", "c2d3"));
            examples.add(Example.of(rules, "4k3/8/3b4/8/8/3r4/2B5/4K3 w - - 0 1", "c2d3"));
            examples.add(Example.of(rules, "4k3/8/8/8/4N3/8/8/4RK2 w - - 0 1", "e4c3 e8d8"));
        }
        return examples;
    }

    /** Each side moves a piece of one kind to an empty cell, and then back. */
    private static List<Move> outAndBack(Chess rules, Position start, char kind) {
        List<Move> moves = new ArrayList<>();
        for (Side side : Side.values()) {
            moves.add(rules.moves(start.with(side).remembering(null)).stream()
                    .map(LegalMove::move)
                    .filter(move -> start.at(move.from()) == Chess.PIECES.letter(kind, side)
                            && start.at(move.to()) == Position.EMPTY)
                    .findFirst()
                    .orElseThrow());
        }
        List.copyOf(moves).forEach(move -> moves.add(new Move(move.to(), move.from())));
        return moves;
    }

    /** A pawn of the second side waits beside each long move of the first. */
    private static List<Example> enPassant(Chess rules) {
        Board board = rules.board();
        Position kings = Position.of(board, rules.opening().letters().replaceAll("[^kK]", "."), Side.FIRST)
                .remembering(new ChessMemory("", List.of(), 0, 1));
        List<Example> examples = new ArrayList<>();
        for (int from = 0; from < board.size(); from++) {
            int passed = rules.variant().ahead(from, Side.FIRST);
            if (rules.opening().at(from) == 'P'
                    && rules.variant().longestPawnMove().from(board.square(from), Side.FIRST) > 1) {
                int waiting = board.step(
                        passed, from % 2 * 2 - 1, rules.variant().pawnCapture().dy());
                Move longMove = new Move(
                        board.square(from), board.square(rules.variant().ahead(passed, Side.FIRST)));
                if (waiting != Board.OFF) {
                    examples.add(new Example(kings.with(from, 'P').with(waiting, 'p'), List.of(longMove)));
                }
            }
        }
        return examples;
    }
}

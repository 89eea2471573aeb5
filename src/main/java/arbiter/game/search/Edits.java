package arbiter.game.search;

import arbiter.api.Move;
import arbiter.game.Board;
import arbiter.game.Example;
import arbiter.game.LegalMove;
import arbiter.game.Pieces;
import arbiter.game.Position;
import arbiter.game.Rules;
import arbiter.game.chesslike.ChessLike;
import arbiter.game.rulebook.MoveTraits;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Random;

/** Small random changes to a board. What they give need not be a fair position. */
record Edits(Rules rules, Habitat habitat, Random random) {
    private static final int STEPS_TO_HEM_IN = 120;

    /** @param near the cells that the change should mostly be about */
    Position any(Position position, List<Integer> near) {
        Board board = rules.board();
        int cell = near.isEmpty() || random.nextInt(6) == 0
                ? random.nextInt(board.size())
                : near.get(random.nextInt(near.size()));
        int choice = random.nextInt(habitat.allowsFewerPieces() ? 12 : 6);
        return switch (choice) {
            case 0 -> image(position, random.nextBoolean(), true, 0, 0);
            case 1 -> image(position, true, false, 0, 0);
            case 2 -> image(position, false, false, random.nextInt(5) - 2, random.nextInt(7) - 3);
            case 3 -> moving(position, anyPiece(position), random.nextInt(board.size()));
            case 4, 5 -> moving(position, anyPiece(position), beside(cell));
            case 6 -> position.with(anyPiece(position), Position.EMPTY);
            case 7, 8 -> putting(position, cell);
            default -> putting(position, beside(cell));
        };
    }

    /** Puts a piece on one of the cells, or beside it. */
    Position about(Position position, List<Integer> near) {
        int cell = near.isEmpty() ? anyPiece(position) : near.get(random.nextInt(near.size()));
        return putting(position, random.nextInt(3) == 0 ? beside(cell) : cell);
    }

    /** A cell close by, or further along a line. */
    private int beside(int cell) {
        int reach = random.nextInt(3) == 0 ? 1 + random.nextInt(5) : 1;
        int tall = rules.board().style() == Board.Style.HEXAGONS ? 3 : 1;
        int dx = random.nextInt(8) == 0 ? random.nextInt(5) - 2 : random.nextInt(3) - 1;
        int dy = random.nextInt(8) == 0 ? random.nextInt(4 * tall + 1) - 2 * tall : random.nextInt(2 * tall + 1) - tall;
        int other = rules.board().step(cell, reach * dx, reach * dy);
        return other == Board.OFF ? cell : other;
    }

    private int anyPiece(Position position) {
        int cell = random.nextInt(rules.board().size());
        int skip = random.nextInt(Math.max(1, rules.board().size() - position.count(Position.EMPTY)));
        for (int i = 0; i < rules.board().size(); i++) {
            if (!position.isEmpty(i) && skip-- == 0) {
                return i;
            }
        }
        return cell;
    }

    private Position moving(Position position, int from, int to) {
        return position.isEmpty(to) && habitat.canStand(position.at(from), to)
                ? position.moved(from, to).with(position.turn())
                : position;
    }

    private Position putting(Position position, int cell) {
        List<Character> fitting = habitat.letters().stream()
                .filter(piece -> habitat.canStand(piece, cell) && !isKing(piece))
                .toList();
        return fitting.isEmpty() || isKing(position.at(cell))
                ? position
                : position.with(cell, fitting.get(random.nextInt(fitting.size())));
    }

    private boolean isKing(char piece) {
        return rules instanceof ChessLike && rules.pieces().kinds().get(0).is(piece);
    }

    /** The board mirrored, with the sides changed, or shifted. A piece that could not stand on its new cell stays. */
    private Position image(Position position, boolean files, boolean sides, int dx, int dy) {
        Board board = rules.board();
        Pieces pieces = rules.pieces();
        Position image = Position.empty(board, sides ? position.turn().other() : position.turn())
                .rememberingAs(rules.opening());
        for (int cell = 0; cell < board.size(); cell++) {
            if (!position.isEmpty(cell)) {
                char piece = sides
                        ? pieces.letter(
                                position.at(cell),
                                pieces.owner(position.at(cell)).other())
                        : position.at(cell);
                int to = board.at(
                        dx + (files ? board.width() - 1 - board.x(cell) : board.x(cell)),
                        dy + (sides ? board.height() - 1 - board.y(cell) : board.y(cell)));
                image = image.with(to != Board.OFF && habitat.canStand(piece, to) ? to : cell, piece);
            }
        }
        return image;
    }

    /** The same board with only a few of its pieces. */
    Position thinned(Position position) {
        int pieces = rules.board().size() - position.count(Position.EMPTY);
        int wanted = 2 + random.nextInt(5);
        Position thin = position;
        for (int cell = 0; habitat.allowsFewerPieces() && cell < rules.board().size(); cell++) {
            if (!position.isEmpty(cell) && !isKing(position.at(cell)) && random.nextInt(pieces) >= wanted) {
                thin = thin.with(cell, Position.EMPTY);
            }
        }
        return thin;
    }

    /** Changes a board until the side to move has no more than so many moves, which is how most games end. */
    Position hemmedIn(Position start, int wanted) {
        Position best = start;
        int fewest = rules.moves(start).size();
        for (int step = 0; step < STEPS_TO_HEM_IN && fewest > wanted; step++) {
            List<Move> moves = rules.moves(best).stream().map(LegalMove::move).toList();
            Move move = moves.get(random.nextInt(moves.size()));
            Position next = any(best, cells(move));
            if (habitat.holds(next)
                    && hasPiece(next)
                    && rules.checked(next.with(next.turn().other())).isEmpty()) {
                int count = rules.moves(next).size();
                if (count < fewest || (count == fewest && next.count(Position.EMPTY) >= best.count(Position.EMPTY))) {
                    best = next;
                    fewest = count;
                }
            }
        }
        return best;
    }

    private boolean hasPiece(Position position) {
        return position.letters().chars().anyMatch(letter -> rules.pieces().owns(position.turn(), (char) letter));
    }

    /** A move's two cells, and those between. */
    List<Integer> cells(Move move) {
        int from = rules.board().cell(move.from());
        int to = rules.board().cell(move.to());
        List<Integer> cells = new ArrayList<>();
        if (from != Board.OFF && to != Board.OFF) {
            cells.addAll(List.of(from, to, to));
            cells.addAll(MoveTraits.between(rules.board(), from, to));
        }
        return cells;
    }

    /** Some position from which one plain move leads to this one, with that move. */
    Optional<Example> takenBack(Position position) {
        Board board = rules.board();
        int offset = random.nextInt(board.size() * board.size());
        for (int i = 0; i < board.size() * board.size(); i++) {
            int to = (i + offset) / board.size() % board.size();
            int from = (i + offset) % board.size();
            if (rules.pieces().owns(position.turn().other(), position.at(to))
                    && position.isEmpty(from)
                    && habitat.canStand(position.at(to), from)) {
                Position earlier = position.moved(to, from);
                Move move = new Move(board.square(from), board.square(to));
                if (rules.refusal(earlier, move).isEmpty()
                        && habitat.loaded(earlier).isPresent()) {
                    return Optional.of(new Example(earlier, List.of(move)));
                }
            }
        }
        return Optional.empty();
    }
}

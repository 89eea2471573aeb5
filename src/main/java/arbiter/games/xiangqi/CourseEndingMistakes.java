package arbiter.games.xiangqi;

import arbiter.api.IllegalMoveException;
import arbiter.api.Move;
import arbiter.api.MoveError;
import arbiter.api.Square;
import arbiter.api.Status;
import arbiter.game.Board;
import arbiter.game.Position;
import arbiter.game.Side;
import arbiter.game.Topic;
import arbiter.game.mistakes.Catalogue;
import arbiter.game.mistakes.VariedGame;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Mistakes about the flying general and the win, under the course's rules. */
final class CourseEndingMistakes {
    private CourseEndingMistakes() {}

    private static boolean facing(Position position) {
        int red = position.find('g');
        int black = position.find('G');
        return red != Board.OFF
                && black != Board.OFF
                && Xiangqi.BOARD.x(red) == Xiangqi.BOARD.x(black)
                && IntStream.range(Xiangqi.BOARD.y(red) + 1, Xiangqi.BOARD.y(black))
                        .allMatch(y -> position.isEmpty(Xiangqi.BOARD.at(Xiangqi.BOARD.x(red), y)));
    }

    static void addTo(Catalogue all) {
        all.add("facing-forbidden", Topic.ENDING, inner -> new VariedGame(inner) {
            @Override
            public void move(Move move) throws IllegalMoveException {
                super.move(move);
                if (facing(position()) && history().size() > 1 && super.undo()) {
                    throw new IllegalMoveException(MoveError.INVALID_MOVE_PATTERN);
                }
            }
        });
        for (boolean moverWins : List.of(true, false)) {
            all.add(moverWins ? "facing-wins" : "facing-loses", Topic.ENDING, inner -> new VariedGame(inner) {
                @Override
                public Status status() {
                    return facing(position()) && history().size() > 1
                            ? Xiangqi.PIECES.win(
                                    moverWins
                                            ? position().turn().other()
                                            : position().turn())
                            : super.status();
                }
            });
        }
        all.add("file-plays-on", Topic.MOVE_FILE, inner -> new VariedGame(inner) {
            @Override
            public void playStep(String step) throws IllegalMoveException {
                if (over() && rules().refusal(position(), readStep(step)).isEmpty()) {
                    replace(rules().after(position(), readStep(step)));
                } else {
                    super.playStep(step);
                }
            }
        });
        all.add("undo-stops-at-win", Topic.UNDO, inner -> new VariedGame(inner) {
            @Override
            public boolean undo() {
                return !over() && super.undo();
            }
        });
        all.add("targets-without-flying", Topic.TARGETS, inner -> new VariedGame(inner) {
            @Override
            public Set<Square> targets(Square from) {
                return super.targets(from).stream()
                        .filter(to -> !("" + pieceAt(from) + pieceAt(to)).equalsIgnoreCase("gg"))
                        .collect(Collectors.toSet());
            }
        });
        all.add("targets-soldier-own-piece", Topic.TARGETS, inner -> new VariedGame(inner) {
            @Override
            public Set<Square> targets(Square from) {
                Side side = position().turn();
                Square ahead = new Square(from.file(), from.rank() + side.forward());
                return Stream.concat(
                                super.targets(from).stream(),
                                Stream.of(ahead)
                                        .filter(to -> pieceAt(from) == Xiangqi.PIECES.letter('s', side)
                                                && Xiangqi.PIECES.owns(side, pieceAt(to))))
                        .collect(Collectors.toSet());
            }
        });
    }
}

package arbiter.game.mistakes;

import arbiter.api.Move;
import arbiter.api.Square;
import arbiter.game.Position;
import arbiter.game.ReferenceGame;
import arbiter.game.Rules;
import arbiter.game.Topic;
import arbiter.game.chesslike.ChessLike;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Mistakes in the four bonus methods. */
final class BonusMistakes {
    private BonusMistakes() {}

    static void addTo(Catalogue all, Rules rules) {
        if (rules instanceof ChessLike) {
            all.add("targets-either-side", Topic.TARGETS, inner -> new VariedGame(inner) {
                @Override
                public Set<Square> targets(Square from) {
                    ReferenceGame turned = new ReferenceGame(rules());
                    turned.start(position().with(rules.pieces().owner(pieceAt(from))));
                    return turned.targets(from);
                }
            });
            all.add("targets-without-captures", Topic.TARGETS, inner -> new VariedGame(inner) {
                @Override
                public Set<Square> targets(Square from) {
                    return super.targets(from).stream()
                            .filter(to -> pieceAt(to) == Position.EMPTY)
                            .collect(Collectors.toSet());
                }
            });
            all.add("check-wrong-side", Topic.IN_CHECK, inner -> new VariedGame(inner) {
                @Override
                public boolean inCheck() {
                    return rules().checked(position().with(position().turn().other()))
                            .isPresent();
                }
            });
        }
        all.add("choose-plays-move", Topic.MACHINE, inner -> new VariedGame(inner) {
            @Override
            public Move chooseMove() {
                Move chosen = super.chooseMove();
                replace(rules().after(position(), chosen));
                return chosen;
            }
        });
        undo(all, rules);
    }

    private static void undo(Catalogue all, Rules rules) {
        all.add("undo-keeps-turn", Topic.UNDO, Layers.undoing((restored, undone) -> restored.with(undone.turn())));
        if (rules instanceof ChessLike) {
            all.add(
                    "undo-restores-mover",
                    Topic.UNDO,
                    Layers.undoing((restored, undone) -> IntStream.range(
                                    0, rules.board().size())
                            .filter(cell -> rules.pieces().owns(undone.turn(), restored.at(cell))
                                    && restored.at(cell) != undone.at(cell))
                            .mapToObj(cell -> restored.with(cell, undone.at(cell)))
                            .findFirst()
                            .orElse(restored)));
            all.add(
                    "undo-loses-captured",
                    Topic.UNDO,
                    Layers.undoing((restored, undone) -> IntStream.range(
                                    0, rules.board().size())
                            .filter(cell -> rules.pieces().owns(undone.turn(), restored.at(cell))
                                    && restored.at(cell) != undone.at(cell))
                            .mapToObj(cell -> restored.with(cell, Position.EMPTY))
                            .findFirst()
                            .orElse(restored)));
        }
        all.add("undo-once", Topic.UNDO, inner -> new VariedGame(inner) {
            @Override
            public boolean undo() {
                boolean undone = super.undo();
                start(position());
                return undone;
            }
        });
        all.add("undo-always-true", Topic.UNDO, inner -> new VariedGame(inner) {
            @Override
            public boolean undo() {
                super.undo();
                return true;
            }
        });
    }
}

package arbiter.mistakes;

import arbiter.api.Game;
import arbiter.api.Move;
import arbiter.api.Square;
import arbiter.rules.Position;
import arbiter.rules.Referee;
import arbiter.rules.ReferenceGame;
import arbiter.rules.Rules;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Mistakes in the four bonus methods. */
final class BonusMistakes {
    private BonusMistakes() {}

    static void addTo(Catalogue all, Rules rules) {
        all.add(
                "targets-either-side",
                "targets",
                "Your targets() lists moves for the side that is not to move; that set must be empty.",
                "你的 targets() 也列出了不该走的一方的走法；这时应当返回空集合。",
                () -> new ReferenceGame(rules) {
                    @Override
                    public Set<Square> targets(Square from) {
                        ReferenceGame turned = new ReferenceGame(rules);
                        turned.start(position().with(rules.army().owner(pieceAt(from))));
                        return turned.targets(from);
                    }
                });
        all.add(
                "targets-without-captures",
                "targets",
                "Your targets() leaves out captures.",
                "你的 targets() 漏掉了吃子的走法。",
                () -> new ReferenceGame(rules) {
                    @Override
                    public Set<Square> targets(Square from) {
                        return super.targets(from).stream()
                                .filter(to -> pieceAt(to) == Position.EMPTY)
                                .collect(Collectors.toSet());
                    }
                });
        all.add(
                "check-wrong-side",
                "check",
                "Your inCheck() looks at the side that has just moved; it should look at the side to move.",
                "你的 inCheck() 检查的是刚走完的一方；应当检查该走的一方。",
                () -> new ReferenceGame(rules) {
                    @Override
                    public boolean inCheck() {
                        return rules.attacked(position(), position().turn().other());
                    }
                });
        all.add(
                "choose-plays-move",
                "machine",
                "Your chooseMove() leaves its move on the board; it must only choose.",
                "你的 chooseMove() 把选出的走法走了出去；它只应选择，不应走棋。",
                () -> new ReferenceGame(rules) {
                    @Override
                    public Move chooseMove() {
                        Move chosen = super.chooseMove();
                        replace(rules.after(position(), new Referee(rules).ply(chosen)));
                        return chosen;
                    }
                });
        undo(all, rules);
    }

    private static void undo(Catalogue all, Rules rules) {
        all.add(
                "undo-keeps-turn",
                "undo",
                "Your undo() does not give the turn back.",
                "你的 undo() 没有恢复轮到哪一方走。",
                undoing(rules, (restored, undone) -> restored.with(undone.turn())));
        all.add(
                "undo-loses-captured",
                "undo",
                "Your undo() does not bring back a captured piece.",
                "你的 undo() 没有放回被吃的棋子。",
                undoing(
                        rules,
                        (restored, undone) -> IntStream.range(
                                        0, rules.geometry().size())
                                .filter(cell -> rules.army().owns(undone.turn(), restored.at(cell))
                                        && restored.at(cell) != undone.at(cell))
                                .mapToObj(cell -> restored.with(cell, Position.EMPTY))
                                .findFirst()
                                .orElse(restored)));
        all.add(
                "undo-once",
                "undo",
                "Your undo() can take back only one move.",
                "你的 undo() 只能悔一步棋。",
                () -> new ReferenceGame(rules) {
                    @Override
                    public boolean undo() {
                        boolean undone = super.undo();
                        start(position());
                        return undone;
                    }
                });
        all.add(
                "undo-always-true",
                "undo",
                "Your undo() returns true when there is nothing to take back.",
                "没有棋可悔时，你的 undo() 仍然返回 true。",
                () -> new ReferenceGame(rules) {
                    @Override
                    public boolean undo() {
                        super.undo();
                        return true;
                    }
                });
    }

    private static Supplier<Game> undoing(Rules rules, BiFunction<Position, Position, Position> restore) {
        return () -> new ReferenceGame(rules) {
            @Override
            public boolean undo() {
                Position undone = position();
                if (!super.undo()) {
                    return false;
                }
                replace(restore.apply(position(), undone));
                return true;
            }
        };
    }
}

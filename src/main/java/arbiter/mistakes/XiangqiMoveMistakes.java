package arbiter.mistakes;

import arbiter.rules.Xiangqi;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.ToIntFunction;

/** Wrong rules for the Xiangqi pieces. */
final class XiangqiMoveMistakes {
    private XiangqiMoveMistakes() {}

    static void addTo(Catalogue all) {
        general(all);
        advisor(all);
        elephant(all);
        horse(all);
        chariot(all);
        cannon(all);
        soldier(all);
    }

    private static boolean endsInPalace(Stride move) {
        return Xiangqi.inPalace(move.to(), move.side());
    }

    private static boolean takesGeneral(Stride move) {
        return Character.toLowerCase(move.position().at(move.to())) == 'g';
    }

    private static void general(Catalogue all) {
        all.allow(
                "general-leaves-palace",
                "Your general can step out of the palace.",
                "你的将帅可以走出九宫。",
                m -> m.is(0, 1) || m.is(1, 0));
        all.allow(
                "general-diagonal",
                "Your general can step diagonally; it may only step along a line.",
                "你的将帅可以斜走；将帅只能直走。",
                m -> m.is(1, 1) && endsInPalace(m));
        all.allow(
                "general-two-steps",
                "Your general can move two points at once.",
                "你的将帅一次可以走两步。",
                m -> (m.is(0, 2) || m.is(2, 0)) && endsInPalace(m));
        all.forbid(
                "general-small-palace",
                "Your general cannot reach the front row of the palace.",
                "你的将帅走不到九宫最前面的一行。",
                m -> Xiangqi.advance(m.to(), m.side()) == 2);
        all.forbid(
                "general-never-flies",
                "Your general does not attack the other general along an open file (the flying general).",
                "两将在同一列且中间无子时，你的将帅不能吃掉对方（飞将）。",
                XiangqiMoveMistakes::takesGeneral);
        all.allow(
                "general-flies-through",
                "Your flying general passes through pieces; the file must be empty.",
                "你的飞将会越过棋子；两将之间必须没有棋子。",
                m -> m.dx() == 0 && takesGeneral(m));
        all.allow(
                "general-flies-at-anything",
                "Your general flies at any piece on its file; it may fly only at the other general.",
                "你的将帅可以飞吃同一列上的任何棋子；飞将只能吃对方将帅。",
                m -> m.dx() == 0 && m.captures() && m.between().isEmpty());
    }

    private static void advisor(Catalogue all) {
        all.allow("advisor-leaves-palace", "Your advisor can step out of the palace.", "你的士可以走出九宫。", m -> m.is(1, 1));
        all.allow(
                "advisor-straight",
                "Your advisor can step along a line; it may only step diagonally.",
                "你的士可以直走；士只能斜走。",
                m -> (m.is(0, 1) || m.is(1, 0)) && endsInPalace(m));
        all.allow(
                "advisor-two-steps",
                "Your advisor can cross the palace in one move; it moves one point only.",
                "你的士可以一次斜走两步；士只能走一步。",
                m -> m.is(2, 2) && endsInPalace(m));
        all.forbid("advisor-never-retreats", "Your advisor cannot step backwards.", "你的士不能后退。", m -> m.forward() < 0);
    }

    private static void elephant(Catalogue all) {
        Predicate<Stride> atHome = m -> !Xiangqi.acrossRiver(m.to(), m.side());
        all.allow(
                "elephant-eye",
                "Your elephant jumps over a piece on the middle point of its move (its eye).",
                "你的象在象眼被塞住时仍然可以走。",
                atHome.and(m -> m.is(2, 2)));
        all.allow(
                "elephant-eye-own-piece",
                "Your elephant jumps over its own side's pieces; any piece on its eye blocks it.",
                "你的象不会被己方棋子塞象眼；任何棋子都能塞象眼。",
                atHome.and(m -> m.is(2, 2) && m.own(m.path().charAt(0))));
        all.allow(
                "elephant-crosses-river",
                "Your elephant can cross the river.",
                "你的象可以过河。",
                m -> m.is(2, 2) && m.between().isEmpty());
        all.allow(
                "elephant-one-step",
                "Your elephant can move one point diagonally; it must move exactly two.",
                "你的象可以只斜走一步；象必须走田字。",
                atHome.and(m -> m.is(1, 1)));
        all.forbid(
                "elephant-short-of-river",
                "Your elephant cannot reach its own bank of the river.",
                "你的象走不到己方的河沿。",
                m -> Xiangqi.advance(m.to(), m.side()) == 4);
    }

    private static void horse(Catalogue all) {
        Predicate<Stride> jump = m -> m.is(1, 2) || m.is(2, 1);
        Function<Stride, Character> leg = m -> m.beside(m.dx() / 2, m.dy() / 2);
        all.allow(
                "horse-leg",
                "Your horse jumps over a piece beside it. A piece on its first, straight step (its leg) must block it.",
                "你的马会跳过紧挨着它的棋子。马腿（第一步直走的位置）上有棋子时不能走。",
                jump);
        all.allow(
                "horse-leg-sideways",
                "Your horse ignores a piece on its leg when it jumps sideways.",
                "你的马横向跳时没有检查马腿。",
                m -> m.is(2, 1));
        all.allow(
                "horse-leg-enemy-piece",
                "Your horse is blocked only by its own side's pieces; any piece on its leg blocks it.",
                "你的马只会被己方棋子蹩马腿；任何棋子都能蹩马腿。",
                jump.and(m -> !m.own(leg.apply(m))));
        all.moves(
                "horse-wrong-leg",
                "Your horse looks for its leg on the diagonal point; the leg is the point straight beside it.",
                "你的马把斜角的位置当成了马腿；马腿是紧挨着马的直线位置。",
                (m, legal) -> jump.test(m) && m.beside(Integer.signum(m.dx()), Integer.signum(m.dy())) == '.');
        all.forbid(
                "horse-no-wide-jump",
                "Your horse lacks the four jumps that go two files sideways.",
                "你的马缺少横向的四种跳法。",
                m -> m.is(2, 1));
    }

    private static void chariot(Catalogue all) {
        all.allow("chariot-jumps", "Your chariot passes through pieces in its way.", "你的车可以越过挡路的棋子。", Stride::straight);
        all.allow(
                "chariot-jumps-sideways",
                "Your chariot passes through pieces when it moves along a rank.",
                "你的车横走时可以越过棋子。",
                m -> m.dy() == 0);
        all.allow(
                "chariot-jumps-backwards",
                "Your chariot passes through pieces when it moves backwards.",
                "你的车后退时可以越过棋子。",
                m -> m.dx() == 0 && m.forward() < 0);
        all.allow(
                "chariot-last-point",
                "Your chariot does not look at the last point before its target. Check the bounds of the loop.",
                "你的车没有检查终点前的最后一个位置，请检查循环的边界。",
                m -> m.straight() && m.path().matches("\\.*."));
        all.allow(
                "chariot-diagonal",
                "Your chariot can move diagonally.",
                "你的车可以斜走。",
                m -> Math.abs(m.dx()) == Math.abs(m.dy()) && m.between().isEmpty());
    }

    private static void cannon(Catalogue all) {
        Predicate<Stride> shot = m -> m.straight() && m.captures();
        all.allow(
                "cannon-no-screen",
                "Your cannon captures with no piece in between; it needs exactly one screen.",
                "你的炮没有炮架也能吃子；吃子时中间必须恰好有一个棋子。",
                shot.and(m -> m.between().isEmpty()));
        all.allow(
                "cannon-many-screens",
                "Your cannon captures over two or more pieces; it needs exactly one screen.",
                "你的炮可以隔两个或更多棋子吃子；炮架必须恰好是一个。",
                shot.and(m -> m.between().length() > 1));
        all.allow(
                "cannon-jumps-to-empty",
                "Your cannon jumps a piece to reach an empty point; it may jump only to capture.",
                "你的炮不吃子时也能越过棋子；炮只有吃子时才能跳。",
                m -> m.straight() && m.between().length() == 1);
        all.moves(
                "cannon-like-chariot",
                "Your cannon captures like a chariot; it must jump exactly one piece to capture.",
                "你的炮像车一样吃子；炮必须隔一个棋子才能吃子。",
                (m, legal) -> m.straight() && m.between().isEmpty());
        all.forbid(
                "cannon-never-captures", "Your cannon cannot capture over a screen.", "你的炮不能隔子吃子。", Stride::captures);
        all.forbid(
                "cannon-own-screen",
                "Your cannon cannot use its own side's piece as a screen; either side's will do.",
                "你的炮不能用己方棋子作炮架；双方的棋子都可以作炮架。",
                m -> m.captures() && m.own(m.between().charAt(0)));
    }

    private static void soldier(Catalogue all) {
        ToIntFunction<Stride> row = m -> Xiangqi.advance(m.from(), m.side());
        all.allow(
                "soldier-sideways-early",
                "Your soldier moves sideways before it has crossed the river.",
                "你的兵卒没过河就能横走。",
                m -> m.is(1, 0));
        all.allow(
                "soldier-sideways-at-bank",
                "Your soldier moves sideways on its own bank, one row too early.",
                "你的兵卒在己方河沿就能横走，早了一行。",
                m -> m.is(1, 0) && row.applyAsInt(m) == 4);
        all.forbid(
                "soldier-never-sideways",
                "Your soldier cannot move sideways after crossing the river.",
                "你的兵卒过河后不能横走。",
                m -> m.is(1, 0));
        all.forbid(
                "soldier-sideways-late",
                "Your soldier cannot move sideways on the first row past the river.",
                "你的兵卒在刚过河的那一行不能横走。",
                m -> m.is(1, 0) && row.applyAsInt(m) == 5);
        all.allow("soldier-retreats", "Your soldier can move backwards.", "你的兵卒可以后退。", m -> m.is(0, 1));
        all.allow(
                "soldier-retreats-across-river",
                "Your soldier can move backwards once it has crossed the river.",
                "你的兵卒过河后可以后退。",
                m -> m.is(0, 1) && row.applyAsInt(m) >= 5);
        all.allow(
                "soldier-two-steps",
                "Your soldier can advance two points at once.",
                "你的兵卒一次可以前进两步。",
                m -> m.dx() == 0 && m.forward() == 2);
        all.allow(
                "soldier-diagonal",
                "Your soldier can step diagonally after crossing the river.",
                "你的兵卒过河后可以斜走。",
                m -> m.is(1, 1) && m.forward() > 0 && row.applyAsInt(m) >= 5);
    }
}

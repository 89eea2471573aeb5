package arbiter.mistakes;

import arbiter.api.Game;
import arbiter.rules.Army;
import arbiter.rules.Chess;
import arbiter.rules.PieceKind;
import arbiter.rules.ReferenceGame;
import arbiter.rules.Rules;
import arbiter.rules.Side;
import arbiter.rules.Xiangqi;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.BiPredicate;
import java.util.function.Predicate;
import java.util.function.Supplier;

/** The mistakes known for one game, the more general before their narrower forms. */
public final class Catalogue {
    private final Rules rules;
    private final List<Mistake> mistakes = new ArrayList<>();

    private Catalogue(Rules rules) {
        this.rules = rules;
    }

    public static List<Mistake> of(Rules rules) {
        Catalogue catalogue = new Catalogue(rules);
        if (rules instanceof Chess chess) {
            ChessMistakes.addTo(catalogue, chess);
        } else if (rules instanceof Xiangqi) {
            XiangqiMoveMistakes.addTo(catalogue);
            CourseFileMistakes.addTo(catalogue, rules);
        }
        TurnMistakes.addTo(catalogue, rules);
        EndingMistakes.addTo(catalogue, rules);
        FileMistakes.addTo(catalogue, rules);
        BonusMistakes.addTo(catalogue, rules);
        return List.copyOf(catalogue.mistakes);
    }

    void add(String id, String topic, String english, String chinese, Supplier<Game> games) {
        mistakes.add(new Mistake(id, topic, english, chinese, games));
    }

    void vary(String id, String topic, String english, String chinese, Rules varied) {
        add(id, topic, english, chinese, () -> new ReferenceGame(varied));
    }

    /** A piece also makes the moves that fit the test. The id starts with the piece's name. */
    void allow(String id, String english, String chinese, Predicate<Stride> extra) {
        moves(id, english, chinese, (stride, legal) -> legal || extra.test(stride));
    }

    /** A piece lacks the moves that fit the test. */
    void forbid(String id, String english, String chinese, Predicate<Stride> lacking) {
        moves(id, english, chinese, (stride, legal) -> legal && !lacking.test(stride));
    }

    /** Adds the mistake for both sides, and for each alone: a rule is often right for one colour only. */
    void moves(String id, String english, String chinese, BiPredicate<Stride, Boolean> allowed) {
        Army army = rules.army();
        PieceKind kind = army.kinds().stream()
                .filter(piece -> id.startsWith(piece.name()))
                .findFirst()
                .orElseThrow();
        vary(
                id,
                kind.name(),
                english,
                chinese,
                new OnePieceRules(rules, piece -> Character.toLowerCase(piece) == kind.letter(), allowed));
        for (Side side : Side.values()) {
            vary(
                    id + "-" + army.sideName(side).toLowerCase(Locale.ROOT),
                    kind.name(),
                    english + " This happens for " + army.sideName(side) + " only.",
                    chinese + "只有" + army.chineseSideName(side) + "有这个问题。",
                    new OnePieceRules(rules, piece -> piece == army.letter(kind.letter(), side), allowed));
        }
    }
}

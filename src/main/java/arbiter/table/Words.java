package arbiter.table;

import arbiter.api.InvalidBoardException;
import arbiter.api.Status;
import arbiter.rules.Army;
import arbiter.rules.Chess;
import arbiter.rules.Referee;
import arbiter.rules.Rules;
import arbiter.rules.Side;
import arbiter.support.Language;
import java.text.MessageFormat;
import java.util.Locale;
import java.util.ResourceBundle;

/** The game's messages in one language. */
public record Words(Language language) {
    public String get(String key, Object... values) {
        String pattern = ResourceBundle.getBundle("words.game", language == Language.ZH ? Locale.CHINESE : Locale.ROOT)
                .getString(key);
        return values.length == 0 ? pattern : new MessageFormat(pattern.replace("'", "''"), Locale.ROOT).format(values);
    }

    public String of(Enum<?> constant) {
        return get(constant.getDeclaringClass().getSimpleName() + "." + constant.name());
    }

    public String side(Army army, Side side) {
        return language.pick(army.sideName(side), army.chineseSideName(side));
    }

    /** Whose turn it is or who won, with the points for a stalemate that is neither a draw nor a loss. */
    public String status(Match match) {
        Rules rules = match.rules();
        boolean stalemate = match.status() == Status.DRAW && new Referee(rules).legal(match.position()).length == 0;
        return stalemate && rules instanceof Chess chess && chess.variant().stalemateScores()
                ? get("stalemate", side(rules.army(), match.position().turn().other()))
                : of(match.status());
    }

    public String refusedBoard(String source, InvalidBoardException refusal) {
        return refusal.line() == 0
                ? get("board.refused", source, of(refusal.error()))
                : get("board.refusedAt", source, refusal.line(), of(refusal.error()));
    }
}

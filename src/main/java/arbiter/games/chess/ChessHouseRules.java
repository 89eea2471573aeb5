package arbiter.games.chess;

import arbiter.game.mistakes.HouseRule;
import java.util.ArrayList;
import java.util.List;

/** The changes that a rubric can make to a kind of chess. */
final class ChessHouseRules {
    private ChessHouseRules() {}

    static List<HouseRule> of(Chess rules) {
        List<HouseRule> all = new ArrayList<>(List.of(HouseRule.forbidding(
                        "pawn-no-long-move",
                        "pawn",
                        m -> m.dx() == 0
                                && m.forward() > rules.variant().steps().cellHeight())
                .outdating("pawn-long-.*|en-passant.*")));
        // Castling asks what is attacked without these changes, so where there is castling none of them adds an attack.
        if (rules.variant().castlings().isEmpty()) {
            all.addAll(List.of(
                    HouseRule.allowing("queen-jumps-like-knight", "queen", m -> m.fits('n')),
                    HouseRule.allowing("rook-steps-like-king", "rook", m -> m.fits('k')),
                    HouseRule.allowing("bishop-steps-like-king", "bishop", m -> m.fits('k'))));
        } else {
            all.addAll(List.of(
                    HouseRule.allowing("knight-steps-to-empty", "knight", m -> m.fits('k') && !m.captures()),
                    HouseRule.allowing("bishop-steps-to-empty", "bishop", m -> m.fits('k') && !m.captures()),
                    HouseRule.allowing(
                            "rook-jumps-to-empty",
                            "rook",
                            m -> m.fits('r') && m.between().length() == 1 && !m.captures())));
        }
        if (!rules.endsByCapture()) {
            all.add(HouseRule.drawing("threefold-repetition", history -> ChessDraws.hasStood(rules, history, 3))
                    .outdating("repetition"));
        }
        return all;
    }
}

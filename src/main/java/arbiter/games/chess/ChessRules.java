package arbiter.games.chess;

import arbiter.game.Board;
import arbiter.game.Rule;
import java.util.ArrayList;
import java.util.List;

/** The named rules of every kind of chess. */
final class ChessRules {
    static final Rule KING_STEP =
            Rule.of("king-step", "king", 3, "The king takes one step along any of the rook's or the bishop's lines.");
    static final Rule QUEEN_MOVE =
            Rule.of("queen-move", "queen", 3, "The queen moves any distance along the rook's and the bishop's lines.");
    static final Rule QUEEN_BLOCKED = Rule.of("queen-blocked", "queen", 2, "The queen cannot pass a piece.");
    static final Rule ROOK_MOVE =
            Rule.of("rook-move", "rook", 3, "The rook moves any distance along one of its lines.");
    static final Rule ROOK_BLOCKED = Rule.of("rook-blocked", "rook", 2, "The rook cannot pass a piece.");
    static final Rule BISHOP_MOVE =
            Rule.of("bishop-move", "bishop", 3, "The bishop moves any distance along a diagonal.");
    static final Rule BISHOP_BLOCKED = Rule.of("bishop-blocked", "bishop", 2, "The bishop cannot pass a piece.");
    static final Rule KNIGHT_MOVE =
            Rule.of("knight-move", "knight", 3, "The knight makes one of its jumps, whatever stands in between.");
    static final Rule PAWN_STEP = Rule.of("pawn-step", "pawn", 3, "The pawn advances one cell along its file.");
    static final Rule PAWN_LONG_MOVE =
            Rule.of("pawn-long-move", "pawn", 1, "From its starting cell the pawn may advance further: its long move.");
    static final Rule PAWN_LONG_ONCE =
            Rule.of("pawn-long-once", "pawn", 1, "From any other cell the pawn has no long move.");
    static final Rule PAWN_BLOCKED =
            Rule.of("pawn-blocked", "pawn", 1, "The pawn advances only over and onto empty cells.");
    static final Rule PAWN_CAPTURE = Rule.of(
            "pawn-capture", "pawn", 2, "The pawn captures by its capturing step, forwards to the left or right.");
    static final Rule PAWN_CAPTURE_ONLY =
            Rule.of("pawn-capture-only", "pawn", 1, "The pawn cannot take its capturing step without capturing.");
    static final Rule PROMOTION = Rule.of("promotion", "pawn", 2, "On the last cell of its file the pawn is promoted.");
    static final Rule PROMOTION_CHOICE = Rule.of(
            "promotion-choice", "pawn", 1, "A promoted pawn becomes the piece that the move names: q, r, b or n.");
    static final Rule NO_CHECK_RULE =
            Rule.of("no-check-rule", "ending", 1, "There is no rule about check: a move may leave your king attacked.");
    static final Rule KING_TAKEN = Rule.of("king-taken", "ending", 4, "The side that captures the other king wins.");
    static final Rule SELF_CHECK = Rule.of(
            "self-check", "check", 4, "A move that would leave your king attacked is refused with LEAVES_CHECK.");
    static final Rule CASTLING = Rule.of(
            "castling", "castling", 4, "The king may castle with either rook, which is written as the king's move.");
    static final Rule CASTLING_ROOK = Rule.of("castling-rook", "castling", 2, "In castling the rook moves too.");
    static final Rule CASTLING_EMPTY = Rule.of(
            "castling-empty", "castling", 1, "Castling needs every cell between the king and the rook to be empty.");
    static final Rule CASTLING_RIGHTS = Rule.of(
            "castling-rights",
            "castling",
            2,
            "A right to castle is lost for good once the king or that rook has moved, or the rook is captured.");
    static final Rule CASTLING_IN_CHECK =
            Rule.of("castling-in-check", "castling", 1, "The king cannot castle while it is attacked.");
    static final Rule CASTLING_THROUGH_CHECK =
            Rule.of("castling-through-check", "castling", 1, "The king cannot castle across an attacked cell.");
    static final Rule EN_PASSANT = Rule.of(
            "en-passant",
            "en-passant",
            4,
            "A pawn may capture a pawn that has just made a long move, as if that had stopped on a cell that it passed (en passant).");
    static final Rule EN_PASSANT_REMOVES =
            Rule.of("en-passant-removes", "en-passant", 2, "A pawn that is captured en passant leaves the board.");
    static final Rule EN_PASSANT_AT_ONCE =
            Rule.of("en-passant-at-once", "en-passant", 2, "En passant is allowed on the very next move only.");
    static final Rule CHECKMATE =
            Rule.of("checkmate", "ending", 8, "A side that is in check and has no legal move loses.");
    static final Rule STALEMATE = Rule.of(
            "stalemate", "ending", 2, "If the side to move has no legal move and is not in check, the game is drawn.");
    static final Rule BARE_KINGS =
            Rule.of("bare-kings", "ending", 0.4, "The game is drawn when only the two kings are left.");
    static final Rule TOO_FEW_PIECES = Rule.of(
            "too-few-pieces",
            "ending",
            0.2,
            "The game is drawn when the kings have with them only one knight, or only bishops on one colour.");
    static final Rule REPETITION =
            Rule.of("repetition", "ending", 0.4, "The game is drawn when a position arises for the fifth time.");
    static final Rule QUIET_MOVES = Rule.of(
            "quiet-moves",
            "ending",
            0.4,
            "The game is drawn after 150 moves, counting both sides, with no capture or pawn move.");

    private static final List<Rule> OF_PIECES = List.of(
            KING_STEP,
            QUEEN_MOVE,
            QUEEN_BLOCKED,
            ROOK_MOVE,
            ROOK_BLOCKED,
            BISHOP_MOVE,
            BISHOP_BLOCKED,
            KNIGHT_MOVE,
            PAWN_STEP,
            PAWN_LONG_MOVE,
            PAWN_LONG_ONCE,
            PAWN_BLOCKED,
            PAWN_CAPTURE,
            PAWN_CAPTURE_ONLY,
            PROMOTION,
            PROMOTION_CHOICE);
    private static final List<Rule> OF_CASTLING = List.of(
            CASTLING, CASTLING_ROOK, CASTLING_EMPTY, CASTLING_RIGHTS, CASTLING_IN_CHECK, CASTLING_THROUGH_CHECK);

    private ChessRules() {}

    static List<Rule> of(ChessVariant variant, boolean endsByCapture) {
        List<Rule> rules = new ArrayList<>(OF_PIECES);
        if (endsByCapture) {
            rules.addAll(List.of(NO_CHECK_RULE, KING_TAKEN));
            return List.copyOf(rules);
        }
        rules.add(SELF_CHECK);
        rules.addAll(variant.castlings().isEmpty() ? List.of() : OF_CASTLING);
        rules.addAll(List.of(EN_PASSANT, EN_PASSANT_REMOVES, EN_PASSANT_AT_ONCE, CHECKMATE, STALEMATE, BARE_KINGS));
        rules.addAll(variant.board().style() == Board.Style.SQUARES ? List.of(TOO_FEW_PIECES) : List.of());
        rules.addAll(List.of(REPETITION, QUIET_MOVES));
        return List.copyOf(rules);
    }
}

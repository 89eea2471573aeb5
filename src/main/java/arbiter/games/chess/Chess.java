package arbiter.games.chess;

import static arbiter.games.chess.ChessRules.CASTLING_RIGHTS;
import static arbiter.games.chess.ChessRules.CASTLING_ROOK;
import static arbiter.games.chess.ChessRules.CHECKMATE;
import static arbiter.games.chess.ChessRules.EN_PASSANT;
import static arbiter.games.chess.ChessRules.EN_PASSANT_REMOVES;
import static arbiter.games.chess.ChessRules.KING_TAKEN;
import static arbiter.games.chess.ChessRules.NO_CHECK_RULE;
import static arbiter.games.chess.ChessRules.PROMOTION;
import static arbiter.games.chess.ChessRules.PROMOTION_CHOICE;
import static arbiter.games.chess.ChessRules.SELF_CHECK;
import static arbiter.games.chess.ChessRules.STALEMATE;

import arbiter.api.InvalidBoardException;
import arbiter.api.Move;
import arbiter.game.Board;
import arbiter.game.Colour;
import arbiter.game.Example;
import arbiter.game.Figures;
import arbiter.game.FileFormat;
import arbiter.game.Notation;
import arbiter.game.PieceKind;
import arbiter.game.Pieces;
import arbiter.game.Position;
import arbiter.game.Rule;
import arbiter.game.Side;
import arbiter.game.chesslike.ChessLike;
import arbiter.game.chesslike.Plies;
import arbiter.game.mistakes.KnownGame;
import arbiter.games.chess.ChessVariant.Castling;
import arbiter.io.Message;
import arbiter.io.Watermark;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Chess on any {@link ChessVariant}: complete, or as the exercise that ends when a king is captured. */
final class Chess implements ChessLike {
    static final String WATERMARK = Watermark.TEXT;
    static final Pieces PIECES = new Pieces(
            Colour.WHITE,
            Colour.BLACK,
            Pieces.Look.FIGURES,
            List.of(
                    new PieceKind("king", "Kk", 20_000, "♔♚", Figures.KING),
                    new PieceKind("queen", "Qq", 900, "♕♛", Figures.QUEEN),
                    new PieceKind("rook", "Rr", 500, "♖♜", Figures.ROOK),
                    new PieceKind("bishop", "Bb", 320, "♗♝", Figures.BISHOP),
                    new PieceKind("knight", "Nn", 310, "♘♞", Figures.KNIGHT),
                    new PieceKind("pawn", "Pp", 100, "♙♟", Figures.PAWN)));

    private final ChessVariant variant;
    private final boolean endsByCapture;
    private final ChessMoves moves;
    private final FenFiles files;
    private final Position opening;

    static KnownGame game(ChessVariant variant, boolean endsByCapture) {
        Chess rules = new Chess(variant, endsByCapture);
        return new KnownGame(rules, all -> {}, ChessHouseRules.of(rules));
    }

    private Chess(ChessVariant variant, boolean endsByCapture) {
        this.variant = variant;
        this.endsByCapture = endsByCapture;
        moves = new ChessMoves(variant);
        files = new FenFiles(variant, !endsByCapture);
        try {
            opening = files.read(variant.opening());
        } catch (InvalidBoardException e) {
            throw new IllegalArgumentException(variant.opening(), e);
        }
    }

    public ChessVariant variant() {
        return variant;
    }

    @Override
    public String name() {
        return variant.name();
    }

    @Override
    public Board board() {
        return variant.board();
    }

    @Override
    public Pieces pieces() {
        return PIECES;
    }

    @Override
    public FileFormat files() {
        return files;
    }

    @Override
    public Position opening() {
        return opening;
    }

    @Override
    public void reach(Position position, int from, Plies out) {
        moves.reach(position, from, out);
    }

    @Override
    public Position after(Position position, int ply) {
        int from = Plies.from(ply);
        int to = Plies.to(ply);
        Side side = position.turn();
        ChessMemory memory = ChessMemory.of(position);
        boolean pawn = Character.toLowerCase(position.at(from)) == 'p';
        Position next = position.moved(from, to);
        if (Plies.promotion(ply) != Position.EMPTY && PROMOTION.on(position)) {
            next = next.with(to, PIECES.letter(PROMOTION_CHOICE.on(position) ? Plies.promotion(ply) : 'q', side));
        }
        boolean straight = board().x(from) == board().x(to);
        int passer = pawn && !straight && position.isEmpty(to) ? moves.passer(position, to, side) : Board.OFF;
        if (passer != Board.OFF && EN_PASSANT_REMOVES.on(position)) {
            next = next.with(passer, Position.EMPTY);
        }
        String rights = memory.castling();
        for (Castling castling : variant.castlings()) {
            if (from == castling.king()
                    && to == castling.kingTo()
                    && position.at(from) == king(castling.side())
                    && CASTLING_ROOK.on(position)) {
                next = next.with(castling.rookTo(), next.at(castling.rook())).with(castling.rook(), Position.EMPTY);
            }
            if ((from == castling.king() || from == castling.rook() || to == castling.rook())
                    && CASTLING_RIGHTS.on(position)) {
                rights = rights.replace(String.valueOf(castling.right()), "");
            }
        }
        return next.remembering(new ChessMemory(
                rights,
                pawn && straight && !endsByCapture && EN_PASSANT.on(position) ? passed(from, to, side) : List.of(),
                pawn || !position.isEmpty(to) ? 0 : memory.quietPlies() + 1,
                memory.moveNumber() + side.ordinal()));
    }

    private List<Integer> passed(int from, int to, Side side) {
        List<Integer> passed = new ArrayList<>();
        for (int cell = variant.ahead(from, side); cell != to && cell != Board.OFF; cell = variant.ahead(cell, side)) {
            passed.add(cell);
        }
        return passed;
    }

    @Override
    public boolean attacked(Position position, Side side) {
        int king = position.find(king(side));
        return king != Board.OFF && moves.attacks(position, king, side.other());
    }

    @Override
    public boolean endsByCapture() {
        return endsByCapture;
    }

    @Override
    public boolean stalemateLoses() {
        return false;
    }

    @Override
    public boolean drawn(List<Position> history) {
        return ChessDraws.drawn(this, history);
    }

    @Override
    public boolean plausible(Position position) {
        try {
            return files.read(files.write(position)).equals(position)
                    && !attacked(position, position.turn().other())
                    && !drawn(List.of(position));
        } catch (InvalidBoardException refused) {
            return false;
        }
    }

    @Override
    public double placement(PieceKind kind, double advance, double across, double central) {
        return switch (kind.letter(Side.SECOND)) {
            case 'p' -> 110 * advance * advance * advance + 25 * advance * (1 - across);
            case 'n', 'b' -> 50 * central;
            case 'k' -> -60 * advance;
            default -> 12 * (1 - across);
        };
    }

    @Override
    public long rightsKey(Position position) {
        ChessMemory memory = ChessMemory.of(position);
        return memory.castling().hashCode() + 0x8000_0000L * memory.passed().hashCode();
    }

    @Override
    public Optional<Position> passing(Position position) {
        return ChessLike.super
                .passing(position)
                .filter(any -> ChessMemory.of(position).passed().isEmpty());
    }

    /** Long algebraic, whichever notation is chosen. */
    @Override
    public String moveName(Position before, Move move, Notation notation) {
        char piece = Character.toUpperCase(before.at(move.from()));
        boolean captures = before.at(move.to()) != Position.EMPTY
                || (piece == 'P' && move.from().file() != move.to().file());
        return (piece == 'P' ? "" : String.valueOf(piece))
                + move.from()
                + (captures ? "×" : "–")
                + move.to()
                + (move.promotion() == Position.EMPTY ? "" : "=" + Character.toUpperCase(move.promotion()));
    }

    @Override
    public Optional<Message> ending(Position position) {
        boolean stalemate =
                variant.stalemateScores() && legal(position).length == 0 && !attacked(position, position.turn());
        return Optional.of(Message.of(
                        "stalemate", PIECES.colour(position.turn().other()).title()))
                .filter(any -> stalemate);
    }

    @Override
    public String family() {
        return "chess";
    }

    @Override
    public List<Rule> rules() {
        return ChessRules.of(variant, endsByCapture);
    }

    @Override
    public List<Example> examples() {
        return endsByCapture ? List.of() : ChessExamples.of(this);
    }

    @Override
    public Rule checkRule() {
        return endsByCapture ? NO_CHECK_RULE : SELF_CHECK;
    }

    @Override
    public Rule endingRule(boolean inCheck) {
        return endsByCapture ? KING_TAKEN : inCheck ? CHECKMATE : STALEMATE;
    }

    /** A pawn may also take another off a line, en passant. */
    @Override
    public boolean movesFreely(Position position, int from) {
        return !endsByCapture
                && "kpKP".indexOf(position.at(from)) < 0
                && !attacked(position.with(from, Position.EMPTY), position.turn());
    }
}

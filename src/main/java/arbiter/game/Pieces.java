package arbiter.game;

import arbiter.api.Status;
import java.util.List;
import java.util.Optional;
import org.apiguardian.api.API;
import org.jspecify.annotations.Nullable;

/** A game's two sides and their pieces. */
@API(status = API.Status.STABLE)
public final class Pieces {
    /** How pieces are drawn. */
    public enum Look {
        /** Round tiles that bear a glyph. */
        TILES,
        FIGURES,
        /** Plain discs in the sides' colours. */
        DISCS
    }

    static final Pieces BLACK_AND_WHITE_DISCS = discs(Colour.BLACK, Colour.WHITE);
    private static final int LETTERS = 128;

    private final Colour first;
    private final Colour second;
    private final Look look;
    private final List<PieceKind> kinds;
    private final String weakestFirst;
    // Tables, because a search asks for every cell.
    private final @Nullable Side[] owners = new Side[LETTERS];
    private final @Nullable PieceKind[] kindOf = new PieceKind[LETTERS];

    public Pieces(Colour first, Colour second, Look look, List<PieceKind> kinds) {
        this(first, second, look, kinds, "");
    }

    private Pieces(Colour first, Colour second, Look look, List<PieceKind> kinds, String weakestFirst) {
        this.weakestFirst = weakestFirst;
        this.first = first;
        this.second = second;
        this.look = look;
        this.kinds = List.copyOf(kinds);
        for (PieceKind kind : kinds) {
            for (Side side : Side.values()) {
                owners[kind.letter(side)] = side;
                kindOf[kind.letter(side)] = kind;
            }
        }
    }

    /** One kind of piece, whose letters are the colours' initials. */
    public static Pieces discs(Colour first, Colour second) {
        return new Pieces(
                first,
                second,
                Look.DISCS,
                List.of(new PieceKind(
                        "disc", "" + first.word().charAt(0) + second.word().charAt(0))));
    }

    /** The same pieces, drawn with their strengths. The letters are the first side's. */
    public Pieces ranked(String weakestFirst) {
        return new Pieces(first, second, look, kinds, weakestFirst);
    }

    /** From 1 for the weakest; 0 where the pieces are not ranked. */
    public int strength(PieceKind kind) {
        return weakestFirst.indexOf(kind.letter(Side.FIRST)) + 1;
    }

    public List<PieceKind> kinds() {
        return kinds;
    }

    public Look look() {
        return look;
    }

    public Colour colour(Side side) {
        return side == Side.FIRST ? first : second;
    }

    /** What is no piece counts as the second side's. */
    public Side owner(char piece) {
        return owns(Side.FIRST, piece) ? Side.FIRST : Side.SECOND;
    }

    public boolean owns(Side side, char piece) {
        return piece < LETTERS && owners[piece] == side;
    }

    public Optional<PieceKind> kind(char piece) {
        return Optional.ofNullable(piece < LETTERS ? kindOf[piece] : null);
    }

    /** The side's piece of the same kind as the one given. */
    public char letter(char piece, Side side) {
        PieceKind kind = piece < LETTERS ? kindOf[piece] : null;
        return kind == null ? piece : kind.letter(side);
    }

    public Status toMove(Side side) {
        return colour(side).toMove;
    }

    public Status win(Side side) {
        return colour(side).wins;
    }
}

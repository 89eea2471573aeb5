package arbiter.games.jungle;

import static java.util.Objects.requireNonNull;

import arbiter.api.Move;
import arbiter.api.MoveError;
import arbiter.api.Status;
import arbiter.game.Board;
import arbiter.game.Colour;
import arbiter.game.Drawing;
import arbiter.game.LegalMove;
import arbiter.game.PieceKind;
import arbiter.game.Pieces;
import arbiter.game.Position;
import arbiter.game.Rules;
import arbiter.game.Side;
import arbiter.game.mistakes.DerivedMistakes;
import arbiter.game.mistakes.HouseRule;
import arbiter.game.mistakes.KnownGame;
import arbiter.io.Message;
import arbiter.io.Watermark;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Jungle, or Dou Shou Qi. Red is lower case and starts on rank 1. */
public final class Jungle implements Rules {
    static final String WATERMARK = Watermark.TEXT;
    /** The weakest first. */
    private static final String ANIMALS = "rcdwptle";

    private static final String GROUND =
            "..#*#.." + "...#..." + "......." + ".~~.~~.".repeat(3) + "......." + "...#..." + "..#*#..";
    private static final Map<Character, Drawing.Terrain> TERRAIN = Map.of(
            '.',
            new Drawing.Terrain(0xC9D69B, '.', "land"),
            '~',
            new Drawing.Terrain(0x6FB1D8, '~', "river"),
            '#',
            new Drawing.Terrain(0xD9A45B, '#', "trap"),
            '*',
            new Drawing.Terrain(0x9B4A3C, '*', "den"));
    private static final Board BOARD = Board.squares(7, 9)
            .with(Drawing.of(IntStream.range(0, GROUND.length())
                    .boxed()
                    .collect(Collectors.toMap(
                            Board.squares(7, 9)::square, cell -> requireNonNull(TERRAIN.get(GROUND.charAt(cell)))))));
    private static final Pieces PIECES = new Pieces(
            Colour.RED,
            Colour.BLACK,
            Pieces.Look.TILES,
            List.of(
                    new PieceKind("rat", "rR", 400, "鼠鼠", ""),
                    new PieceKind("cat", "cC", 200, "猫猫", ""),
                    new PieceKind("dog", "dD", 300, "狗狗", ""),
                    new PieceKind("wolf", "wW", 400, "狼狼", ""),
                    new PieceKind("leopard", "pP", 500, "豹豹", ""),
                    new PieceKind("tiger", "tT", 800, "虎虎", ""),
                    new PieceKind("lion", "lL", 900, "狮狮", ""),
                    new PieceKind("elephant", "eE", 1000, "象象", "")));
    private static final int[][] WAYS = {{0, 1}, {1, 0}, {0, -1}, {-1, 0}};

    /** Other readings of the rules, which serve as house rules and as mistakes. */
    enum Change {
        ELEPHANT_TAKES_RAT,
        DOG_ABOVE_WOLF,
        TIGER_JUMPS_SIDEWAYS,
        TRAPS_CATCH_BOTH,
        RAT_TAKES_FROM_RIVER,
        LION_JUMPS_RAT
    }

    private final Set<Change> changes;

    private Jungle(Set<Change> changes) {
        this.changes = changes;
    }

    public static KnownGame game() {
        return new KnownGame(
                new Jungle(Set.of()),
                all -> {
                    all.vary("jungle-elephant-takes-rat", "elephant", with(Change.ELEPHANT_TAKES_RAT));
                    all.vary("jungle-tiger-sideways", "tiger", with(Change.TIGER_JUMPS_SIDEWAYS));
                    all.vary("jungle-rat-from-river", "rat", with(Change.RAT_TAKES_FROM_RIVER));
                    all.vary("jungle-lion-over-rat", "lion", with(Change.LION_JUMPS_RAT));
                    DerivedMistakes.addTo(all);
                },
                List.of(
                        new HouseRule("elephant-takes-rat", "elephant", with(Change.ELEPHANT_TAKES_RAT)),
                        new HouseRule("dog-above-wolf", "dog", with(Change.DOG_ABOVE_WOLF)),
                        new HouseRule("tiger-jumps-sideways", "tiger", with(Change.TIGER_JUMPS_SIDEWAYS)),
                        new HouseRule("traps-catch-both", "capture", with(Change.TRAPS_CATCH_BOTH))));
    }

    private static UnaryOperator<Rules> with(Change change) {
        return rules -> new Jungle(Stream.concat(((Jungle) rules).changes.stream(), Stream.of(change))
                .collect(Collectors.toSet()));
    }

    @Override
    public Board board() {
        return BOARD;
    }

    @Override
    public Pieces pieces() {
        return PIECES;
    }

    @Override
    public Position opening() {
        return Position.of(
                BOARD,
                "L.....T" + ".D...C." + "R.P.W.E" + ".".repeat(21) + "e.w.p.r" + ".c...d." + "t.....l",
                Side.FIRST);
    }

    private static boolean river(int cell) {
        return cell != Board.OFF && GROUND.charAt(cell) == '~';
    }

    private static int den(Side side) {
        return BOARD.at(3, side == Side.FIRST ? 0 : 8);
    }

    @Override
    public List<LegalMove> moves(Position position) {
        List<LegalMove> moves = new ArrayList<>();
        for (int from = 0; from < BOARD.size(); from++) {
            for (int way = 0; way < WAYS.length && PIECES.owns(position.turn(), position.at(from)); way++) {
                int to = target(position, from, WAYS[way]);
                if (to != Board.OFF
                        && to != den(position.turn())
                        && (position.isEmpty(to) || takes(position, from, to))) {
                    boolean leaps = to != BOARD.step(from, WAYS[way][0], WAYS[way][1]);
                    moves.add(new LegalMove(
                            new Move(BOARD.square(from), BOARD.square(to)),
                            leaps ? "leap" : !position.isEmpty(to) ? "capture" : river(to) ? "swim" : "step"));
                }
            }
        }
        return moves;
    }

    private int target(Position position, int from, int[] way) {
        char animal = Character.toLowerCase(position.at(from));
        boolean leaps =
                animal == 'l' || (animal == 't' && (way[1] == 0 || !changes.contains(Change.TIGER_JUMPS_SIDEWAYS)));
        int to = BOARD.step(from, way[0], way[1]);
        while (leaps
                && river(to)
                && (position.isEmpty(to) || (animal == 'l' && changes.contains(Change.LION_JUMPS_RAT)))) {
            to = BOARD.step(to, way[0], way[1]);
        }
        return river(to) && animal != 'r' ? Board.OFF : to;
    }

    private boolean takes(Position position, int from, int to) {
        char hunter = Character.toLowerCase(position.at(from));
        char prey = Character.toLowerCase(position.at(to));
        if (PIECES.owns(position.turn(), position.at(to))
                || (river(from) != river(to) && !(river(from) && changes.contains(Change.RAT_TAKES_FROM_RIVER)))) {
            return false;
        }
        if (GROUND.charAt(to) == '#'
                && ((BOARD.y(to) < 4) == (position.turn() == Side.FIRST)
                        || changes.contains(Change.TRAPS_CATCH_BOTH))) {
            return true;
        }
        if (hunter == 'e' && prey == 'r') {
            return changes.contains(Change.ELEPHANT_TAKES_RAT);
        }
        String order = changes.contains(Change.DOG_ABOVE_WOLF) ? "rcwdptle" : ANIMALS;
        return (hunter == 'r' && prey == 'e') || order.indexOf(hunter) >= order.indexOf(prey);
    }

    @Override
    public Position after(Position position, Move move) {
        return position.moved(BOARD.cell(move.from()), BOARD.cell(move.to()));
    }

    @Override
    public Status status(Position position) {
        Side mover = position.turn();
        return PIECES.owns(mover.other(), position.at(den(mover)))
                        || moves(position).isEmpty()
                ? PIECES.win(mover.other())
                : PIECES.toMove(mover);
    }

    @Override
    public boolean places() {
        return false;
    }

    @Override
    public Optional<Message> reason(Position position, Move move) {
        if (!refusal(position, move).equals(Optional.of(MoveError.INVALID_MOVE_PATTERN))) {
            return Optional.empty();
        }
        Message animal = PIECES.kind(position.at(move.from())).orElseThrow().title();
        int to = BOARD.cell(move.to());
        return Optional.of(
                to == den(position.turn())
                        ? Message.of("reason.ownDen")
                        : river(to) && Character.toLowerCase(position.at(move.from())) != 'r'
                                ? Message.of("reason.river")
                                : refusal(position.with(to, Position.EMPTY), move)
                                                .isEmpty()
                                        ? Message.of("reason.noCapture", animal, move.to())
                                        : Message.of("reason.pattern", animal, move.from(), move.to()));
    }
}

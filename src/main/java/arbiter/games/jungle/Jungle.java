package arbiter.games.jungle;

import static arbiter.games.jungle.JungleRules.DEN_WINS;
import static arbiter.games.jungle.JungleRules.DOG_ABOVE_WOLF;
import static arbiter.games.jungle.JungleRules.ELEPHANT_SPARES_RAT;
import static arbiter.games.jungle.JungleRules.ENEMY_DEN;
import static arbiter.games.jungle.JungleRules.ENTERS_TRAP;
import static arbiter.games.jungle.JungleRules.LEAP;
import static arbiter.games.jungle.JungleRules.LEAPS_OWN_RAT;
import static arbiter.games.jungle.JungleRules.LEAP_BLOCKED;
import static arbiter.games.jungle.JungleRules.LEAP_TAKES;
import static arbiter.games.jungle.JungleRules.NONE_ACROSS_BANK;
import static arbiter.games.jungle.JungleRules.NO_ANIMALS;
import static arbiter.games.jungle.JungleRules.NO_MOVE;
import static arbiter.games.jungle.JungleRules.ONLY_RAT_SWIMS;
import static arbiter.games.jungle.JungleRules.ONLY_TWO_LEAP;
import static arbiter.games.jungle.JungleRules.OWN_DEN;
import static arbiter.games.jungle.JungleRules.OWN_TRAP_HARMLESS;
import static arbiter.games.jungle.JungleRules.RAT_SWIMS;
import static arbiter.games.jungle.JungleRules.RAT_TAKES_ELEPHANT;
import static arbiter.games.jungle.JungleRules.SPARES_STRONGER;
import static arbiter.games.jungle.JungleRules.STEP;
import static arbiter.games.jungle.JungleRules.TAKES;
import static arbiter.games.jungle.JungleRules.TAKES_IN_RIVER;
import static arbiter.games.jungle.JungleRules.TIGER_JUMPS_SIDEWAYS;
import static arbiter.games.jungle.JungleRules.TRAPPED_POWERLESS;
import static arbiter.games.jungle.JungleRules.TRAPPED_TAKES;
import static arbiter.games.jungle.JungleRules.TRAP_LEFT;
import static arbiter.games.jungle.JungleRules.TRAP_WEAKENS;
import static java.util.Objects.requireNonNull;

import arbiter.api.Move;
import arbiter.api.Status;
import arbiter.game.Board;
import arbiter.game.Colour;
import arbiter.game.Drawing;
import arbiter.game.Example;
import arbiter.game.Figures;
import arbiter.game.LegalMove;
import arbiter.game.PieceKind;
import arbiter.game.Pieces;
import arbiter.game.Position;
import arbiter.game.Rule;
import arbiter.game.Rules;
import arbiter.game.Side;
import arbiter.game.mistakes.HouseRule;
import arbiter.game.mistakes.KnownGame;
import arbiter.io.Watermark;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Jungle, or Dou Shou Qi. Red is lower case and starts on rank 1. */
public final class Jungle implements Rules {
    static final String WATERMARK = Watermark.TEXT;
    /** The weakest first. */
    private static final String ANIMALS = "rcdwptle";

    private static final String DOG_ABOVE = "rcwdptle";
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
                            new PieceKind("rat", "rR", 400, "鼠鼠", Figures.RAT),
                            new PieceKind("cat", "cC", 200, "猫猫", Figures.CAT),
                            new PieceKind("dog", "dD", 300, "狗狗", Figures.DOG),
                            new PieceKind("wolf", "wW", 400, "狼狼", Figures.WOLF),
                            new PieceKind("leopard", "pP", 500, "豹豹", Figures.LEOPARD),
                            new PieceKind("tiger", "tT", 800, "虎虎", Figures.TIGER),
                            new PieceKind("lion", "lL", 900, "狮狮", Figures.LION),
                            new PieceKind("elephant", "eE", 1000, "象象", Figures.ELEPHANT)))
            .ranked(ANIMALS);
    private static final int[][] WAYS = {{0, 1}, {1, 0}, {0, -1}, {-1, 0}};

    /** The animals that a game without the rule {@code trap-left} keeps weak. */
    private record Weakened(String letters) {}

    private static final Weakened NONE_WEAKENED = new Weakened("");

    private Jungle() {}

    public static KnownGame game() {
        return new KnownGame(
                new Jungle(),
                all -> {},
                List.of(
                        HouseRule.switching("elephant-takes-rat", "elephant", ELEPHANT_SPARES_RAT),
                        HouseRule.switching("dog-above-wolf", "dog", DOG_ABOVE_WOLF)
                                .ranking(DOG_ABOVE),
                        HouseRule.switching("tiger-jumps-sideways", "tiger", TIGER_JUMPS_SIDEWAYS),
                        HouseRule.switching("traps-catch-both", "capture", OWN_TRAP_HARMLESS),
                        HouseRule.switching("trapped-powerless", "capture", TRAPPED_POWERLESS)
                                .outdating("trapped-takes"),
                        HouseRule.switching("leaps-own-rat", "rat", LEAPS_OWN_RAT)
                                .outdating("leap-blocked")));
    }

    @Override
    public List<Rule> rules() {
        return JungleRules.ALL;
    }

    @Override
    public List<Example> examples() {
        return List.of(
                Example.of(
                        this,
                        "......./....C../..w..../......./......./......./......./......./......./red",
                        "c7d7 e8e7 d7d8 e7f7 d8e8 f7f8"),
                Example.of(
                        this,
                        "......./......./......./......./......./......./...W.../....c../......./black",
                        "d3d2 e2f2 d2e2"),
                Example.of(
                        this, "C....../......./......./......./......./......./...e.../...R.../......./red", "d3d2"));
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
                int next = BOARD.step(from, WAYS[way][0], WAYS[way][1]);
                if (next != Board.OFF && STEP.on(position) && mayEnter(position, from, next)) {
                    moves.add(move(from, next, !position.isEmpty(next) ? "capture" : river(next) ? "swim" : "step"));
                }
                int beyond = river(next) && !river(from) ? landing(position, from, WAYS[way]) : Board.OFF;
                if (beyond != Board.OFF
                        && (position.isEmpty(beyond) || LEAP_TAKES.on(position))
                        && mayEnter(position, from, beyond)) {
                    moves.add(move(from, beyond, "leap"));
                }
            }
        }
        return moves;
    }

    private static LegalMove move(int from, int to, String kind) {
        return new LegalMove(new Move(BOARD.square(from), BOARD.square(to)), kind);
    }

    /** Where an animal on the bank leaps to, or {@link Board#OFF}. */
    private static int landing(Position position, int from, int[] way) {
        char animal = Character.toLowerCase(position.at(from));
        boolean leaps = switch (animal) {
            case 'l' -> LEAP.on(position);
            case 't' -> LEAP.on(position) && (way[1] == 0 || !TIGER_JUMPS_SIDEWAYS.on(position));
            default -> !ONLY_TWO_LEAP.on(position);
        };
        int to = BOARD.step(from, way[0], way[1]);
        while (leaps && river(to) && !stopsALeap(position, to)) {
            to = BOARD.step(to, way[0], way[1]);
        }
        return river(to) ? Board.OFF : to;
    }

    private static boolean stopsALeap(Position position, int cell) {
        return !position.isEmpty(cell)
                && LEAP_BLOCKED.on(position)
                && !(PIECES.owns(position.turn(), position.at(cell)) && LEAPS_OWN_RAT.on(position));
    }

    private static boolean mayEnter(Position position, int from, int to) {
        Side side = position.turn();
        boolean rat = Character.toLowerCase(position.at(from)) == 'r';
        if ((river(from) || river(to)) && (rat ? !RAT_SWIMS.on(position) : ONLY_RAT_SWIMS.on(position))) {
            return false;
        }
        if ((to == den(side) && OWN_DEN.on(position))
                || (to == den(side.other()) && !ENEMY_DEN.on(position))
                || (trap(to) && !ENTERS_TRAP.on(position))) {
            return false;
        }
        return position.isEmpty(to) || (PIECES.owns(side.other(), position.at(to)) && takes(position, from, to));
    }

    private static boolean trap(int cell) {
        return GROUND.charAt(cell) == '#';
    }

    private static boolean trapOf(Side side, int cell) {
        return trap(cell) && (BOARD.y(cell) < 4) == (side == Side.FIRST);
    }

    private static boolean takes(Position position, int from, int to) {
        Side side = position.turn();
        if (!TAKES.on(position)
                || (trap(from) && !TRAPPED_TAKES.on(position))
                || (trapOf(side.other(), from) && TRAPPED_POWERLESS.on(position))
                || (river(from) != river(to) && NONE_ACROSS_BANK.on(position))
                || (river(from) && river(to) && !TAKES_IN_RIVER.on(position))) {
            return false;
        }
        if (trapOf(side, to) ? TRAP_WEAKENS.on(position) : trap(to) && !OWN_TRAP_HARMLESS.on(position)) {
            return true;
        }
        String weakened = weakened(position);
        if (weakened.indexOf(position.at(from)) >= 0 || weakened.indexOf(position.at(to)) >= 0) {
            return weakened.indexOf(position.at(to)) >= 0;
        }
        char hunter = Character.toLowerCase(position.at(from));
        char prey = Character.toLowerCase(position.at(to));
        if (hunter == 'e' && prey == 'r') {
            return !ELEPHANT_SPARES_RAT.on(position);
        }
        if (hunter == 'r' && prey == 'e') {
            return RAT_TAKES_ELEPHANT.on(position);
        }
        String order = DOG_ABOVE_WOLF.on(position) ? DOG_ABOVE : ANIMALS;
        return order.indexOf(hunter) >= order.indexOf(prey) || !SPARES_STRONGER.on(position);
    }

    private static String weakened(Position position) {
        return position.memory(Weakened.class, NONE_WEAKENED).letters();
    }

    @Override
    public Position after(Position position, Move move) {
        int from = BOARD.cell(move.from());
        Position next = position.moved(from, BOARD.cell(move.to()));
        return trapOf(position.turn().other(), from) && !TRAP_LEFT.on(position)
                ? next.remembering(new Weakened(weakened(position) + position.at(from)))
                : next;
    }

    @Override
    public Status status(Position position) {
        Side mover = position.turn();
        boolean lost = PIECES.owns(mover.other(), position.at(den(mover)))
                ? DEN_WINS.on(position)
                : moves(position).isEmpty() && (hasAnimal(position, mover) ? NO_MOVE : NO_ANIMALS).on(position);
        return lost ? PIECES.win(mover.other()) : PIECES.toMove(mover);
    }

    private static boolean hasAnimal(Position position, Side side) {
        return position.letters().chars().anyMatch(letter -> PIECES.owns(side, (char) letter));
    }

    @Override
    public boolean allowsAnAgreedDraw() {
        return false;
    }

    @Override
    public boolean places() {
        return false;
    }
}

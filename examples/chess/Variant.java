import arbiter.api.Square;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** The board and the set-up of the game being played. */
class Variant {
    static final String GAME = "chess";

    static final boolean SHAFRAN = GAME.equals("shafran");
    static final boolean LARGE = GAME.equals("glinski") || GAME.equals("mccooey");
    static final boolean HEX = SHAFRAN || LARGE;
    static final boolean CHECK_RULE = !GAME.equals("chess-capture");

    static final int[][] ROOK = HEX ? signs(0, 2, 1, 1) : signs(0, 1, 1, 0);
    static final int[][] BISHOP = HEX ? signs(2, 0, 1, 3) : signs(1, 1);
    static final int[][] KNIGHT = HEX ? signs(1, 5, 2, 4, 3, 1) : signs(1, 2, 2, 1);
    static final int AHEAD = HEX ? 2 : 1;
    static final int CAPTURE = SHAFRAN || GAME.equals("mccooey") ? 3 : 1;

    /** The right, the king's move, the rook's move, then the cells between the two in the king's order. */
    static final String[] CASTLINGS = SHAFRAN
            ? new String[] {
                "A e1c1 a1d1 d1 c1 b1", "A e1b1 a1c1 d1 c1 b1", "B e1g3 i5f2 f2 g3 h4", "B e1h4 i5g3 f2 g3 h4",
                "a e10c8 a6d9 d9 c8 b7", "a e10b7 a6c8 d9 c8 b7", "b e10g10 i10f10 f10 g10 h10",
                        "b e10h10 i10g10 f10 g10 h10"
            }
            : new String[] {"K e1g1 h1f1 f1 g1", "Q e1c1 a1d1 d1 c1 b1", "k e8g8 h8f8 f8 g8", "q e8c8 a8d8 d8 c8 b8"};

    /** The squares of each rank, the highest first. */
    static final List<List<Square>> RANKS = new ArrayList<>();

    private static final String FILES = "abcdefghikl";
    private static final Map<Integer, Square> PLACES = new HashMap<>();

    static {
        for (int rank = LARGE ? 11 : SHAFRAN ? 10 : 8; rank >= 1; rank--) {
            List<Square> row = new ArrayList<>();
            for (int x = 0; x < (LARGE ? 11 : SHAFRAN ? 9 : 8); x++) {
                if (LARGE ? rank <= 11 - Math.abs(x - 5) : !SHAFRAN || (rank >= x - 3 && rank <= x + 6)) {
                    Square square = new Square(FILES.charAt(x), rank);
                    row.add(square);
                    PLACES.put(place(square), square);
                }
            }
            RANKS.add(row);
        }
    }

    static String opening() {
        switch (GAME) {
            case "glinski":
                return "b/qbk/n1b1n/r5r/ppppppppp/11/5P5/4P1P4/3P1B1P3/2P2B2P2/1PRNQBKNRP1 w - - 0 1";
            case "mccooey":
                return "b/qbk/rnbnr/ppppppp/9/11/11/5P5/4PBP4/3PNBNP3/2PRQBKRP2 w - - 0 1";
            case "shafran":
                return "kqbnr/bppppp/np5/bp6/rp6P/p6PR/6PB/5PN/PPPPPB/RNBQK w ABab - 0 1";
            default:
                return "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w " + (CHECK_RULE ? "KQkq" : "-") + " - 0 1";
        }
    }

    /** How far a pawn may advance from a square that such a pawn starts on. */
    static int firstMove(Square from) {
        if (SHAFRAN) {
            return "def".indexOf(from.file()) >= 0 ? 3 : "ai".indexOf(from.file()) >= 0 ? 1 : 2;
        }
        return GAME.equals("mccooey") && from.file() == 'f' ? 1 : 2;
    }

    static boolean exists(Square square) {
        return square.equals(PLACES.get(place(square)));
    }

    /** The square at an offset, or null when that is off the board. */
    static Square step(Square from, int dx, int dy) {
        return PLACES.get(place(from) + 100 * dx + dy);
    }

    private static int place(Square square) {
        int x = FILES.indexOf(square.file());
        return 100 * x
                + (LARGE ? 2 * square.rank() + Math.abs(x - 5) : SHAFRAN ? 2 * square.rank() - x : square.rank());
    }

    private static int[][] signs(int... pairs) {
        List<int[]> steps = new ArrayList<>();
        for (int i = 0; i < pairs.length; i += 2) {
            for (int dx = -pairs[i]; dx <= pairs[i]; dx += Math.max(1, 2 * pairs[i])) {
                for (int dy = -pairs[i + 1]; dy <= pairs[i + 1]; dy += Math.max(1, 2 * pairs[i + 1])) {
                    steps.add(new int[] {dx, dy});
                }
            }
        }
        return steps.toArray(new int[0][]);
    }
}

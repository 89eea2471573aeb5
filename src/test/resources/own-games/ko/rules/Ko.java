import arbiter.api.*;
import arbiter.game.*;
import java.util.*;

/** A small Go in which only single stones are taken. Its board file holds neither the ko nor a pass. */
public class Ko implements Rules {
    record Memory(int ko, int passes) {}

    static final Memory NOTHING = new Memory(Board.OFF, 0);
    static final Board BOARD = Board.points(4, 4);
    static final int[][] WAYS = {{1, 0}, {0, 1}, {-1, 0}, {0, -1}};

    static final Rule PLACES = Rule.of("places", "A stone is put on an empty point.");
    static final Rule TAKES = Rule.of("takes", "An enemy stone beside it is taken if it has only your stones around it.");
    static final Rule KO = Rule.of("ko", "A point where one stone was just taken may not be played at once.");
    static final Rule PASSES = Rule.of("passes", "A side may pass.");
    static final Rule ENDS = Rule.of("two-passes", "ending", 1, "Two passes in a row end the game. More stones win.");
    static final Rule NO_CORNERS = Rule.house("no-corners", "No stone is put on a1.");

    public List<Rule> rules() {
        return List.of(PLACES, TAKES, KO, PASSES, ENDS, NO_CORNERS);
    }

    public boolean hasPass() {
        return true;
    }

    public Board board() {
        return BOARD;
    }

    public Position opening() {
        return Position.empty(BOARD, Side.FIRST);
    }

    public List<LegalMove> moves(Position position) {
        List<LegalMove> moves = new ArrayList<>();
        int ko = position.memory(Memory.class, NOTHING).ko();
        for (int cell = 0; cell < BOARD.size() && PLACES.on(position); cell++) {
            if (NO_CORNERS.on(position) && cell == BOARD.cell("a1")) continue;
            if (position.isEmpty(cell) && !(KO.on(position) && cell == ko)) {
                moves.add(new LegalMove(Move.place(BOARD.square(cell))));
            }
        }
        if (PASSES.on(position)) moves.add(new LegalMove(Move.PASS));
        return moves;
    }

    public Position after(Position position, Move move) {
        Position next = position.with(position.turn().other());
        if (move.equals(Move.PASS)) {
            return next.remembering(new Memory(Board.OFF, position.memory(Memory.class, NOTHING).passes() + 1));
        }
        char own = position.turn() == Side.FIRST ? 'b' : 'w';
        next = next.with(move.to(), own);
        List<Integer> taken = new ArrayList<>();
        for (int cell : around(BOARD.cell(move.to()))) {
            boolean closed = TAKES.on(position) && !next.isEmpty(cell) && next.at(cell) != own;
            for (int other : around(cell)) closed &= next.at(other) == own;
            if (closed) taken.add(cell);
        }
        for (int cell : taken) next = next.with(cell, Position.EMPTY);
        return next.remembering(taken.size() == 1 ? new Memory(taken.get(0), 0) : null);
    }

    static List<Integer> around(int cell) {
        List<Integer> cells = new ArrayList<>();
        for (int[] way : WAYS) {
            if (BOARD.step(cell, way[0], way[1]) != Board.OFF) cells.add(BOARD.step(cell, way[0], way[1]));
        }
        return cells;
    }

    public Status status(Position position) {
        if (ENDS.on(position) && position.memory(Memory.class, NOTHING).passes() >= 2) {
            int lead = position.count('b') - position.count('w');
            return lead == 0 ? Status.DRAW : pieces().win(lead > 0 ? Side.FIRST : Side.SECOND);
        }
        return pieces().toMove(position.turn());
    }
}

package arbiter.game.model;

import arbiter.adapter.Action;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Finds a shortest solution of a puzzle, breadth first. Moves that carry one another on count as one. */
public final class Solver<S> {
    private static final int MOST_POSITIONS = 200_000;

    /** A position, and the way to it. */
    private record Node<S>(S state, Action move, @Nullable Node<S> parent) {}

    private final Model<S> model;
    private final Set<Grid> seen = new HashSet<>();
    private final Deque<Node<S>> open = new ArrayDeque<>();

    private Solver(Model<S> model) {
        this.model = model;
    }

    public static boolean suits(Model<?> model) {
        return model.players() == 1 && !model.hasChance();
    }

    /** Nothing if there is none, or none among the positions that it has room for. */
    public static <S> Optional<List<Action>> solve(Moment<S> from) {
        return suits(from.model()) && !from.over() ? new Solver<>(from.model()).search(from) : Optional.empty();
    }

    /** How many moves a solution counts as. */
    public static <S> int length(Moment<S> from, List<Action> moves) {
        int length = 0;
        Moment<S> now = from;
        for (int i = 0; i < moves.size(); i++) {
            length += i > 0 && now.model().continues(now.state(), moves.get(i - 1), moves.get(i)) ? 0 : 1;
            now = now.then(moves.get(i));
        }
        return length;
    }

    private Optional<List<Action>> search(Moment<S> from) {
        open.add(new Node<>(from.state(), from.made(), null));
        seen.add(from.board());
        while (!open.isEmpty()
                && seen.size() < MOST_POSITIONS
                && !Thread.currentThread().isInterrupted()) {
            for (Map.Entry<Grid, Node<S>> next : oneMoveFrom(open.remove())) {
                Model.Progress progress = model.progress(next.getValue().state(), Switches.ALL_ON);
                if (progress == Model.Progress.WON) {
                    return Optional.of(path(next.getValue()));
                }
                if (seen.add(next.getKey()) && progress == Model.Progress.PLAYING) {
                    open.add(next.getValue());
                }
            }
        }
        return Optional.empty();
    }

    /** A move may be carried on through positions that another has come to already. */
    private List<Map.Entry<Grid, Node<S>>> oneMoveFrom(Node<S> start) {
        List<Map.Entry<Grid, Node<S>>> reached = new ArrayList<>(List.of(Map.entry(model.board(start.state()), start)));
        Set<Grid> passed = new HashSet<>(Set.of(reached.get(0).getKey()));
        for (int i = 0; i < reached.size(); i++) {
            Node<S> node = reached.get(i).getValue();
            for (Action move : model.moves(node.state())) {
                if (i == 0 || model.continues(node.state(), node.move(), move)) {
                    model.after(node.state(), move, Switches.ALL_ON, Chance.given(List.of()))
                            .map(state -> Map.entry(model.board(state), new Node<>(state, move, node)))
                            .filter(next -> passed.add(next.getKey()))
                            .ifPresent(reached::add);
                }
            }
        }
        return reached.subList(1, reached.size());
    }

    private List<Action> path(Node<S> end) {
        List<Action> moves = new ArrayList<>();
        for (Node<S> node = end; node.parent() != null; node = node.parent()) {
            moves.add(0, node.move());
        }
        return moves;
    }
}

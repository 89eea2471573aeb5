package arbiter.assignment;

import arbiter.api.Move;
import arbiter.rules.PieceKind;
import arbiter.rules.Plies;
import arbiter.rules.Position;
import arbiter.rules.Referee;
import arbiter.rules.Rules;
import arbiter.rules.Side;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.function.BiConsumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Makes cases out of random play, as a case file would write them. */
public final class RandomCases {
    public static final List<String> KINDS =
            List.of("positions", "games", "move-files", "loads", "saves", "targets", "checks", "undos", "choices");

    private final Rules rules;
    private final Referee referee;
    private final Random random;
    private final RandomPlay play;
    private int made;

    public RandomCases(Rules rules, long seed) {
        this.rules = rules;
        referee = new Referee(rules);
        random = new Random(seed);
        play = new RandomPlay(rules, random);
    }

    /** A case without its id. Successive cases take turns among the pieces and the sides. */
    public Map<String, Object> next(String kind, int plies) {
        List<PieceKind> kinds = rules.army().kinds();
        PieceKind piece = kinds.get(made % kinds.size());
        Side side = Side.values()[(made % kinds.size() + made / kinds.size()) % 2];
        made++;
        return switch (kind) {
            case "positions" -> position(piece, side);
            case "targets" -> targets(piece, side);
            case "games" -> titled("A random game, move by move", "game", "steps", game(plies));
            case "move-files" -> moveFile(plies);
            case "loads" -> onBoard("A random position is loaded", "board-file", at(side), List.of("status"));
            case "saves" -> onBoard("A random position is saved", "save", at(side), List.of("save"));
            case "choices" ->
                onBoard("The machine picks a legal move", "machine", at(side), List.of("choose-move", "status"));
            case "checks" -> checks(side);
            default -> undos(side);
        };
    }

    private Position at(Side side) {
        return play.find(position -> position.turn() == side);
    }

    private Position withMobile(PieceKind piece, Side side) {
        return play.find(
                position -> position.turn() == side && !pliesOf(position, piece).isEmpty());
    }

    private List<Integer> pliesOf(Position position, PieceKind piece) {
        return Arrays.stream(referee.legal(position))
                .filter(ply -> Character.toLowerCase(position.at(Plies.from(ply))) == piece.letter())
                .boxed()
                .collect(Collectors.toCollection(ArrayList::new));
    }

    private Map<String, Object> position(PieceKind piece, Side side) {
        Position position = withMobile(piece, side);
        List<Integer> legal = pliesOf(position, piece);
        Collections.shuffle(legal, random);
        int from = Plies.from(legal.get(0));
        Stream<Integer> capture =
                legal.stream().filter(ply -> !position.isEmpty(Plies.to(ply))).limit(1);
        Map<String, Object> source = titled(
                "A " + rules.army().sideName(side).toLowerCase(Locale.ROOT) + " " + piece.name()
                        + " in a random position",
                piece.name(),
                "board",
                rules.files().write(position));
        source.put(
                "allowed",
                Stream.concat(capture, legal.stream())
                        .distinct()
                        .limit(2)
                        .map(this::name)
                        .toList());
        source.put(
                "refused",
                play.nearMisses(position, from, 6).stream().map(Move::toString).toList());
        return source;
    }

    private Map<String, Object> targets(PieceKind piece, Side side) {
        Position position = withMobile(piece, side);
        List<Object> steps = pliesOf(position, piece).stream()
                .map(ply -> rules.geometry().square(Plies.from(ply)).toString())
                .distinct()
                .<Object>map(square -> Map.of("targets", square))
                .toList();
        return onBoard("The targets of a " + piece.name() + " in a random position", "targets", position, steps);
    }

    /** One position in check and one not, so that a constant answer earns nothing. */
    private Map<String, Object> checks(Side side) {
        Position attacked = play.find(position -> position.turn() == side && rules.attacked(position, side));
        Position safe = play.find(position -> position.turn() == side && !rules.attacked(position, side));
        List<Object> steps = List.of("in-check", Map.of("load", rules.files().write(safe)), "in-check");
        return onBoard("Check is told from safety in random positions", "check", attacked, steps);
    }

    private Map<String, Object> undos(Side side) {
        Position start = at(side);
        List<Object> steps = new ArrayList<>();
        walk(start, 4, (position, move) -> steps.add(move.toString()));
        steps.addAll(Collections.nCopies(steps.size(), "undo"));
        steps.add("status");
        return onBoard("Random moves are taken back", "undo", start, steps);
    }

    private List<Object> game(int plies) {
        List<Object> steps = new ArrayList<>();
        walk(rules.opening(), plies, (position, move) -> {
            mistake(position, move).ifPresent(wrong -> steps.add(Map.of("move", wrong.toString())));
            steps.addAll(List.of(move.toString(), "status"));
        });
        return steps;
    }

    private Map<String, Object> moveFile(int plies) {
        List<String> lines = new ArrayList<>();
        walk(
                rules.opening(),
                plies,
                (position, move) -> Stream.concat(mistake(position, move).stream(), Stream.of(move))
                        .forEach(step -> lines.add(rules.files().step(step, position.turn()))));
        List<Object> steps = List.of(Map.of("play", rules.files().moveFile(lines)), "status");
        return titled("A random move file", "move-file", "steps", steps);
    }

    private Optional<Move> mistake(Position position, Move instead) {
        return random.nextInt(3) > 0
                ? Optional.empty()
                : play.nearMisses(position, rules.geometry().cell(instead.from()), 2).stream()
                        .findFirst();
    }

    private void walk(Position start, int plies, BiConsumer<Position, Move> visitor) {
        List<Position> history = new ArrayList<>(List.of(start));
        for (Position now = start;
                history.size() <= plies
                        && referee.status(history) == rules.army().toMove(now.turn());
                history.add(now)) {
            int[] legal = referee.legal(now);
            if (legal.length == 0) {
                return;
            }
            int ply = play.pick(now, legal);
            visitor.accept(now, Plies.toMove(ply, rules.geometry()));
            now = rules.after(now, ply);
        }
    }

    private String name(int ply) {
        return Plies.toMove(ply, rules.geometry()).toString();
    }

    private Map<String, Object> onBoard(String title, String topic, Position position, List<Object> steps) {
        Map<String, Object> source = titled(title, topic, "board", rules.files().write(position));
        source.put("steps", steps);
        return source;
    }

    private static Map<String, Object> titled(String title, String topic, String key, Object value) {
        Map<String, Object> source = new LinkedHashMap<>();
        source.put("title", title);
        source.put("topic", topic);
        source.put(key, value);
        return source;
    }
}

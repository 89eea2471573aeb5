package arbiter.diagnosis.survey;

import arbiter.api.Move;
import arbiter.game.Board;
import arbiter.game.LegalMove;
import arbiter.game.Position;
import arbiter.game.Rules;
import arbiter.io.Language;
import arbiter.io.Message;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;

/** What can be said of a move in any game. */
record MoveTraits(Rules rules) {
    /** The plainer come first. */
    Set<Message> of(Position position, Move move) {
        Board board = rules.board();
        int from = board.cell(move.from());
        int to = board.cell(move.to());
        List<LegalMove> choices = rules.moves(position);
        Optional<LegalMove> legal =
                choices.stream().filter(one -> one.move().equals(move)).findFirst();
        Set<Message> traits = new LinkedHashSet<>();
        legal.filter(one -> !one.kind().isEmpty())
                .ifPresent(one -> traits.add(Message.of("trait.kind", Language.translated(one.kind()))));
        if (from != to) {
            travel(position, from, to, traits);
        } else {
            Map.of("below", List.of(0, -1), "above", List.of(0, 1)).entrySet().stream()
                    .sorted(Map.Entry.comparingByKey())
                    .forEach(way -> {
                        int next = board.step(
                                to, way.getValue().get(0), way.getValue().get(1));
                        if (next != Board.OFF) {
                            traits.add(
                                    Message.of("trait." + way.getKey() + (position.isEmpty(next) ? "Empty" : "Taken")));
                        }
                    });
        }
        board.terrain(to)
                .filter(ground -> !ground.name().isEmpty())
                .ifPresent(ground -> traits.add(Message.of("trait.endsOn", Message.of("terrain." + ground.name()))));
        if (legal.isPresent()) {
            effects(position, rules.after(position, move), from, to, traits);
        } else {
            choices.stream()
                    .map(LegalMove::kind)
                    .filter(kind -> !kind.isEmpty())
                    .forEach(kind -> traits.add(Message.of("trait.offered", Language.translated(kind))));
        }
        if (board.x(to) == 0
                || board.y(to) == 0
                || board.x(to) == board.width() - 1
                || board.y(to) == board.height() - 1) {
            traits.add(Message.of("trait.toEdge"));
        }
        traits.add(Message.of("trait.toFile", move.to().file()));
        traits.add(Message.of("trait.toRank", move.to().rank()));
        traits.add(Message.of(
                "trait.colour", rules.pieces().colour(position.turn()).title()));
        return traits;
    }

    static boolean ofIllegalMovesOnly(Message trait) {
        return trait instanceof Message.Keyed keyed && keyed.key().equals("trait.offered");
    }

    private void travel(Position position, int from, int to, Set<Message> traits) {
        Board board = rules.board();
        int dx = board.x(to) - board.x(from);
        int dy = board.y(to) - board.y(from);
        traits.add(Message.of(
                dy == 0
                        ? "trait.sideways"
                        : dy * position.turn().forward() > 0 ? "trait.forwards" : "trait.backwards"));
        traits.add(Message.of(position.isEmpty(to) ? "trait.toEmpty" : "trait.toPiece"));
        traits.add(Message.of("trait.offset", Math.abs(dx), Math.abs(dy)));
        if (board.style() != Board.Style.HEXAGONS && Math.max(Math.abs(dx), Math.abs(dy)) == 1) {
            traits.add(Message.of("trait.adjacent"));
        }
        traits.add(Message.of(dx == 0 ? "trait.alongFile" : dx < 0 ? "trait.towardsA" : "trait.awayFromA"));
        rules.pieces()
                .kind(position.at(to))
                .ifPresent(victim -> traits.add(Message.of("trait.victim", victim.title())));
        board.terrain(from)
                .filter(ground -> !ground.name().isEmpty())
                .ifPresent(ground -> traits.add(Message.of("trait.startsOn", Message.of("terrain." + ground.name()))));
        if (dx == 0 || dy == 0 || Math.abs(dx) == Math.abs(dy)) {
            traits.add(Message.of(dx * dy == 0 ? "trait.inLine" : "trait.diagonal"));
            IntStream.range(1, Math.max(Math.abs(dx), Math.abs(dy)))
                    .map(i -> board.step(from, i * Integer.signum(dx), i * Integer.signum(dy)))
                    .filter(cell -> cell != Board.OFF && !position.isEmpty(cell))
                    .forEach(cell -> traits.addAll(List.of(
                            Message.of("trait.passes"),
                            Message.of(
                                    rules.pieces().owns(position.turn(), position.at(cell))
                                            ? "trait.passesOwn"
                                            : "trait.passesEnemy"))));
        }
    }

    private void effects(Position before, Position after, int from, int to, Set<Message> traits) {
        Board board = rules.board();
        if (from != to && after.at(to) != before.at(from)) {
            traits.add(Message.of("trait.changesKind"));
        }
        Set<Message> lines = new LinkedHashSet<>();
        for (int cell = 0; cell < board.size(); cell++) {
            int dx = board.x(cell) - board.x(to);
            int dy = board.y(cell) - board.y(to);
            if (cell != from && cell != to && before.at(cell) != after.at(cell)) {
                traits.add(Message.of("trait.changesOthers"));
                lines.add(Message.of(
                        "trait.changes",
                        Message.of("way." + (dy == 0 ? "level" : dy > 0 ? "up" : "down")
                                + (dx == 0 ? "" : dx > 0 ? "Right" : "Left"))));
                if (Math.max(Math.abs(dx), Math.abs(dy)) > 1) {
                    traits.add(Message.of("trait.changesFar"));
                }
            }
        }
        traits.addAll(lines);
        if (lines.size() == 1 && from == to) {
            traits.add(Message.of("trait.changesOneWay"));
        }
    }
}

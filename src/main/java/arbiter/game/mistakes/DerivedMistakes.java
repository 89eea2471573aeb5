package arbiter.game.mistakes;

import arbiter.api.IllegalMoveException;
import arbiter.api.Move;
import arbiter.api.MoveError;
import arbiter.api.Status;
import arbiter.game.LegalMove;
import arbiter.game.PieceKind;
import arbiter.game.Position;
import arbiter.game.ReferenceGame;
import arbiter.game.Rules;
import arbiter.game.sample.SampleGames;
import arbiter.game.sample.Turn;
import arbiter.io.Language;
import arbiter.io.Message;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.TreeMap;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;

/** Mistakes that follow from any rules: a kind of move dropped, a side effect left out, an ending missed. */
public final class DerivedMistakes {
    private static final int RANDOM_MOVES = 3000;

    private DerivedMistakes() {}

    public static void addTo(Catalogue all) {
        Rules rules = all.rules();
        List<Turn> turns = SampleGames.play(rules, 1, RANDOM_MOVES);
        turns.stream()
                .collect(Collectors.groupingBy(
                        turn -> piece(rules, turn.before(), turn.move()),
                        LinkedHashMap::new,
                        Collectors.groupingBy(turn -> turn.played().kind(), TreeMap::new, Collectors.toList())))
                .forEach((piece, byKind) -> byKind.forEach((kind, played) -> {
                    if (byKind.size() > 1) {
                        dropped(all, piece, kind);
                    }
                    if (played.stream()
                            .anyMatch(turn -> !bare(rules, turn.before(), turn.move())
                                    .equals(turn.after().letters()))) {
                        withoutEffects(all, piece, kind);
                    }
                }));
        turns.stream()
                .filter(Turn::ends)
                .map(Turn::status)
                .distinct()
                .sorted()
                .forEach(ending -> all.add(
                        "never-" + id(ending.name()),
                        "ending",
                        Message.of("mistake.ending-missed", ending),
                        inner -> new VariedGame(inner) {
                            @Override
                            public Status status() {
                                return super.status() == ending
                                        ? rules.pieces().toMove(position().turn())
                                        : super.status();
                            }
                        }));
        if (turns.stream()
                .anyMatch(turn ->
                        !turn.ends() && turn.after().turn() == turn.before().turn())) {
            all.add(
                    "turn-always-passes",
                    "turn",
                    afterwards((before, move, after) -> Position.of(
                            rules.board(), after.letters(), before.turn().other())));
        }
    }

    private static String id(String words) {
        return words.toLowerCase(Locale.ROOT).replaceAll("[^\\p{L}\\d]+", "-");
    }

    private static PieceKind piece(Rules rules, Position position, Move move) {
        return rules.pieces()
                .kind(position.at(move.from()))
                .orElse(rules.pieces().kinds().get(0));
    }

    private static boolean is(Rules rules, Position position, Move move, PieceKind piece, String kind) {
        return piece(rules, position, move).equals(piece)
                && rules.moves(position).contains(new LegalMove(move, kind));
    }

    /** The board if nothing changed but the piece's own place. */
    private static String bare(Rules rules, Position position, Move move) {
        return (move.from().equals(move.to())
                        ? position.with(move.to(), rules.after(position, move).at(move.to()))
                        : position.moved(
                                rules.board().cell(move.from()), rules.board().cell(move.to())))
                .letters();
    }

    private static Message named(String kind) {
        return kind.isEmpty() ? Message.of("mistake.plain") : Language.translated(kind);
    }

    private static void dropped(Catalogue all, PieceKind piece, String kind) {
        all.add(
                piece.name() + "-lacks-" + id(kind.isEmpty() ? "plain" : kind),
                piece.name(),
                Message.of("mistake.kind-dropped", piece.title(), named(kind)),
                inner -> new VariedGame(inner) {
                    @Override
                    public void move(Move move) throws IllegalMoveException {
                        if (!over() && is(rules(), position(), move, piece, kind)) {
                            throw new IllegalMoveException(MoveError.INVALID_MOVE_PATTERN);
                        }
                        super.move(move);
                    }
                });
    }

    private static void withoutEffects(Catalogue all, PieceKind piece, String kind) {
        Rules rules = all.rules();
        all.add(
                piece.name() + "-bare-" + id(kind.isEmpty() ? "move" : kind),
                piece.name(),
                Message.of("mistake.effect-left-out", piece.title(), named(kind)),
                afterwards((before, move, after) -> is(rules, before, move, piece, kind)
                        ? Position.of(rules.board(), bare(rules, before, move), after.turn())
                        : after));
    }

    private static UnaryOperator<ReferenceGame> afterwards(
            org.apache.commons.lang3.function.TriFunction<Position, Move, Position, Position> alter) {
        return inner -> new VariedGame(inner) {
            @Override
            public void move(Move move) throws IllegalMoveException {
                Position before = position();
                super.move(move);
                replace(alter.apply(before, move, position()));
            }
        };
    }
}

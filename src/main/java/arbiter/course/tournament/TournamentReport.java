package arbiter.course.tournament;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import arbiter.api.Move;
import arbiter.assignment.Assignment;
import arbiter.assignment.ReplyText;
import arbiter.game.Position;
import arbiter.game.Rules;
import arbiter.game.rulebook.Rulebook;
import arbiter.game.rulebook.Scene;
import arbiter.io.Disk;
import arbiter.io.Json;
import arbiter.io.Language;
import arbiter.io.Sheet;
import arbiter.io.Templates;
import arbiter.io.Text;
import arbiter.report.BoardFigure;
import arbiter.report.Style;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Writes {@code standings.csv}, and one offline page with the standings and every game to replay. */
record TournamentReport(Assignment assignment, List<Entrant> entrants, List<Bout> bouts, Tournament.Settings settings) {
    /** @param shown the name on the page */
    public record Row(
            int rank,
            String id,
            String name,
            String shown,
            long rating,
            long margin,
            long wins,
            long draws,
            long losses,
            long forfeits) {}

    /** @param changes for each move, the cells that it changes, each as its number, a colon and its letter */
    record Replay(int round, int first, int second, String title, String why, String moves, String changes) {}

    void write(Path out, PrintWriter log) {
        Map<String, Entrant> byId = entrants.stream().collect(Collectors.toMap(Entrant::id, one -> one));
        List<Row> rows = new ArrayList<>();
        for (Ratings.Rated rated : Ratings.of(entrants.stream().map(Entrant::id).toList(), bouts)) {
            Entrant one = requireNonNull(byId.get(rated.id()));
            List<Bout> own = bouts.stream().filter(bout -> bout.has(one.id())).toList();
            Function<Double, Long> scoring = score ->
                    own.stream().filter(bout -> bout.scoreOf(one.id()) == score).count();
            boolean tied = !rows.isEmpty() && rows.get(rows.size() - 1).rating() == rated.rating();
            rows.add(new Row(
                    tied ? rows.get(rows.size() - 1).rank() : rows.size() + 1,
                    one.id(),
                    one.name(),
                    settings.anonymous() && one.student() ? "Player " + (rows.size() + 1) : one.id(),
                    rated.rating(),
                    rated.margin(),
                    scoring.apply(1.0),
                    scoring.apply(0.5),
                    scoring.apply(0.0),
                    own.stream().filter(bout -> bout.forfeitedBy(one.id())).count()));
        }
        Sheet.write(
                out.resolve("standings.csv"),
                Stream.concat(
                                Stream.of(List.of(
                                        "submission",
                                        "rank",
                                        "rating",
                                        "margin",
                                        "wins",
                                        "draws",
                                        "losses",
                                        "forfeits",
                                        "name")),
                                rows.stream()
                                        .map(row -> Stream.of(
                                                        row.id(),
                                                        row.rank(),
                                                        row.rating(),
                                                        row.margin(),
                                                        row.wins(),
                                                        row.draws(),
                                                        row.losses(),
                                                        row.forfeits(),
                                                        row.name())
                                                .map(String::valueOf)
                                                .toList()))
                        .toList(),
                ',');
        Disk.write(out.resolve("index.html"), page(rows));
        rows.stream()
                .limit(20)
                .forEach(row -> log.println(Text.printable(String.format(
                        Locale.ROOT,
                        "%3d. %s %5d +/- %d",
                        row.rank(),
                        Style.pad(row.id(), 28),
                        row.rating(),
                        row.margin()))));
        warning().ifPresent(log::println);
        log.println("Open " + out.resolve("index.html"));
    }

    private Optional<String> warning() {
        long drawn = bouts.stream().filter(bout -> bout.score() == 0.5).count();
        return Optional.of(
                        drawn + " of " + Text.count(bouts.size(), "game")
                                + " ended drawn, so the ranks say little. If they reached the limit on moves, raise --max-moves.")
                .filter(any -> 2 * drawn > bouts.size());
    }

    private String page(List<Row> rows) {
        Rulebook book = new Rulebook(assignment.reference().known().orElseThrow());
        Map<String, String> shown = rows.stream().collect(Collectors.toMap(Row::id, Row::shown));
        BoutText text = new BoutText(book, id -> requireNonNull(shown.get(id)));
        BoardFigure board = new BoardFigure(assignment.reference(), Language.EN);
        List<String> ids = rows.stream().map(Row::id).toList();
        return Templates.fill(
                "tournament.html",
                Map.of(
                        "title",
                        assignment.title(),
                        "rows",
                        rows,
                        "warning",
                        warning().orElse(""),
                        "board",
                        board,
                        "overview",
                        Text.count(rows.size(), "player") + ", " + Text.count(bouts.size(), "game") + ", "
                                + settings.moveTime().toMillis() + " ms a move, drawn after " + settings.mostMoves()
                                + " half-moves.",
                        "data",
                        Json.line(Map.of(
                                "names",
                                rows.stream().map(Row::shown).toList(),
                                "opening",
                                book.rules().opening().letters(),
                                "spots",
                                board.spots(),
                                "looks",
                                board.looks(),
                                "games",
                                bouts.stream()
                                        .map(bout -> replay(text, bout, ids))
                                        .toList()))));
    }

    private static Replay replay(BoutText text, Bout bout, List<String> ids) {
        List<Move> moves = bout.moves().stream().map(Move::parse).toList();
        List<String> changes = new ArrayList<>();
        Rules rules = text.book().rules();
        Scene scene = Scene.at(text.book(), rules.opening());
        for (Move move : moves) {
            Position before = scene.position();
            scene = scene.then(move);
            Position after = scene.position();
            changes.add(IntStream.range(0, rules.board().size())
                    .filter(cell -> before.at(cell) != after.at(cell))
                    .mapToObj(cell -> cell + ":" + after.at(cell))
                    .collect(joining(" ")));
        }
        return new Replay(
                bout.round(),
                ids.indexOf(bout.first()),
                ids.indexOf(bout.second()),
                text.title(bout),
                text.why(bout, scene),
                moves.stream().map(ReplyText::name).collect(joining(" ")),
                String.join("  ", changes));
    }
}

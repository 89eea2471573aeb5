package arbiter.course.tournament;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import arbiter.api.Move;
import arbiter.assignment.Assignment;
import arbiter.assignment.ReplyText;
import arbiter.game.Position;
import arbiter.game.Rules;
import arbiter.io.Disk;
import arbiter.io.Json;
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
    record Replay(int round, int first, int second, double score, Bout.Ending ending, String moves, String changes) {}

    void write(Path out, PrintWriter log) {
        Map<String, Entrant> byId = entrants.stream().collect(Collectors.toMap(Entrant::id, one -> one));
        List<Row> rows = new ArrayList<>();
        for (Ratings.Rated rated : Ratings.of(entrants.stream().map(Entrant::id).toList(), bouts)) {
            Entrant one = requireNonNull(byId.get(rated.id()));
            List<Bout> own = bouts.stream().filter(bout -> bout.has(one.id())).toList();
            Function<Double, Long> scoring = score ->
                    own.stream().filter(bout -> bout.scoreOf(one.id()) == score).count();
            rows.add(new Row(
                    rows.size() + 1,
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
        log.println("Open " + out.resolve("index.html"));
    }

    private String page(List<Row> rows) {
        Rules rules = assignment.reference().rules().orElseThrow();
        BoardFigure board = new BoardFigure(assignment.reference());
        List<String> ids = rows.stream().map(Row::id).toList();
        return Templates.fill(
                "tournament.html",
                Map.of(
                        "title",
                        assignment.title(),
                        "rows",
                        rows,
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
                                rules.opening().letters(),
                                "spots",
                                board.spots(),
                                "looks",
                                board.looks(),
                                "games",
                                bouts.stream()
                                        .map(bout -> replay(rules, bout, ids))
                                        .toList()))));
    }

    private static Replay replay(Rules rules, Bout bout, List<String> ids) {
        List<Move> moves = bout.moves().stream().map(Move::parse).toList();
        List<String> changes = new ArrayList<>();
        Position position = rules.opening();
        for (Move move : moves) {
            Position before = position;
            Position after = rules.after(before, move);
            changes.add(IntStream.range(0, rules.board().size())
                    .filter(cell -> before.at(cell) != after.at(cell))
                    .mapToObj(cell -> cell + ":" + after.at(cell))
                    .collect(joining(" ")));
            position = after;
        }
        return new Replay(
                bout.round(),
                ids.indexOf(bout.first()),
                ids.indexOf(bout.second()),
                bout.score(),
                bout.ending(),
                moves.stream().map(ReplyText::name).collect(joining(" ")),
                String.join("  ", changes));
    }
}

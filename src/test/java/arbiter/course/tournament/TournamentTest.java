package arbiter.course.tournament;

import static org.assertj.core.api.Assertions.assertThat;

import arbiter.game.Level;
import arbiter.io.Disk;
import arbiter.io.Text;
import arbiter.publish.demo.ExampleClass.Edit;
import arbiter.testing.Fixtures;
import arbiter.testing.Run;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class TournamentTest {
    private static Edit player(String code) {
        return new Edit("return new Player(this).choose();", code);
    }

    @Test
    @org.junit.jupiter.api.condition.EnabledIfSystemProperty(named = "slow", matches = ".*")
    void playersAreRankedByStrengthAndARunGoesOnWhereItStopped(@TempDir Path folder) throws IOException {
        String shuffled =
                "List<Move> all = moves(); java.util.Collections.shuffle(all, new java.util.Random(save().hashCode())); ";
        String worth =
                "int worth(Move move, int depth) { int gain = new int[] {0, 1, 2, 2, 4, 4, 9, 99}[\".saehncg\".indexOf(Character.toLowerCase(pieceAt(move.to())))] * depth;"
                        + " if (depth == 1 || gain >= 99) { return gain; } make(move); int reply = moves().stream().mapToInt(next -> worth(next, depth - 1)).max().orElse(0); takeBack(); return gain - reply;";
        Map.of(
                        "random",
                        shuffled + "return all.get(0);",
                        "greedy",
                        shuffled
                                + "return java.util.Collections.max(all, java.util.Comparator.comparingInt(move -> worth(move, 1))); } "
                                + worth,
                        "searching",
                        shuffled
                                + "Move best = null; int most = -999; for (Move move : all) { int value = worth(move, 2); if (value > most) { most = value; best = move; } } return best; } "
                                + worth,
                        "looping",
                        "while (true) {}",
                        "cheating",
                        "Square own = board.general(redToMove); Square theirs = board.general(!redToMove); board.put(theirs, '.'); return new Move(own, theirs);",
                        "unwritten",
                        "throw new UnsupportedOperationException();")
                .forEach((id, code) ->
                        Fixtures.file(folder.resolve("class/" + id + ".jar"), Fixtures.jar(player(code))));
        Path out = folder.resolve("out");
        Object[] command = {
            "tournament",
            folder.resolve("class"),
            "--out",
            out,
            "--move-time",
            "250ms",
            "--max-moves",
            100,
            "--anonymous"
        };
        assertThat(Run.grader(command).expect(0).out()).contains("Left out unwritten");
        Map<String, String> ranks = Fixtures.column(out.resolve("standings.csv"), "rank");
        assertThat(Stream.of("searching", "greedy", "random", "looping")
                        .map(ranks::get)
                        .map(Integer::valueOf)
                        .toList())
                .isSorted();
        assertThat(Stream.of("looping", "cheating").map(Fixtures.column(out.resolve("standings.csv"), "forfeits")::get))
                .containsOnly("13");
        assertThat(Text.read(out.resolve("index.html")))
                .doesNotContain("greedy")
                .contains("Player ", "arbiter:hard", "(Red) beat", "ran out of time", "It breaks this rule: ");

        Map<Path, Long> played = Disk.files(out.resolve("games")).values().stream()
                .collect(Collectors.toMap(file -> file, file -> file.toFile().lastModified()));
        Path lost = played.keySet().iterator().next();
        Files.delete(lost);
        played.remove(lost);
        Run.grader(command).expect(0);
        assertThat(lost).exists();
        assertThat(played)
                .hasSize(55)
                .allSatisfy(
                        (file, time) -> assertThat(file.toFile().lastModified()).isEqualTo(time));
    }

    @Test
    void playersWhoOnlyDrewShareTheirRank(@TempDir Path out) {
        List<Entrant> entrants = Stream.of(Level.values())
                .map(level ->
                        Entrant.of(level, Fixtures.XIANGQI.reference().rules().orElseThrow(), Duration.ZERO))
                .toList();
        Bout drawn = new Bout(
                1, entrants.get(0).id(), entrants.get(1).id(), List.of("b1c3"), 0.5, Bout.Ending.MOVE_CAP, null);
        StringWriter log = new StringWriter();

        new TournamentReport(
                        Fixtures.XIANGQI,
                        entrants,
                        List.of(drawn),
                        new Tournament.Settings(Duration.ZERO, 1, 1, 1, false))
                .write(out, new PrintWriter(log));

        assertThat(Fixtures.column(out.resolve("standings.csv"), "rank").values())
                .containsOnly("1");
        assertThat(log.toString()).contains("1 of 1 game ended drawn");
        assertThat(Text.read(out.resolve("index.html"))).contains("(Red) drew with", "It reached the limit on moves.");
    }

    @Test
    void swissRoundsSortALargeClass() {
        List<String> ids = IntStream.range(0, 151).mapToObj(String::valueOf).toList();
        List<Bout> bouts = new ArrayList<>();
        for (int round = 1; round <= Pairings.rounds(ids.size()); round++) {
            List<Pairings.Pair> pairs = Pairings.of(ids, round, bouts);
            assertThat(pairs.stream().flatMap(pair -> Stream.of(pair.one(), pair.other())))
                    .hasSize(150)
                    .doesNotHaveDuplicates();
            pairs.forEach(pair -> bouts.addAll(Collections.nCopies(
                    2,
                    new Bout(
                            0,
                            pair.one(),
                            pair.other(),
                            List.of(),
                            Integer.parseInt(pair.one()) < Integer.parseInt(pair.other()) ? 1 : 0,
                            Bout.Ending.RULES,
                            null))));
        }
        List<Ratings.Rated> rated = Ratings.of(ids, bouts);
        assertThat(IntStream.range(0, 151)
                        .map(rank ->
                                Math.abs(rank - Integer.parseInt(rated.get(rank).id())))
                        .average()
                        .orElseThrow())
                .isLessThan(6);
    }

    @Test
    void inARoundRobinEachPairMeetsOnce() {
        List<String> ids = List.of("a", "b", "c", "d", "e");
        assertThat(IntStream.rangeClosed(1, Pairings.rounds(5))
                        .boxed()
                        .flatMap(round -> Pairings.of(ids, round, List.of()).stream())
                        .map(pair -> Set.of(pair.one(), pair.other())))
                .hasSize(10)
                .doesNotHaveDuplicates();
    }

    /** On the Elo scale, a score of three in four is a lead of 191 points. */
    @Test
    void ratingsFollowTheEloScale() {
        List<Ratings.Rated> rated = Ratings.of(
                List.of("a", "b"),
                IntStream.range(0, 4000)
                        .mapToObj(i -> new Bout(0, "a", "b", List.of(), i % 4 == 0 ? 0 : 1, Bout.Ending.RULES, null))
                        .toList());
        assertThat(rated.get(0).rating() - rated.get(1).rating()).isBetween(189L, 192L);
        assertThat(rated.get(0).margin()).isBetween(10L, 15L);
    }
}

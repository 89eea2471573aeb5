package arbiter.course.tournament;

import static java.util.Objects.requireNonNull;

import arbiter.api.Move;
import arbiter.course.ResultsFolder;
import arbiter.game.Level;
import arbiter.game.Rules;
import arbiter.grading.Grader;
import arbiter.io.BadInput;
import arbiter.io.Encoding;
import arbiter.io.Fingerprint;
import arbiter.io.Json;
import arbiter.io.Scratch;
import arbiter.io.Text;
import arbiter.sandbox.Program;
import arbiter.sandbox.SandboxFault;
import arbiter.submission.download.Download;
import arbiter.submission.download.Submission;
import arbiter.submission.intake.NotGradable;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.Function;
import java.util.stream.Stream;

/** Lets a class's machine players meet each other and Arbiter's. Each game is a file, so a run that was killed goes on. */
public final class Tournament {
    /** @param mostMoves the half-moves after which a game is drawn */
    public record Settings(Duration moveTime, int mostMoves, long seed, int jobs, boolean anonymous) {}

    private final Grader grader;
    private final Rules rules;
    private final Path out;
    private final Settings settings;
    private final PrintWriter log;
    private final Umpire umpire;

    public Tournament(Grader grader, Path out, Settings settings, PrintWriter log) {
        this.grader = grader;
        this.out = out;
        this.settings = settings;
        this.log = log;
        rules = grader.assignment()
                .reference()
                .rules()
                .orElseThrow(() -> new BadInput(
                        "A tournament needs a game with 'rules', or a built-in one, whose students implement Game."));
        umpire = new Umpire(rules, settings.mostMoves());
    }

    public void run(Download download, Encoding encoding) {
        new ResultsFolder(out).locked(() -> {
            ExecutorService pool = Executors.newFixedThreadPool(settings.jobs());
            try (Scratch programs = new Scratch()) {
                Map<String, String> absent = new java.util.concurrent.ConcurrentSkipListMap<>();
                Map<String, Entrant> entrants = new LinkedHashMap<>();
                all(
                                pool,
                                download.submissions(),
                                one -> enter(one, programs.path().resolve(one.id()), encoding, absent))
                        .stream()
                        .flatMap(Optional::stream)
                        .forEach(one -> entrants.put(one.id(), one));
                Stream.of(Level.values())
                        .map(level -> Entrant.of(level, rules, settings.moveTime()))
                        .forEach(one -> entrants.put(one.id(), one));
                absent.forEach((id, why) -> log.println(Text.printable("Left out " + id + ": " + why)));
                new TournamentReport(
                                grader.assignment(), List.copyOf(entrants.values()), rounds(pool, entrants), settings)
                        .write(out, log);
                return out;
            } catch (SandboxFault fault) {
                throw new BadInput(
                        "A game could not be played, through no fault of its players: " + fault.getMessage()
                                + " Run this again to go on.",
                        fault);
            } finally {
                pool.shutdownNow();
            }
        });
    }

    private Optional<Entrant> enter(Submission submission, Path home, Encoding encoding, Map<String, String> absent) {
        try {
            Program program = grader.prepare(submission.items(), Files.createDirectories(home))
                    .program();
            try (StudentPlayer trial = new StudentPlayer(rules, grader.open(program), settings.moveTime())) {
                if (trial.isWritten()) {
                    return Optional.of(new Entrant(
                            submission.id(),
                            submission.by().name(),
                            submission.fingerprint(submission.id(), encoding),
                            true,
                            () -> new StudentPlayer(rules, grader.open(program), settings.moveTime())));
                }
            }
            absent.put(submission.id(), "chooseMove() is not written");
        } catch (NotGradable unusable) {
            absent.put(
                    submission.id(),
                    unusable.reason().english().lines().findFirst().orElse(""));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return Optional.empty();
    }

    private List<Bout> rounds(ExecutorService pool, Map<String, Entrant> entrants) {
        List<String> ids = List.copyOf(entrants.keySet());
        int rounds = Pairings.rounds(ids.size());
        long games = 2L * rounds * (ids.size() / 2);
        log.printf(
                Locale.ROOT,
                "%d players, %d rounds, %d games: %.1f hours if every move takes its whole time.%n",
                ids.size(),
                rounds,
                games,
                games * settings.mostMoves() * settings.moveTime().toMillis() / 3.6e6 / settings.jobs());
        List<Bout> bouts = new ArrayList<>();
        for (int round = 1; round <= rounds; round++) {
            int number = round;
            bouts.addAll(all(
                    pool,
                    Pairings.of(ids, round, bouts).stream()
                            .flatMap(pair -> Stream.of(
                                    pair, new Pairings.Pair(/* one= */ pair.other(), /* other= */ pair.one())))
                            .toList(),
                    pair -> bout(
                            number,
                            requireNonNull(entrants.get(pair.one())),
                            requireNonNull(entrants.get(pair.other())))));
            log.println("Round " + round + " of " + rounds + " is played.");
            log.flush();
        }
        return bouts;
    }

    private Bout bout(int round, Entrant first, Entrant second) {
        List<Move> opening = umpire.opening(31 * settings.seed() + round);
        Path file = out.resolve("games")
                .resolve(round + "-"
                        + new Fingerprint()
                                .add(grader.assignment().rulesFingerprint()
                                        + first.fingerprint()
                                        + second.fingerprint()
                                        + opening
                                        + settings.moveTime()
                                        + settings.mostMoves())
                                .finish()
                        + ".json");
        try {
            return Json.read(file, Bout.class);
        } catch (IOException notPlayed) {
            Bout bout = umpire.play(round, first, second, opening);
            Json.write(file, bout);
            return bout;
        }
    }

    private static <T, R> List<R> all(ExecutorService pool, List<T> items, Function<T, R> work) {
        try {
            return items.stream()
                    .map(item -> CompletableFuture.supplyAsync(() -> work.apply(item), pool))
                    .toList()
                    .stream()
                    .map(CompletableFuture::join)
                    .toList();
        } catch (java.util.concurrent.CompletionException failed) {
            throw failed.getCause() instanceof RuntimeException cause ? cause : failed;
        }
    }
}

package arbiter.cli;

import arbiter.assignment.Assignment;
import arbiter.assignment.CallText;
import arbiter.assignment.Case;
import arbiter.assignment.Reference;
import arbiter.game.Level;
import arbiter.game.Rules;
import arbiter.games.Games;
import arbiter.grading.Grader;
import arbiter.grading.score.Diagnosis;
import arbiter.io.BadInput;
import arbiter.io.Language;
import arbiter.io.Message;
import arbiter.io.Scratch;
import arbiter.io.Spelling;
import arbiter.io.Text;
import arbiter.play.CaseWalk;
import arbiter.play.GameOffer;
import arbiter.play.ModelMatch;
import arbiter.play.Opponent;
import arbiter.play.ProfileStore;
import arbiter.play.StudentRules;
import arbiter.play.Words;
import arbiter.play.console.ConsoleGame;
import arbiter.play.console.ConsoleModel;
import arbiter.play.network.JoinCode;
import arbiter.play.swing.App;
import arbiter.report.EvidenceText;
import arbiter.sandbox.Session;
import arbiter.submission.intake.Item;
import arbiter.submission.intake.NotGradable;
import java.awt.AWTError;
import java.awt.GraphicsEnvironment;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Random;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import javax.swing.SwingUtilities;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;

@Command(
        description = "Plays a game, on the reference's rules or on a student's, or steps through a case.",
        footer = {"", "Example:", "  ./grader play --case horse-leg-red --with my-game.jar"})
final class PlayCommand extends ArbiterCommand {
    private static final Duration LONGEST_THOUGHT = Duration.ofSeconds(5);

    @Option(names = "--game", paramLabel = "NAME", description = "Go straight to this game, without the start menu.")
    @Nullable
    String game;

    @Option(
            names = "--with",
            paramLabel = "JAR",
            description = "Play on this submission's rules, and be told where they differ.")
    @Nullable
    Path with;

    @Option(names = "--case", paramLabel = "ID", description = "Step through the case with this id or title.")
    @Nullable
    String caseId;

    @Option(names = "--console", description = "Play in the terminal.")
    boolean console;

    @Option(
            names = "--machine",
            paramLabel = "LEVEL",
            description =
                    "Let a machine play the second side: easy, medium, hard, or with --with the student's own: student.")
    @Nullable
    Strength machine;

    enum Strength {
        easy,
        medium,
        hard,
        student
    }

    @Option(
            names = "--profiles",
            paramLabel = "FILE",
            description = "The file of options and saved games (default: ~/.arbiter/profiles.json).")
    Path profiles = Path.of(System.getProperty("user.home"), ".arbiter", "profiles.json");

    private String diagnosis = "";

    @Override
    public Integer call() throws IOException {
        if (game != null && !Games.ALL.contains(game)) {
            throw new BadInput(Message.of("play.noGame", game, Spelling.suggestion(game, Games.ALL)));
        }
        if (machine == Strength.student && with == null) {
            throw new ParameterException(spec.commandLine(), "--machine student needs --with.");
        }
        if (!console && !hasDisplay()) {
            throw new BadInput(Message.of("play.noDisplay"));
        }
        name = name == null && rubric == null ? game : name;
        if (with == null) {
            return play(
                    Optional.empty(), caseId != null || rubric != null ? Optional.of(assignment()) : Optional.empty());
        }
        Grader grader = grader(false, UnaryOperator.identity());
        if (caseId != null) {
            String id = grader.assignment().only(List.of(caseId)).cases().get(0).id();
            diagnosis = ownLanguage()
                    .say(Message.lines(
                            grader.examine(List.of(Item.of(existing(with))), Optional.empty()).diagnoses().stream()
                                    .filter(cause -> cause.cases().contains(id))
                                    .map(Diagnosis::text)
                                    .toList()));
        }
        try (Scratch home = new Scratch();
                Session session = grader.open(grader.prepare(List.of(Item.of(existing(with))), home.path())
                        .program())) {
            return play(Optional.of(session), Optional.of(grader.assignment()));
        } catch (NotGradable unusable) {
            err().println(Text.printable(ownLanguage().say(unusable.reason())));
            return Main.FAILED;
        }
    }

    private static boolean hasDisplay() {
        try {
            return !GraphicsEnvironment.isHeadless()
                    && GraphicsEnvironment.getLocalGraphicsEnvironment().getScreenDevices().length > 0;
        } catch (AWTError | LinkageError unreachable) {
            return false;
        }
    }

    private int play(Optional<Session> session, Optional<Assignment> assignment) throws IOException {
        if (assignment.map(Assignment::reference).orElse(null) instanceof Reference.Modelled modelled) {
            Duration limit = assignment.get().limits().perCase().multipliedBy(2);
            return play(
                    new ModelMatch(
                            modelled.model(),
                            Language.translated(assignment.get().title()),
                            session.map(worker -> ModelMatch.following(modelled, worker, limit)),
                            new Random()),
                    List.of());
        }
        if (assignment.isEmpty() && Games.MODELS.contains(source())) {
            return play(ModelMatch.builtIn(source()), GameOffer.builtIn());
        }
        if (caseId != null) {
            return walk(assignment.orElseThrow().only(List.of(caseId)), session);
        }
        List<GameOffer> builtIn = GameOffer.builtIn();
        GameOffer offer = assignment
                .map(GameOffer::of)
                .or(() -> builtIn.stream()
                        .filter(one -> one.key().equals(source()))
                        .findFirst())
                .orElseGet(() -> GameOffer.of(assignment()));
        Rules rules = offer.rules();
        Optional<StudentRules> student = session.map(worker -> new StudentRules(
                rules,
                worker,
                Collections.max(List.of(assignment.orElseThrow().limits().perCase(), LONGEST_THOUGHT))));
        Optional<Opponent> opponent = Optional.ofNullable(machine)
                .map(chosen -> chosen == Strength.student
                        ? new Opponent.Student()
                        : new Opponent.Machine(Level.values()[chosen.ordinal()]));
        if (console) {
            new ConsoleGame(rules, student, opponent, new Words(ownLanguage()), keyboard(), out()).run();
            return Main.OK;
        }
        boolean direct = game != null || student.isPresent() || machine != null;
        return window(
                Games.NAMES.contains(offer.key()) ? builtIn : List.of(offer),
                direct ? app -> app.showGame(offer, student, opponent) : app -> app.showMenu(offer.key()));
    }

    /** @param menu the games of the start menu, if there is to be one */
    private int play(ModelMatch match, List<GameOffer> menu) throws IOException {
        if (caseId != null || machine == Strength.student) {
            throw new BadInput(Message.of("model.notHere"));
        }
        if (console) {
            new ConsoleModel(match, machine != null, new Words(ownLanguage()), keyboard(), out()).run();
            return Main.OK;
        }
        return window(menu, app -> app.showModel(match, machine != null));
    }

    private static BufferedReader keyboard() {
        return new BufferedReader(new InputStreamReader(System.in, Terminal.charset("stdout")));
    }

    private int walk(Assignment assignment, Optional<Session> session) {
        Case one = assignment.cases().get(0);
        List<CaseWalk.Stage> stages = CaseWalk.of(assignment, one, session);
        if (!console) {
            return window(
                    List.of(),
                    app -> app.showCase(assignment.reference(), one.title(), diagnosis, stages, session.isPresent()));
        }
        EvidenceText boards = new EvidenceText(assignment.reference().board(), ownLanguage(), style());
        for (CaseWalk.Stage stage : stages) {
            Message compared = Message.of(
                    "case.stage",
                    CallText.inWords(stage.call(), assignment.reference()),
                    stage.expected(),
                    stage.actual());
            String message = ownLanguage().say(stage.wrong() ? Message.of("case.stageWrong", compared) : compared);
            out().println(boards.comparing(message, stage.expectedBoard(), stage.actualBoard()));
        }
        out().print(Text.printable(diagnosis).indent(0));
        return Main.OK;
    }

    private int window(List<GameOffer> games, Consumer<App> open) {
        CompletableFuture<Integer> closed = new CompletableFuture<>();
        CompletableFuture.runAsync(
                        () -> open.accept(new App(
                                games,
                                new ProfileStore(profiles),
                                JoinCode.localAddress(),
                                Optional.ofNullable(language),
                                () -> closed.complete(Main.OK))),
                        SwingUtilities::invokeLater)
                .join();
        return closed.join();
    }

    @Override
    Language ownLanguage() {
        return Objects.requireNonNullElseGet(language, Language::ofSystem);
    }
}

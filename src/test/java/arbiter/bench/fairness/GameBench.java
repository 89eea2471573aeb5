package arbiter.bench.fairness;

import arbiter.assignment.Assignment;
import arbiter.assignment.Reference;
import arbiter.assignment.yaml.Rubrics;
import arbiter.game.Rules;
import arbiter.game.rulebook.KeepingRules;
import arbiter.sandbox.protocol.Call;
import arbiter.sandbox.protocol.Reply;
import arbiter.sandbox.worker.Caller;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** What the rows of one game share. Each part is made when it is first needed, by the thread that runs the rows. */
public final class GameBench {
    /** The topics and requirements of the machine's strength and the solver, whose cases are too slow to run thousands of times. */
    static final List<String> STRENGTH = List.of("greedy", "search", "solver");

    private final BenchGame game;
    private final Settings settings;
    private final Tally tally;
    private final Map<String, ProgramGrader> graders = new HashMap<>();
    private final Map<String, DifferentialPlay> plays = new HashMap<>();
    private final Map<Boolean, List<List<Question>>> trials = new HashMap<>();
    private Assignment assignment;

    public GameBench(BenchGame game, Settings settings) {
        this.game = game;
        this.settings = settings;
        tally = new Tally(game.name());
    }

    public Tally run(List<Row> rows) {
        for (Row row : rows) {
            row.measure(this);
        }
        return tally;
    }

    BenchGame game() {
        return game;
    }

    Settings settings() {
        return settings;
    }

    Tally tally() {
        return tally;
    }

    /** Null for a model. */
    Rules rules() {
        return assignment().reference().rules().orElse(null);
    }

    List<Program> programs() {
        List<Program> programs = new ArrayList<>(List.of(game.example()));
        game.second().ifPresent(programs::add);
        return programs;
    }

    ProgramGrader grader(Program program) {
        return graders.computeIfAbsent(program.name(), name -> new ProgramGrader(assignment(), program));
    }

    ProgramGrader graderWithoutStrength(Program program) {
        return graders.computeIfAbsent(
                program.name() + " without strength",
                name -> new ProgramGrader(
                        assignment()
                                .keeping(one -> !STRENGTH.contains(one.topic().id())),
                        program));
    }

    DifferentialPlay differentialPlay(Program program) {
        return plays.computeIfAbsent(program.name(), name -> {
            Map<String, byte[]> classes = new EditCompiler(program).classes(List.of());
            return new DifferentialPlay(
                    rules(),
                    assignment().reference() instanceof Reference.Modelled modelled
                            ? ModelGames.of(modelled, hasAccounts(), settings.randomGames())
                            : trials(attemptsUndo(classes)),
                    classes);
        });
    }

    private boolean hasAccounts() {
        return assignment().cases().stream().anyMatch(one -> one.topic().equals(KeepingRules.LOGIN));
    }

    private static boolean attemptsUndo(Map<String, byte[]> classes) {
        Caller caller = Caller.of(new LoadedProgram(classes, StepLimits.generous()), List.of());
        return !caller.run(List.of(Call.START, Call.UNDO)).contains(new Reply.NotAttempted());
    }

    private List<List<Question>> trials(boolean withUndo) {
        return trials.computeIfAbsent(withUndo, any -> Trials.of(rules(), settings.randomGames(), withUndo));
    }

    Assignment assignment() {
        if (assignment == null) {
            assignment = Rubrics.load(game.rubric());
        }
        return assignment;
    }
}

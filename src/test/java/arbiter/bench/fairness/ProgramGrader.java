package arbiter.bench.fairness;

import arbiter.assignment.Assignment;
import arbiter.publish.demo.ExampleClass.Edit;
import java.util.List;
import java.util.Map;

/** Grades one correct program, and changed copies of it, on one assignment. Several threads may use it. */
public final class ProgramGrader {
    private final Program program;
    private final Marker marker;
    private final EditCompiler compiler;
    private final Marks correct;
    private final StepLimits limits;

    public ProgramGrader(Assignment assignment, Program program) {
        this.program = program;
        marker = new Marker(assignment);
        compiler = new EditCompiler(program);
        StepLimits measured = StepLimits.generous();
        correct = marker.mark(new LoadedProgram(classes(List.of()), measured));
        limits = measured.fitted();
    }

    public Program program() {
        return program;
    }

    /** The marks of the program as it stands. */
    public Marks correct() {
        return correct;
    }

    /** @throws BadEdit if the edits do not apply, or the result does not compile */
    public Marks grade(List<Edit> edits) {
        return gradeClasses(classes(edits));
    }

    Marks gradeClasses(Map<String, byte[]> classes) {
        return marker.mark(new LoadedProgram(classes, limits));
    }

    Map<String, byte[]> classes(List<Edit> edits) {
        return compiler.classes(edits);
    }
}

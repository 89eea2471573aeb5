package arbiter.sandbox.protocol;

import arbiter.adapter.Action;
import arbiter.api.Move;
import arbiter.api.Square;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;

/** One thing to ask of a program. */
public sealed interface Call {
    /** Which call it is, for a switch.  */
    enum Op {
        START,
        NEW_GAME,
        BOARD,
        STATUS,
        SAVE,
        IN_CHECK,
        UNDO,
        CHOOSE_MOVE,
        COVERAGE,
        PIECE_AT,
        LOAD,
        MOVE,
        PLAY,
        TARGETS,
        CLASS_STEP,
        COMPILED,
        EDIT,
        /** A move of a game with an interface of its own. */
        ACT,
        KEEP;

        /** Whether the call only reads what the calls before it did. */
        public boolean looks() {
            return this == BOARD || this == STATUS;
        }

        /** As {@link #looks}, or at a single square. */
        public boolean reads() {
            return looks() || this == PIECE_AT;
        }
    }

    /** A new instance, then {@code newGame()}. */
    Call START = new Plain(Op.START, "newGame()");

    Call NEW_GAME = new Plain(Op.NEW_GAME, "newGame()");
    /** {@code pieceAt} for every square. */
    Call BOARD = new Plain(Op.BOARD, "pieceAt(...)");

    Call STATUS = new Plain(Op.STATUS, "status()");
    Call SAVE = new Plain(Op.SAVE, "save()");
    Call IN_CHECK = new Plain(Op.IN_CHECK, "inCheck()");
    Call UNDO = new Plain(Op.UNDO, "undo()");
    Call CHOOSE_MOVE = new Plain(Op.CHOOSE_MOVE, "chooseMove()");

    /** Asks the worker, and not the program, which lines have run. */
    Call COVERAGE = new Plain(Op.COVERAGE, "");

    Op op();

    /** Whether there is a call at this index, and it makes a game. */
    static boolean startsAt(List<Call> calls, int index) {
        return index < calls.size() && calls.get(index).op() == Op.START;
    }

    static String method(Call call) {
        int arguments = call.code().indexOf('(');
        return arguments < 0 ? call.code() : call.code().substring(0, arguments);
    }

    /** The call as a student would write it. */
    String code();

    record Plain(Op op, String code) implements Call {}

    /** A new instance, with the adapter through which the calls after it go. */
    record Adapt(String adapter) implements Call {
        @Override
        public Op op() {
            return Op.START;
        }

        @Override
        public String code() {
            return "new ...()";
        }
    }

    /** A call through the adapter. Its op is that of the method of {@code Game} which does the like. */
    record Act(Op op, Action action, String code) implements Call {}

    /** A call of {@code Saves} or {@code Accounts}, or something that befalls the program between two. */
    record Keep(Step step, List<String> arguments) implements Call {
        public enum Step {
            SAVE_TO("saveTo(file)"),
            LOAD_FROM("loadFrom(file)"),
            USE_FOLDER("useFolder(folder)"),
            REGISTER("register(\"%s\", \"%s\")"),
            LOG_IN("logIn(\"%s\", \"%s\")"),
            LOG_OUT("logOut()"),
            SAVE_GAME("saveGame()"),
            LOAD_GAME("loadGame()"),
            RESTART("[restart]"),
            ANOTHER_FILE("[another file]"),
            /** Its arguments are a {@link Damage}, and how far into the file in percent. */
            DAMAGE("[file: %s]"),
            /** Asks the worker, and not the program, what the saves' folder holds. */
            SHOW_FILES("");

            private final String code;

            Step(String code) {
                this.code = code;
            }

            public Keep with(String... arguments) {
                return new Keep(this, List.of(arguments));
            }
        }

        @Override
        public Op op() {
            return Op.KEEP;
        }

        @Override
        public String code() {
            return step == Step.DAMAGE
                    ? String.format(
                            step.code, arguments.get(0).toLowerCase(Locale.ROOT).replace('_', ' '))
                    : String.format(step.code, arguments.toArray());
        }
    }

    record PieceAt(Square square) implements Call {
        @Override
        public Op op() {
            return Op.PIECE_AT;
        }

        @Override
        public String code() {
            return "pieceAt(" + square + ")";
        }
    }

    record Load(String text) implements Call {
        @Override
        public Op op() {
            return Op.LOAD;
        }

        @Override
        public String code() {
            return "load(...)";
        }
    }

    record MakeMove(Move move) implements Call {
        @Override
        public Op op() {
            return Op.MOVE;
        }

        @Override
        public String code() {
            return "move(" + move + ")";
        }
    }

    record Play(String text) implements Call {
        @Override
        public Op op() {
            return Op.PLAY;
        }

        @Override
        public String code() {
            return "play(...)";
        }
    }

    record Targets(Square from) implements Call {
        @Override
        public Op op() {
            return Op.TARGETS;
        }

        @Override
        public String code() {
            return "targets(" + from + ")";
        }
    }

    /**
     * Tells the worker, and not the program, which edit is in force.
     *
     * @param reloads whether the classes are first loaded afresh
     */
    record Edit(int number, boolean reloads) implements Call {
        @Override
        public Op op() {
            return Op.EDIT;
        }

        @Override
        public String code() {
            return "";
        }
    }

    /** A step of a case about plain classes. It reaches a worker as a part of {@link Compiled}. */
    sealed interface ClassStep extends Call {
        @Override
        default Op op() {
            return Op.CLASS_STEP;
        }
    }

    /** A Java expression, perhaps assigned to a variable. */
    record Evaluate(String code) implements ClassStep {}

    /** The names of everything that a class extends or implements. */
    record Supertypes(String type) implements ClassStep {
        @Override
        public String code() {
            return "class " + type;
        }
    }

    /**
     * A case's class steps, compiled against one submission. It gets a reply for each step.
     *
     * @param classes by name; the one named {@code code} runs the steps
     * @param then the reply to the first step that did not compile
     */
    record Compiled(String code, Map<String, byte[]> classes, Optional<Reply.Missing> then) implements Call {
        public static final String PREFIX = "ArbiterSteps";

        @Override
        public Op op() {
            return Op.COMPILED;
        }
    }
}

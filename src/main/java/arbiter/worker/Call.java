package arbiter.worker;

/** One thing to ask of a program. */
public record Call(Op op, String argument) {
    public enum Op {
        /** A new instance, then {@code newGame()}. */
        START,
        NEW_GAME,
        /** {@code pieceAt} for every square. */
        BOARD,
        PIECE_AT,
        STATUS,
        LOAD,
        SAVE,
        MOVE,
        PLAY,
        TARGETS,
        IN_CHECK,
        UNDO,
        CHOOSE_MOVE,
        /** An {@link Expression} over the student's plain classes. */
        EVALUATE,
        /** The names of everything that a class extends or implements. */
        SUPERTYPES
    }

    public static Call of(Op op) {
        return new Call(op, "");
    }

    /** Whether the call only reads what the calls before it did. */
    public boolean looks() {
        return op == Op.BOARD || op == Op.STATUS;
    }

    /** The call as a student would recognise it. */
    public String describe() {
        return switch (op) {
            case START, NEW_GAME -> "newGame()";
            case BOARD -> "pieceAt(...)";
            case PIECE_AT -> "pieceAt(" + argument + ")";
            case STATUS -> "status()";
            case LOAD -> "load(...)";
            case SAVE -> "save()";
            case MOVE -> "move(" + argument + ")";
            case PLAY -> "play(...)";
            case TARGETS -> "targets(" + argument + ")";
            case IN_CHECK -> "inCheck()";
            case UNDO -> "undo()";
            case CHOOSE_MOVE -> "chooseMove()";
            case EVALUATE -> argument;
            case SUPERTYPES -> "class " + argument;
        };
    }
}

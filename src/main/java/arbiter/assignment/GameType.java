package arbiter.assignment;

/**
 * What a submission's game must be.
 *
 * @param isInterface false for the class of a course's skeleton, which students edit
 */
public record GameType(String name, boolean isInterface) {
    public static final GameType GAME = new GameType("arbiter.api.Game", true);

    public static GameType of(Reference reference) {
        return reference instanceof Reference.Modelled modelled
                ? modelled.adapter().takes()
                : GAME;
    }

    public String simpleName() {
        return name.substring(name.lastIndexOf('.') + 1);
    }

    /** As a class file has it. */
    public String internalName() {
        return name.replace('.', '/');
    }
}

package arbiter.sandbox.worker.standin;

import arbiter.sandbox.protocol.Effect;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;

/** The person who is not there: is told of each effect, and answers each question. */
public final class Audience {
    private static final Set<String> TOLD = ConcurrentHashMap.newKeySet();
    private static volatile BiConsumer<Effect, String> listener = (effect, place) -> {};
    private static volatile Set<String> declined = Set.of();
    private static volatile @Nullable Thread graded;

    private Audience() {}

    /**
     * @param answerNo the places of the questions to decline; all others get yes
     * @param told gets each effect once, with its place in the source if it is a question
     */
    public static void startCase(Set<String> answerNo, BiConsumer<Effect, String> told) {
        TOLD.clear();
        declined = answerNo;
        listener = told;
        graded = Thread.currentThread();
    }

    static boolean onGradedThread() {
        return Thread.currentThread().equals(graded);
    }

    public static void notice(Effect effect) {
        if (TOLD.add(effect.name())) {
            listener.accept(effect, "");
        }
    }

    public static boolean agrees() {
        String place = StackWalker.getInstance()
                .walk(frames -> frames.filter(
                                frame -> !frame.getClassName().matches("(arbiter\\.sandbox|javax?|sun)\\..*"))
                        .map(frame ->
                                frame.getClassName() + "." + frame.getMethodName() + "@" + frame.getByteCodeIndex())
                        .findFirst()
                        .orElse(""));
        if (TOLD.add(place)) {
            listener.accept(Effect.QUESTION, place);
        }
        return !declined.contains(place);
    }
}

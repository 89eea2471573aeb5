package arbiter.assignment.yaml;

import arbiter.assignment.Reference;
import arbiter.game.Rules;
import arbiter.game.model.Model;
import arbiter.game.model.ModelTrial;
import arbiter.game.sample.RulesTrial;
import arbiter.io.BadInput;
import arbiter.submission.intake.ClassPath;
import arbiter.submission.intake.Item;
import arbiter.submission.intake.TrustedSources;
import java.io.IOException;
import java.lang.reflect.Constructor;
import java.lang.reflect.Modifier;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.apache.commons.io.FilenameUtils;
import org.apache.commons.lang3.exception.ExceptionUtils;

/** Loads the one class that an instructor has written to the rules interface, or as a model. It is trusted, and runs in this JVM. */
final class OwnRules {
    private static final int TRIAL_GAMES = 3;
    private static final int GAMES_TO_FIND_A_CRASH = 500;

    private OwnRules() {}

    /** @param game its {@link Rules} or {@link Model} */
    record Loaded(Object game, Path classes) {}

    /** @param place a source file, a folder of sources, or a jar */
    static Loaded load(Path place) {
        try {
            Path classes = Item.of(place).extension().equals("jar")
                    ? place
                    : TrustedSources.compile(place, List.of(), "the rules").classes();
            ClassLoader loader = new URLClassLoader(new URL[] {classes.toUri().toURL()}, Rules.class.getClassLoader());
            List<Class<?>> found = new ArrayList<>();
            for (String name : ClassPath.files(classes, path -> path.endsWith(".class") && !path.contains("$"))
                    .keySet()) {
                Class<?> type =
                        loader.loadClass(FilenameUtils.removeExtension(name).replace('/', '.'));
                if ((Rules.class.isAssignableFrom(type) || Model.class.isAssignableFrom(type))
                        && !Modifier.isAbstract(type.getModifiers())) {
                    found.add(type);
                }
            }
            if (found.size() != 1) {
                throw new BadInput(
                        "exactly one class must implement arbiter.game.Rules or arbiter.game.model.Model, and "
                                + found.size() + " do");
            }
            Constructor<?> constructor = found.get(0).getDeclaredConstructor();
            constructor.setAccessible(true);
            Object game = constructor.newInstance();
            if (game instanceof Rules rules) {
                RulesTrial.run(rules, TRIAL_GAMES);
            } else {
                ModelTrial.run((Model<?>) game);
            }
            return new Loaded(game, classes);
        } catch (NoSuchMethodException e) {
            throw new BadInput("the rules need a constructor without arguments", e);
        } catch (IOException | ReflectiveOperationException | LinkageError e) {
            throw new BadInput("the rules cannot be loaded: " + ExceptionUtils.getRootCause(e), e);
        }
    }

    /** Explains what went wrong while cases were made from the rules, with the position if random play finds it again. */
    static BadInput explain(Reference reference, RuntimeException crash, Path rubric) {
        if (reference instanceof Reference.Modelled modelled) {
            return new BadInput(
                    rubric + ": making cases from the rules threw " + crash + RulesTrial.place(modelled.model(), crash)
                            + ". They are also asked with each rule off, and about the positions that then arise.",
                    crash);
        }
        Rules rules = reference.rules().orElseThrow(() -> crash);
        try {
            RulesTrial.run(rules, GAMES_TO_FIND_A_CRASH);
            return new BadInput(
                    rubric + ": making cases from the rules threw " + crash + RulesTrial.place(rules, crash)
                            + ". They are also asked about a position with the other side to move.",
                    crash);
        } catch (BadInput found) {
            return new BadInput(rubric + ": " + found.getMessage(), crash);
        }
    }
}

package arbiter.bench.fairness;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import org.pitest.classinfo.ClassByteArraySource;
import org.pitest.classinfo.ClassName;
import org.pitest.classpath.ClassloaderByteArraySource;
import org.pitest.mutationtest.engine.MutationDetails;
import org.pitest.mutationtest.engine.gregor.GregorMutater;
import org.pitest.mutationtest.engine.gregor.config.Mutator;

/** One of PIT's default mutants of a program. */
record Mutant(int number, MutationDetails details, Map<String, byte[]> original) {
    static List<Mutant> allOf(Program program) {
        Map<String, byte[]> classes = new EditCompiler(program).classes(List.of());
        GregorMutater mutater = mutater(classes);
        List<Mutant> mutants = new ArrayList<>();
        for (String name : classes.keySet().stream()
                .filter(own -> !program.library().containsKey(own))
                .toList()) {
            for (MutationDetails details : mutater.findMutations(ClassName.fromString(name))) {
                mutants.add(new Mutant(mutants.size(), details, classes));
            }
        }
        return mutants;
    }

    private static GregorMutater mutater(Map<String, byte[]> classes) {
        ClassByteArraySource others = new ClassloaderByteArraySource(Mutant.class.getClassLoader());
        return new GregorMutater(
                name -> Optional.ofNullable(classes.get(name.replace('/', '.'))).or(() -> others.getBytes(name)),
                method -> true,
                Mutator.newDefaults());
    }

    /** 1 for the even numbers and 2 for the odd. */
    int half() {
        return number % 2 + 1;
    }

    String className() {
        return details.getClassName().asJavaName();
    }

    Map<String, byte[]> classes() {
        Map<String, byte[]> classes = new TreeMap<>(original);
        classes.put(className(), mutater(original).getMutation(details.getId()).getBytes());
        return classes;
    }

    String describe() {
        return "#" + number + " " + details.getFilename() + ":" + details.getLineNumber() + " "
                + details.getDescription();
    }
}

package arbiter.publish.demo;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import arbiter.assignment.yaml.YamlFile;
import arbiter.games.Games;
import arbiter.io.BadInput;
import arbiter.io.Bundle;
import arbiter.io.Disk;
import arbiter.io.Text;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** A class to try the grader on: one correct program, and copies of it with mistakes edited in. */
public final class ExampleClass {
    /** Replaces text that stands exactly once in the program, however it is broken across lines. */
    public record Edit(String find, String with) {}

    private final Map<String, String> sources = new TreeMap<>();
    private final Map<String, List<Edit>> students = new LinkedHashMap<>();

    public ExampleClass(String assignment) {
        Path list = Bundle.path(
                assignment.equals(Games.DEFAULT)
                        ? "bundled/examples/" + assignment + ".yaml"
                        : "bundled/assignments/" + assignment + "/example.yaml");
        if (!Files.exists(list)) {
            throw new BadInput(
                    "There is no example class for the game '" + assignment + "'. Use grade on real submissions.");
        }
        Map<String, Object> described = YamlFile.readPlain(list);
        Object program = requireNonNull(described.get("program"));
        for (Object folder : program instanceof List<?> several ? several : List.of(program)) {
            Disk.files(list.resolveSibling(folder.toString()).normalize())
                    .forEach((name, file) -> sources.put(name, Text.read(file)));
        }
        sources.putAll(edited(edits(described.getOrDefault("edits", List.of()))));
        ((Map<?, ?>) requireNonNull(described.get("students")))
                .forEach((id, edits) -> students.put(id.toString(), edits(edits)));
    }

    private static List<Edit> edits(Object list) {
        return ((List<?>) list)
                .stream()
                        .map(edit -> (Map<?, ?>) edit)
                        .map(edit -> new Edit(String.valueOf(edit.get("find")), String.valueOf(edit.get("with"))))
                        .toList();
    }

    public Map<String, List<Edit>> students() {
        return students;
    }

    /** The correct program's sources, by path, after the edits. */
    public Map<String, String> edited(List<Edit> edits) {
        Map<String, String> copy = new TreeMap<>(sources);
        for (Edit edit : edits) {
            Pattern find = Pattern.compile(Stream.of(edit.find().strip().split("\\s+"))
                    .map(Pattern::quote)
                    .collect(joining("\\s+")));
            long found = copy.values().stream()
                    .mapToLong(text -> find.matcher(text).results().count())
                    .sum();
            if (found != 1) {
                throw new IllegalArgumentException(
                        "The example program has " + found + " places for the edit: " + edit.find());
            }
            copy.replaceAll((name, text) -> find.matcher(text).replaceFirst(Matcher.quoteReplacement(edit.with())));
        }
        return copy;
    }

    /** Writes one source folder for each student. */
    public void write(Path folder) {
        students.forEach((id, edits) -> edited(edits)
                .forEach((name, text) -> Disk.write(folder.resolve(id).resolve(name), text)));
    }
}

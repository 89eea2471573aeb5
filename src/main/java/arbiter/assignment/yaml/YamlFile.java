package arbiter.assignment.yaml;

import arbiter.io.Quantities;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import org.yaml.snakeyaml.DumperOptions;
import org.yaml.snakeyaml.LoaderOptions;
import org.yaml.snakeyaml.Yaml;
import org.yaml.snakeyaml.composer.Composer;
import org.yaml.snakeyaml.error.Mark;
import org.yaml.snakeyaml.error.MarkedYAMLException;
import org.yaml.snakeyaml.error.YAMLException;
import org.yaml.snakeyaml.nodes.MappingNode;
import org.yaml.snakeyaml.nodes.NodeTuple;
import org.yaml.snakeyaml.nodes.ScalarNode;
import org.yaml.snakeyaml.nodes.SequenceNode;
import org.yaml.snakeyaml.parser.ParserImpl;
import org.yaml.snakeyaml.reader.StreamReader;
import org.yaml.snakeyaml.resolver.Resolver;

/** Reads YAML into {@link Node}s, and writes plain values as YAML. */
public final class YamlFile {
    private static final int MOST_VALUES = 500_000;
    private static final int DEEPEST = 30;

    private final Path file;
    private final Problems problems;
    private int values;

    private YamlFile(Path file, Problems problems) {
        this.file = file;
        this.problems = problems;
    }

    static Optional<Node> read(Path file, Problems problems) {
        // Text copied from a web page has no-break spaces, which YAML does not take for spaces.
        return problems.read(file)
                .map(text -> text.replace('\u00A0', ' '))
                .flatMap(new YamlFile(file, problems)::parse);
    }

    /** Text of ours, as if it stood in a user's file. */
    static Node of(String text, Path file, Problems problems) {
        return new YamlFile(file, problems).parse(text).orElseThrow();
    }

    /** A file as plain maps, lists and text. */
    public static Map<String, Object> readPlain(Path file) {
        Problems problems = new Problems();
        Optional<Node> root = read(file, problems);
        problems.throwIfAny();
        return root.orElseThrow().plainEntries();
    }

    public static String write(Object value) {
        DumperOptions options = new DumperOptions();
        options.setWidth(120);
        options.setIndicatorIndent(2);
        options.setIndentWithIndicator(true);
        return new Yaml(options).dump(typed(value));
    }

    /** Whole numbers and truth values are written without quotes, as a schema expects. */
    private static Object typed(Object value) {
        if (value instanceof Map<?, ?> map) {
            Map<Object, Object> copy = new LinkedHashMap<>();
            map.forEach((key, inner) -> copy.put(key, typed(inner)));
            return copy;
        }
        if (value instanceof List<?> list) {
            return list.stream().map(YamlFile::typed).collect(Collectors.toCollection(ArrayList::new));
        }
        String text = value.toString();
        if (text.matches("(0|[1-9]\\d{0,8})(\\.\\d{0,3}[1-9])?")) {
            return text.contains(".") ? (Object) Double.valueOf(text) : (Object) Integer.valueOf(text);
        }
        return text.equals("true") || text.equals("false") ? Boolean.valueOf(text) : text;
    }

    private Optional<Node> parse(String text) {
        LoaderOptions options = new LoaderOptions();
        options.setMergeOnCompose(true);
        options.setMaxAliasesForCollections(1000);
        options.setCodePointLimit(Integer.MAX_VALUE);
        try {
            var root = new Composer(new ParserImpl(new StreamReader(text), options), new Resolver(), options)
                    .getSingleNode();
            if (root != null) {
                return Optional.of(convert(root, root.getStartMark(), 0));
            }
            problems.add(file + ":1: the file is empty");
        } catch (MarkedYAMLException e) {
            int line = e.getProblemMark() == null ? 1 : e.getProblemMark().getLine() + 1;
            String context = e.getContextMark() == null || e.getContext() == null
                    ? ""
                    : " (" + e.getContext() + " from line "
                            + (e.getContextMark().getLine() + 1) + ")";
            problems.add(file + ":" + line + ": this is not valid YAML: " + e.getProblem() + context);
        } catch (YAMLException e) {
            problems.add(file + ": this is not valid YAML: " + e.getMessage());
        }
        return Optional.empty();
    }

    private Node convert(org.yaml.snakeyaml.nodes.Node node, Mark mark, int depth) {
        if (++values > MOST_VALUES || depth > DEEPEST) {
            throw new YAMLException(
                    "it holds more than " + MOST_VALUES + " values, or nests more than " + DEEPEST + " deep");
        }
        int line = mark.getLine() + 1;
        if (node instanceof SequenceNode list) {
            return new Node(
                    null,
                    list.getValue().stream()
                            .map(item -> convert(item, item.getStartMark(), depth + 1))
                            .toList(),
                    null,
                    file,
                    line);
        }
        if (node instanceof MappingNode map) {
            Map<String, Node> entries = new LinkedHashMap<>();
            for (NodeTuple entry : map.getValue()) {
                String key = entry.getKeyNode() instanceof ScalarNode name ? name.getValue() : "?";
                Node value = convert(entry.getValueNode(), entry.getKeyNode().getStartMark(), depth + 1);
                if (entries.put(Quantities.normal(key).toLowerCase(Locale.ROOT), value) != null) {
                    problems.add(value, "the key '" + key + "' is repeated");
                }
            }
            return new Node(null, null, entries, file, line);
        }
        return new Node(((ScalarNode) node).getValue(), null, null, file, line);
    }
}

package arbiter.submission.intake;

import arbiter.io.Message;
import com.sun.source.doctree.DocCommentTree;
import com.sun.source.tree.ClassTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.Tree;
import com.sun.source.util.DocTrees;
import com.sun.source.util.TreePath;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import javax.lang.model.element.Modifier;

/** Finds what a student's classes leave undocumented. */
public final class Javadocs {
    private Javadocs() {}

    /**
     * For each top-level class by simple name, the class, constructors and methods that lack a Javadoc comment. Private
     * members need none, and nor does a method marked {@code @Override}, which inherits one.
     */
    public static Map<String, List<Message>> gaps(List<SourceFile> sources) throws NotGradable {
        Map<String, List<Message>> gaps = new HashMap<>();
        Javac.parse(sources, (source, unit, trees) -> {
                    Map<String, List<Message>> inFile = new HashMap<>();
                    for (Tree tree : unit.getTypeDecls()) {
                        if (tree instanceof ClassTree type) {
                            inFile.put(
                                    type.getSimpleName().toString(),
                                    gaps(type, new TreePath(new TreePath(unit), type), trees));
                        }
                    }
                    return inFile;
                })
                .forEach(gaps::putAll);
        return gaps;
    }

    private static List<Message> gaps(ClassTree type, TreePath path, DocTrees trees) {
        List<Message> gaps = new ArrayList<>();
        if (!documented(path, trees)) {
            gaps.add(Message.of("member.class"));
        }
        for (Tree member : type.getMembers()) {
            if (member instanceof MethodTree method
                    && needsComment(method)
                    && !documented(new TreePath(path, method), trees)) {
                gaps.add(
                        method.getReturnType() == null
                                ? Message.of("member.constructor")
                                : Message.verbatim(method.getName() + "()"));
            }
        }
        return gaps;
    }

    private static boolean needsComment(MethodTree method) {
        return !method.getModifiers().getFlags().contains(Modifier.PRIVATE)
                && method.getModifiers().getAnnotations().stream()
                        .noneMatch(annotation ->
                                annotation.getAnnotationType().toString().endsWith("Override"));
    }

    /** An IDE's empty outline, with bare tags and no sentence, does not count. */
    private static boolean documented(TreePath path, DocTrees trees) {
        DocCommentTree comment = trees.getDocCommentTree(path);
        return comment != null
                && (!comment.getFullBody().isEmpty()
                        || comment.getBlockTags().stream()
                                .anyMatch(tag -> tag.toString().matches("(?s)@return\\s+\\S.*")));
    }
}

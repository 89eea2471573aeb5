package arbiter.submission.intake;

import com.sun.source.tree.BlockTree;
import com.sun.source.tree.ClassTree;
import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.tree.IdentifierTree;
import com.sun.source.tree.MemberSelectTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.ThrowTree;
import com.sun.source.util.TreeScanner;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What a source file declares and mentions, which is enough to tell which files a class needs.
 *
 * @param packageName empty for the default package
 * @param types the simple names of its top-level types
 * @param supertypes the simple names that its types extend or implement
 * @param unwritten whether each of its methods only throws, as in a kit's skeleton
 */
public record Outline(
        SourceFile source,
        String packageName,
        List<String> types,
        Set<String> supertypes,
        Set<String> mentions,
        boolean unwritten) {
    static Outline of(SourceFile source, CompilationUnitTree unit) {
        Set<String> supertypes = new HashSet<>();
        Set<String> mentions = new HashSet<>();
        new TreeScanner<@Nullable Void, @Nullable Void>() {
            @Override
            public @Nullable Void visitClass(ClassTree type, @Nullable Void unused) {
                Stream.concat(Stream.ofNullable(type.getExtendsClause()), type.getImplementsClause().stream())
                        .forEach(parent -> supertypes.add(
                                parent.toString().replaceAll("<.*", "").replaceAll(".*\\.", "")));
                return super.visitClass(type, null);
            }

            @Override
            public @Nullable Void visitIdentifier(IdentifierTree name, @Nullable Void unused) {
                mentions.add(name.getName().toString());
                return null;
            }

            @Override
            public @Nullable Void visitMemberSelect(MemberSelectTree name, @Nullable Void unused) {
                mentions.add(name.getIdentifier().toString());
                return super.visitMemberSelect(name, null);
            }
        }.scan(unit, null);
        List<String> types = unit.getTypeDecls().stream()
                .filter(ClassTree.class::isInstance)
                .map(type -> ((ClassTree) type).getSimpleName().toString())
                .toList();
        return new Outline(
                source, Objects.toString(unit.getPackageName(), ""), types, supertypes, mentions, unwritten(unit));
    }

    Stream<String> fullNames() {
        return types.stream().map(type -> packageName + "." + type);
    }

    /** Where the file belongs in a source tree. */
    public String path() {
        String ownName = source.item().fileName().replaceAll("\\.\\w+$", "");
        String name = types.contains(ownName) || types.isEmpty() ? ownName : types.get(0);
        return (packageName.isEmpty() ? "" : packageName.replace('.', '/') + "/") + name + ".java";
    }

    private static boolean unwritten(CompilationUnitTree unit) {
        List<BlockTree> bodies = unit.getTypeDecls().stream()
                .filter(ClassTree.class::isInstance)
                .flatMap(type -> ((ClassTree) type).getMembers().stream())
                .filter(MethodTree.class::isInstance)
                .map(method -> ((MethodTree) method).getBody())
                .filter(Objects::nonNull)
                .toList();
        return !bodies.isEmpty()
                && bodies.stream()
                        .allMatch(body -> body.getStatements().stream().allMatch(ThrowTree.class::isInstance));
    }

    Item item() {
        return source.item();
    }
}

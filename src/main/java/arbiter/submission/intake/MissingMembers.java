package arbiter.submission.intake;

import static java.util.stream.Collectors.joining;

import arbiter.sandbox.protocol.Reply;
import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.tree.IdentifierTree;
import com.sun.source.tree.MemberSelectTree;
import com.sun.source.tree.MethodInvocationTree;
import com.sun.source.tree.NewClassTree;
import com.sun.source.tree.Tree;
import com.sun.source.util.DocTrees;
import com.sun.source.util.TreePath;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;
import org.jspecify.annotations.Nullable;

/** Finds what one line of a compiled step names and the submission lacks. */
final class MissingMembers extends com.sun.source.util.TreePathScanner<@Nullable Void, @Nullable Void> {
    private final CompilationUnitTree unit;
    private final DocTrees trees;
    private final long line;
    private final List<Reply.Missing> found = new ArrayList<>();

    MissingMembers(CompilationUnitTree unit, DocTrees trees, long line) {
        this.unit = unit;
        this.trees = trees;
        this.line = line;
        scan(unit, null);
    }

    /** The innermost, as the others follow from it. */
    Optional<Reply.Missing> first() {
        return found.stream().findFirst();
    }

    @Override
    public @Nullable Void visitIdentifier(IdentifierTree name, @Nullable Void unused) {
        if (isUnknown(name) && !isCalled()) {
            add(name, Reply.Missing.What.CLASS, name.toString(), List.of());
        }
        return null;
    }

    @Override
    public @Nullable Void visitMemberSelect(MemberSelectTree member, @Nullable Void unused) {
        if (isUnknown(member) && !isCalled() && !member.getIdentifier().contentEquals("class")) {
            // The compiler takes a class that it does not know for a package.
            Tree parent = getCurrentPath().getParentPath().getLeaf();
            boolean isType = parent instanceof NewClassTree created
                    ? created.getIdentifier().equals(member)
                    : parent instanceof MemberSelectTree;
            boolean ownerKnown = declared(member.getExpression()).isPresent();
            add(
                    member,
                    ownerKnown && !isType ? Reply.Missing.What.CONSTANT : Reply.Missing.What.CLASS,
                    (ownerKnown || isType ? member : member.getExpression()).toString(),
                    List.of());
        }
        return super.visitMemberSelect(member, null);
    }

    @Override
    public @Nullable Void visitNewClass(NewClassTree created, @Nullable Void unused) {
        super.visitNewClass(created, null);
        declared(created.getIdentifier()).ifPresent(type -> {
            if (type.getModifiers().contains(javax.lang.model.element.Modifier.ABSTRACT)) {
                add(
                        created,
                        Reply.Missing.What.CONCRETE_CLASS,
                        created.getIdentifier().toString(),
                        List.of());
            } else if (resolved(created).isEmpty()) {
                add(
                        created,
                        Reply.Missing.What.CONSTRUCTOR,
                        created.getIdentifier()
                                + signature(created.getArguments().stream().map(this::type)),
                        offered(Stream.of(type), "<init>"));
            }
        });
        return null;
    }

    @Override
    public @Nullable Void visitMethodInvocation(MethodInvocationTree call, @Nullable Void unused) {
        super.visitMethodInvocation(call, null);
        if (call.getMethodSelect() instanceof MemberSelectTree method
                && !method.getExpression().toString().equals("$")) {
            declared(method.getExpression()).ifPresent(type -> {
                String name = type.getSimpleName() + "." + method.getIdentifier();
                Optional<ExecutableElement> target = resolved(call);
                if (target.isEmpty()) {
                    add(
                            call,
                            Reply.Missing.What.METHOD,
                            name + signature(call.getArguments().stream().map(this::type)),
                            offered(withSupertypes(type), method.getIdentifier().toString()));
                } else if (trees.getElement(path(method.getExpression())) instanceof TypeElement
                        && !target.get().getModifiers().contains(javax.lang.model.element.Modifier.STATIC)) {
                    add(call, Reply.Missing.What.STATIC_METHOD, name, List.of());
                }
            });
        }
        return null;
    }

    private void add(Tree where, Reply.Missing.What what, String name, List<String> offered) {
        if (unit.getLineMap()
                        .getLineNumber(Math.max(0, trees.getSourcePositions().getStartPosition(unit, where)))
                == line) {
            found.add(new Reply.Missing(what, name, offered));
        }
    }

    private boolean isCalled() {
        return getCurrentPath().getParentPath().getLeaf() instanceof MethodInvocationTree call
                && call.getMethodSelect().equals(getCurrentPath().getLeaf());
    }

    private TreePath path(Tree tree) {
        return trees.getPath(unit, tree);
    }

    private TypeMirror type(Tree tree) {
        return trees.getTypeMirror(path(tree));
    }

    private boolean isUnknown(Tree tree) {
        return type(tree) != null && type(tree).getKind() == TypeKind.ERROR;
    }

    private Optional<TypeElement> declared(Tree tree) {
        return element(type(tree));
    }

    private static Optional<TypeElement> element(@Nullable TypeMirror type) {
        return type != null && type.getKind() == TypeKind.DECLARED
                ? Optional.of((TypeElement) ((DeclaredType) type).asElement())
                : Optional.empty();
    }

    private Optional<ExecutableElement> resolved(Tree call) {
        return trees.getElement(path(call)) instanceof ExecutableElement target
                        && !target.getModifiers().contains(javax.lang.model.element.Modifier.PRIVATE)
                ? Optional.of(target)
                : Optional.empty();
    }

    private static Stream<TypeElement> withSupertypes(TypeElement type) {
        return Stream.concat(
                Stream.of(type),
                Stream.concat(Stream.of(type.getSuperclass()), type.getInterfaces().stream())
                        .flatMap(parent -> element(parent).stream())
                        .flatMap(MissingMembers::withSupertypes));
    }

    private static List<String> offered(Stream<TypeElement> owners, String name) {
        return owners.flatMap(owner -> owner.getEnclosedElements().stream())
                .filter(member -> member instanceof ExecutableElement
                        && member.getSimpleName().contentEquals(name))
                .map(member ->
                        (member.getModifiers().contains(javax.lang.model.element.Modifier.PRIVATE) ? "private " : "")
                                + signature(((ExecutableElement) member)
                                        .getParameters().stream().map(parameter -> parameter.asType())))
                .distinct()
                .sorted()
                .toList();
    }

    private static String signature(Stream<TypeMirror> types) {
        return types.map(type -> type == null || type.getKind() == TypeKind.NULL
                        ? "Object"
                        : type.toString().replaceAll("<.*>|[\\w$]+\\.", ""))
                .collect(joining(", ", "(", ")"));
    }
}

package arbiter.worker;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** The little piece of Java in which a case builds objects and calls methods, such as {@code new Pawn("e2").size()}. */
public sealed interface Expression {
    record Literal(@Nullable Object value) implements Expression {}

    /** A variable, a class, or a static field: which one is known only once the student's classes are. */
    record Name(String dotted) implements Expression {}

    record New(String type, List<Expression> arguments) implements Expression {}

    record Invoke(Expression target, String method, List<Expression> arguments) implements Expression {}

    record Assign(String variable, Expression value) implements Expression {}

    /** @throws IllegalArgumentException if the text is not an expression */
    static Expression parse(String text) {
        return new ExpressionParser(text).statement();
    }
}

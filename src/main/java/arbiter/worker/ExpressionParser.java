package arbiter.worker;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads an {@link Expression} by recursive descent. */
final class ExpressionParser {
    private static final Pattern TOKEN =
            Pattern.compile("\"(?:[^\"\\\\]|\\\\.)*+\"|'[^']'|-?\\d+(?:\\.\\d+)?|[\\p{L}_$][\\p{L}\\d_$]*|\\S");

    private final Deque<String> tokens = new ArrayDeque<>();

    ExpressionParser(String text) {
        for (Matcher token = TOKEN.matcher(text); token.find(); ) {
            tokens.add(token.group());
        }
    }

    Expression statement() {
        Expression expression = expression();
        if (expression instanceof Expression.Name variable && take("=")) {
            expression = new Expression.Assign(variable.dotted(), expression());
        }
        if (!tokens.isEmpty()) {
            throw new IllegalArgumentException("unexpected " + tokens.peek());
        }
        return expression;
    }

    private Expression expression() {
        Expression expression = primary();
        while (take(".")) {
            String member = identifier();
            if (expression instanceof Expression.Name name && !"(".equals(tokens.peek())) {
                expression = new Expression.Name(name.dotted() + "." + member);
            } else {
                expression = new Expression.Invoke(expression, member, arguments());
            }
        }
        return expression;
    }

    private Expression primary() {
        if (take("new")) {
            StringBuilder type = new StringBuilder(identifier());
            while (take(".")) {
                type.append('.').append(identifier());
            }
            return new Expression.New(type.toString(), arguments());
        }
        if (take("null")) {
            return new Expression.Literal(null);
        }
        String token = tokens.isEmpty() ? "" : tokens.element();
        Object value;
        if (token.length() > 1 && token.startsWith("\"")) {
            value = token.substring(1, token.length() - 1).translateEscapes();
        } else if (token.length() == 3 && token.startsWith("'")) {
            value = token.charAt(1);
        } else if (token.matches("-?\\d+")) {
            value = Integer.valueOf(token);
        } else if (token.matches("-?\\d+\\.\\d+")) {
            value = Double.valueOf(token);
        } else if (token.equals("true") || token.equals("false")) {
            value = Boolean.valueOf(token);
        } else {
            return new Expression.Name(identifier());
        }
        tokens.remove();
        return new Expression.Literal(value);
    }

    private List<Expression> arguments() {
        expect("(");
        List<Expression> arguments = new ArrayList<>();
        if (!take(")")) {
            do {
                arguments.add(expression());
            } while (take(","));
            expect(")");
        }
        return arguments;
    }

    private String identifier() {
        String token = tokens.poll();
        if (token == null || !Character.isJavaIdentifierStart(token.charAt(0))) {
            throw new IllegalArgumentException("expected a name but found " + (token == null ? "the end" : token));
        }
        return token;
    }

    private void expect(String token) {
        if (!take(token)) {
            throw new IllegalArgumentException("expected " + token);
        }
    }

    private boolean take(String token) {
        return token.equals(tokens.peek()) && tokens.poll() != null;
    }
}

package arbiter.assignment;

import static java.util.stream.Collectors.joining;

import arbiter.worker.Reply;
import arbiter.worker.Reply.Kind;
import java.math.BigDecimal;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Which replies to a call are right. */
public sealed interface Expectation {
    Expectation ACCEPTED = new Value("");

    boolean metBy(Reply reply);

    /** A right reply, in words that can follow "expected". */
    String describe();

    private static boolean returned(Reply reply) {
        return reply.kind() == Kind.RETURNED;
    }

    private static String either(List<String> names) {
        return String.join(" or ", names);
    }

    record Value(String text) implements Expectation {
        @Override
        public boolean metBy(Reply reply) {
            return returned(reply) && reply.text().equals(text);
        }

        @Override
        public String describe() {
            return text.isEmpty() ? "nothing" : text;
        }
    }

    /** Any value, as long as the call returns. */
    record Returns() implements Expectation {
        @Override
        public boolean metBy(Reply reply) {
            return returned(reply);
        }

        @Override
        public String describe() {
            return "no exception";
        }
    }

    /** A look at the program's own opening position, so that a fault in it is charged once and not in every case. */
    record Opening() implements Expectation {
        @Override
        public boolean metBy(Reply reply) {
            return returned(reply);
        }

        @Override
        public String describe() {
            return "a board";
        }
    }

    /** @param opening the right opening position when the game began there and faults in it are forgiven; or empty */
    record Board(String letters, String opening) implements Expectation {
        @Override
        public boolean metBy(Reply reply) {
            return returned(reply) && reply.text().equals(letters);
        }

        /** Whether the only wrong cells are ones that the program set up wrongly and no move has touched. */
        boolean metApartFrom(String ownOpening, Reply reply) {
            String actual = reply.text();
            return returned(reply)
                    && Stream.of(opening, ownOpening, actual).allMatch(board -> board.length() == letters.length())
                    && IntStream.range(0, letters.length())
                            .allMatch(i -> actual.charAt(i) == letters.charAt(i)
                                    || (actual.charAt(i) == ownOpening.charAt(i)
                                            && letters.charAt(i) == opening.charAt(i)));
        }

        @Override
        public String describe() {
            return "another board";
        }
    }

    /** @param names the accepted errors; empty for any */
    record Refusal(List<String> names, int line) implements Expectation {
        public static final int ANY_LINE = -1;

        @Override
        public boolean metBy(Reply reply) {
            String text = reply.text();
            return reply.kind() == Kind.REFUSED
                    && (names.isEmpty() || names.contains(text.split(" ", 2)[0]))
                    && (line == ANY_LINE || text.endsWith(" " + line));
        }

        @Override
        public String describe() {
            return (names.isEmpty() ? "a refusal" : either(names)) + (line == ANY_LINE ? "" : " at line " + line);
        }
    }

    /** @param names the accepted errors; empty for any */
    record Skip(int step, List<String> names) {
        boolean metBy(String word) {
            String prefix = step + ":";
            return word.startsWith(prefix) && (names.isEmpty() || names.contains(word.substring(prefix.length())));
        }
    }

    /** @param whole false when only the first skipped step matters */
    record Skips(List<Skip> skips, boolean whole) implements Expectation {
        @Override
        public boolean metBy(Reply reply) {
            String[] words =
                    reply.text().isEmpty() ? new String[0] : reply.text().split(" ");
            return returned(reply)
                    && (whole ? words.length == skips.size() : words.length >= skips.size())
                    && IntStream.range(0, skips.size())
                            .allMatch(i -> skips.get(i).metBy(words[i]));
        }

        @Override
        public String describe() {
            return skips.isEmpty()
                    ? "no skipped step"
                    : skips.stream()
                            .map(skip -> "step " + skip.step() + " skipped"
                                    + (skip.names().isEmpty() ? "" : " as " + either(skip.names())))
                            .collect(joining(", "));
        }
    }

    /** A board file that means the same as the reference's, however it is laid out. */
    record Saved(String text, Reference reference) implements Expectation {
        @Override
        public boolean metBy(Reply reply) {
            return returned(reply)
                    && (reply.text().equals(text)
                            || reference.flawInSaved(text, reply.text()).isEmpty());
        }

        @Override
        public String describe() {
            return text;
        }
    }

    record OneOf(List<String> moves) implements Expectation {
        @Override
        public boolean metBy(Reply reply) {
            return returned(reply) && moves.contains(reply.text());
        }

        @Override
        public String describe() {
            return moves.size() > 6 ? "a legal move" : either(moves);
        }
    }

    /** The elements of an array or collection, in any order. */
    record Elements(List<String> sorted) implements Expectation {
        @Override
        public boolean metBy(Reply reply) {
            return returned(reply) && reply.text().lines().sorted().toList().equals(sorted);
        }

        @Override
        public String describe() {
            return sorted + " in any order";
        }
    }

    record Supertype(String name) implements Expectation {
        @Override
        public boolean metBy(Reply reply) {
            return returned(reply) && reply.text().lines().anyMatch(name::equals);
        }

        @Override
        public String describe() {
            return "it to extend or implement " + name;
        }
    }

    record Sign(int signum) implements Expectation {
        static final List<String> NAMES = List.of("negative", "zero", "positive");

        @Override
        public boolean metBy(Reply reply) {
            return returned(reply)
                    && reply.text().matches("-?\\d{1,40}(\\.\\d{1,40})?")
                    && new BigDecimal(reply.text()).signum() == signum;
        }

        @Override
        public String describe() {
            return signum == 0 ? "0" : "a " + NAMES.get(signum + 1) + " number";
        }
    }
}

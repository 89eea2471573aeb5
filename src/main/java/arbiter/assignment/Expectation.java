package arbiter.assignment;

import static java.util.stream.Collectors.joining;

import arbiter.adapter.Action;
import arbiter.api.Move;
import arbiter.api.SkippedMove;
import arbiter.game.Colour;
import arbiter.game.model.Grid;
import arbiter.game.model.Model;
import arbiter.game.model.Moment;
import arbiter.io.Message;
import arbiter.sandbox.protocol.Reply;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Which replies to a call are right. */
public sealed interface Expectation {
    Expectation ACCEPTED = new Exactly(Reply.DONE);
    Expectation ANY_REFUSAL = new Refusal(List.of(), Reply.Refused.NO_LINE);

    boolean metBy(Reply reply);

    /** A right reply, in words that can follow "expected". */
    Message describe();

    /** What it comes to, for one that is about the program's own earlier replies. */
    static Expectation given(Expectation expected, List<Reply> replies, int index) {
        return expected instanceof Relative relative ? relative.given(replies, index) : expected;
    }

    /** Whether the right reply is a status that ends the game. */
    static boolean endsTheGame(Expectation expected) {
        return expected instanceof Exactly exactly
                && exactly.reply() instanceof Reply.Standing right
                && !Colour.isToMove(right.status());
    }

    private static Message either(List<?> names) {
        return Message.join("or", names.stream().map(Message::verbatim).toList());
    }

    record Exactly(Reply reply) implements Expectation {
        @Override
        public boolean metBy(Reply actual) {
            return reply.equals(actual);
        }

        @Override
        public Message describe() {
            return ReplyText.of(reply);
        }
    }

    /** Any value, as long as the call returns. */
    record Returns() implements Expectation {
        @Override
        public boolean metBy(Reply reply) {
            return reply instanceof Reply.Returned;
        }

        @Override
        public Message describe() {
            return Message.of("value.noException");
        }
    }

    /** A look at the program's own opening position, so that a fault in it is charged once and not in every case. */
    record Opening() implements Expectation {
        @Override
        public boolean metBy(Reply reply) {
            return reply instanceof Reply.Letters;
        }

        @Override
        public Message describe() {
            return Message.of("value.aBoard");
        }
    }

    /** @param opening the right opening position when the game began there and faults in it are forgiven; or empty */
    record WholeBoard(String letters, String opening) implements Expectation {
        @Override
        public boolean metBy(Reply reply) {
            return reply instanceof Reply.Letters actual && actual.letters().equals(letters);
        }

        /** Whether the only wrong cells are ones that the program set up wrongly and no move has touched. */
        boolean metApartFrom(String ownOpening, String actual) {
            return Stream.of(opening, ownOpening, actual).allMatch(board -> board.length() == letters.length())
                    && IntStream.range(0, letters.length())
                            .allMatch(i -> actual.charAt(i) == letters.charAt(i)
                                    || (actual.charAt(i) == ownOpening.charAt(i)
                                            && letters.charAt(i) == opening.charAt(i)));
        }

        @Override
        public Message describe() {
            return Message.of("value.anotherBoard");
        }
    }

    /**
     * @param errors the accepted ones; empty for any
     * @param line {@code NO_LINE} for any
     */
    record Refusal(List<Enum<?>> errors, int line) implements Expectation {
        @Override
        public boolean metBy(Reply reply) {
            return reply instanceof Reply.Refused refused
                    && (errors.isEmpty() || errors.contains(refused.error()))
                    && (line == Reply.Refused.NO_LINE || line == refused.line());
        }

        @Override
        public Message describe() {
            return ReplyText.atLine(errors.isEmpty() ? Message.of("value.refusal") : either(errors), line);
        }
    }

    /** @param errors the accepted ones; empty for any */
    record Skip(int step, List<Enum<?>> errors) {
        boolean metBy(SkippedMove skipped) {
            return skipped.step() == step
                    && (errors.isEmpty() || errors.stream().anyMatch(error -> error.equals(skipped.error())));
        }
    }

    /** @param whole false when only the first skipped step matters */
    record Skips(List<Skip> skips, boolean whole) implements Expectation {
        @Override
        public boolean metBy(Reply reply) {
            return reply instanceof Reply.Skipped actual
                    && (whole
                            ? actual.steps().size() == skips.size()
                            : actual.steps().size() >= skips.size())
                    && IntStream.range(0, skips.size())
                            .allMatch(i -> skips.get(i).metBy(actual.steps().get(i)));
        }

        @Override
        public Message describe() {
            return skips.isEmpty()
                    ? Message.of("value.noSkips")
                    : Message.join(
                            "list",
                            skips.stream()
                                    .map(skip -> skip.errors().isEmpty()
                                            ? Message.of("value.skip", skip.step())
                                            : Message.of("value.skipAs", skip.step(), either(skip.errors())))
                                    .toList());
        }
    }

    /** A board file that means the same as the reference's, however it is laid out. */
    record Saved(String text, Reference.Playable reference) implements Expectation {
        @Override
        public boolean metBy(Reply reply) {
            return reply instanceof Reply.Saved saved
                    && (saved.text().equals(text)
                            || reference.flawInSaved(text, saved.text()).isEmpty());
        }

        /** For a reply that does not meet it. */
        public Message flawIn(Reply.Saved reply) {
            return reference.flawInSaved(text, reply.text()).orElse(Message.of("flaw.differs"));
        }

        @Override
        public Message describe() {
            return Message.verbatim(text);
        }
    }

    /** Whatever the program gives, to be compared with later. Only a call that is no look must not end the case. */
    record Noted(boolean look) implements Expectation {
        @Override
        public boolean metBy(Reply reply) {
            return look || !Reply.endsCase(reply);
        }

        @Override
        public Message describe() {
            return Message.of("value.noException");
        }
    }

    /** It says nothing until the earlier replies are {@link #given}. */
    sealed interface Relative extends Expectation {
        Expectation given(List<Reply> replies, int index);

        @Override
        default boolean metBy(Reply reply) {
            return true;
        }

        @Override
        default Message describe() {
            return Message.of("value.asBefore");
        }
    }

    /** The reply of so many steps before. */
    record SameAs(int back, boolean board) implements Relative {
        @Override
        public Expectation given(List<Reply> replies, int index) {
            Reply earlier = replies.get(index - back);
            if (earlier instanceof Reply.Letters shown) {
                return new WholeBoard(shown.letters(), "");
            }
            return board && earlier instanceof Reply.Printed shown
                    ? new Shows(Shows.text(shown), "")
                    : new Exactly(earlier);
        }
    }

    /** Any reply but that of so many steps before. */
    record Unlike(int back) implements Relative {
        @Override
        public Expectation given(List<Reply> replies, int index) {
            return new Not(replies.get(index - back));
        }
    }

    record Not(Reply earlier) implements Expectation {
        @Override
        public boolean metBy(Reply reply) {
            return !reply.equals(earlier);
        }

        @Override
        public Message describe() {
            return Message.of("value.anotherBoard");
        }
    }

    /** One thing if the load of so many steps before was accepted, and another if it was refused. */
    record IfLoaded(int back, Expectation accepted, Expectation refused) implements Relative {
        @Override
        public Expectation given(List<Reply> replies, int index) {
            return Expectation.given(
                    replies.get(index - back).equals(new Reply.Flag(true)) ? accepted : refused, replies, index);
        }
    }

    /** A board that the game can have, unless the one that the program showed so many steps before was none either. */
    record Sound(Reference reference, int back, String earlier) implements Relative {
        @Override
        public Expectation given(List<Reply> replies, int index) {
            return back == 0 ? this : new Sound(reference, back, Shows.text(replies.get(index - back)));
        }

        @Override
        public boolean metBy(Reply reply) {
            return reply instanceof Reply.Returned
                    && (reference.isSound(Shows.text(reply)) || (back > 0 && !reference.isSound(earlier)));
        }

        @Override
        public Message describe() {
            return Message.of("value.aBoard");
        }
    }

    /**
     * A model's board, as a {@link Grid} writes it.
     *
     * @param beforeChance the board before chance has added to it; empty if it adds nothing
     */
    record Shows(String board, String beforeChance) implements Expectation {
        /** The board in a reply of either kind; empty if it holds none. */
        public static String text(Reply reply) {
            if (reply instanceof Reply.Printed rows) {
                return rows.items().stream().map(row -> row + "\n").collect(joining());
            }
            return reply instanceof Reply.Letters shown ? shown.letters() : "";
        }

        @Override
        public boolean metBy(Reply reply) {
            return text(reply).equals(board);
        }

        /** Whether it is wrong in no more than what chance adds: that is missing, another, elsewhere, or there twice. */
        public boolean metApartFromChance(Reply reply) {
            if (beforeChance.isEmpty() || !(reply instanceof Reply.Printed)) {
                return metBy(reply);
            }
            Grid shown = Grid.parse(text(reply));
            Grid bare = Grid.parse(beforeChance);
            Grid right = Grid.parse(board);
            List<Integer> added = bare.differences(right);
            List<Integer> extra = right.differences(shown);
            return bare.differences(shown).size() <= added.size()
                    || (extra.size() <= added.size()
                            && extra.stream()
                                    .allMatch(cell -> right.cells()
                                            .get(cell)
                                            .equals(bare.cells().get(added.get(0)))));
        }

        @Override
        public Message describe() {
            return Message.of("value.anotherBoard");
        }
    }

    /**
     * Moves of a model, one a line, that are judged by playing them.
     *
     * @param solution whether they must win; otherwise there must be one, and legal
     */
    record Playable(Reference.Modelled reference, Action load, boolean solution) implements Expectation {
        /** A reply has room for more, so one that was cut short is always over this. */
        private static final int MOST_MOVES = 4000;

        private static final int LONGEST_QUOTED = 80;

        @Override
        public boolean metBy(Reply reply) {
            return reply instanceof Reply.Printed moves && flaw(moves.items()).isEmpty();
        }

        public static boolean isNoMove(Reply.Printed reply) {
            return reply.items().isEmpty() || reply.items().equals(List.of("null"));
        }

        /** What is wrong with them, if anything. */
        public Optional<Message> flaw(List<String> lines) {
            Moment<?> now = Moment.first(reference.model()).then(load);
            if (lines.isEmpty() || lines.contains("null")) {
                return Optional.of(Message.of(lines.isEmpty() ? "flaw.noMoves" : "flaw.null"));
            }
            if (lines.size() > MOST_MOVES) {
                return Optional.of(Message.of("flaw.tooLong", MOST_MOVES));
            }
            List<String> made = new ArrayList<>();
            for (int i = 0; i < lines.size(); i++) {
                Action move = Action.parse(lines.get(i));
                made.add(String.join(" ", move.arguments()));
                if (!now.tries().contains(move) || !now.then(move).accepted()) {
                    Message code = Message.verbatim(made.get(i)).atMost(LONGEST_QUOTED);
                    return Optional.of(
                            solution
                                    ? Message.of("flaw.refusedStep", i + 1, code)
                                    : Message.of("flaw.refusedChoice", code));
                }
                now = now.then(move);
            }
            return solution && now.progress() != Model.Progress.WON
                    ? Optional.of(Message.of(
                            "flaw.unsolved",
                            Message.verbatim(String.join(", ", made)).atMost(LONGEST_QUOTED)))
                    : Optional.empty();
        }

        @Override
        public Message describe() {
            return Message.of(solution ? "value.aSolution" : "value.aLegalMove");
        }
    }

    record OneOf(List<Move> moves) implements Expectation {
        @Override
        public boolean metBy(Reply reply) {
            return reply instanceof Reply.Chosen chosen && moves.contains(chosen.move());
        }

        @Override
        public Message describe() {
            return moves.size() > 12
                    ? Message.of(
                            "value.oneOfMany",
                            either(moves.stream().limit(3).map(ReplyText::name).toList()))
                    : either(moves.stream().map(ReplyText::name).toList());
        }
    }

    /** An expression's value, as text. */
    record Prints(String text) implements Expectation {
        @Override
        public boolean metBy(Reply reply) {
            return reply instanceof Reply.Printed printed
                    && printed.items().equals(text.lines().toList());
        }

        @Override
        public Message describe() {
            return ReplyText.orNothing(text);
        }
    }

    /** The elements of an array or collection, in any order. */
    record Elements(List<String> sorted) implements Expectation {
        @Override
        public boolean metBy(Reply reply) {
            return reply instanceof Reply.Printed printed
                    && printed.items().stream().sorted().toList().equals(sorted);
        }

        @Override
        public Message describe() {
            return Message.of("value.anyOrder", sorted);
        }
    }

    record Supertype(String name) implements Expectation {
        @Override
        public boolean metBy(Reply reply) {
            return reply instanceof Reply.Printed printed && printed.items().contains(name);
        }

        @Override
        public Message describe() {
            return Message.of("value.supertype", name);
        }
    }

    record Sign(int signum) implements Expectation {
        public static final List<String> NAMES = List.of("negative", "zero", "positive");

        @Override
        public boolean metBy(Reply reply) {
            return reply instanceof Reply.Printed printed
                    && printed.items().size() == 1
                    && printed.items().get(0).matches("-?\\d{1,40}(\\.\\d{1,40})?")
                    && new BigDecimal(printed.items().get(0)).signum() == signum;
        }

        @Override
        public Message describe() {
            return Message.of("value." + NAMES.get(signum + 1));
        }
    }
}

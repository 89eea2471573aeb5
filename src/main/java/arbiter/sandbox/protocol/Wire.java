package arbiter.sandbox.protocol;

import arbiter.adapter.Action;
import arbiter.api.BoardError;
import arbiter.api.MoveError;
import arbiter.api.SkippedMove;
import arbiter.api.Square;
import arbiter.api.Status;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** The bytes of requests and signals. Each is one packet: its length, then its values. */
public final class Wire {
    /** No honest signal is longer. */
    public static final int LONGEST_SIGNAL = 4 << 20;

    private static final List<Call> PLAIN_CALLS = List.of(
            Call.START,
            Call.NEW_GAME,
            Call.BOARD,
            Call.STATUS,
            Call.SAVE,
            Call.IN_CHECK,
            Call.UNDO,
            Call.CHOOSE_MOVE,
            Call.COVERAGE);
    private static final Call.Op[] OPS = Call.Op.values();
    private static final Tag[] TAGS = Tag.values();
    private static final List<Enum<?>> ERRORS = new ArrayList<>();

    static {
        Collections.addAll(ERRORS, BoardError.values());
        Collections.addAll(ERRORS, MoveError.values());
        Collections.addAll(ERRORS, Reply.OtherError.values());
    }

    private enum Tag {
        READY,
        NOTICED,
        OUTPUT,
        WHERE,
        EXITED,
        ABORTED,
        END,
        DONE,
        LETTERS,
        STANDING,
        SAVED,
        SKIPPED,
        SQUARES,
        FLAG,
        CHOSEN,
        PRINTED,
        UNUSABLE,
        REFUSED,
        THREW,
        MISSING,
        NOT_ATTEMPTED
    }

    private Wire() {}

    public static byte[] encode(Request request) {
        Packet out = new Packet()
                .put(request.mode())
                .put(request.declined())
                .put(request.calls().size());
        for (Call call : request.calls()) {
            write(call, out.put(call instanceof Call.Act ? Call.Op.ACT : call.op()));
        }
        return out.finish();
    }

    private static void write(Call call, Packet out) {
        if (call instanceof Call.PieceAt at) {
            out.put(at.square());
        } else if (call instanceof Call.Load load) {
            out.put(load.text());
        } else if (call instanceof Call.MakeMove make) {
            out.put(make.move());
        } else if (call instanceof Call.Play play) {
            out.put(play.text());
        } else if (call instanceof Call.Targets targets) {
            out.put(targets.from());
        } else if (call.op() == Call.Op.START) {
            out.put(call instanceof Call.Adapt start ? start.adapter() : "");
        } else if (call instanceof Call.Act act) {
            out.put(act.op())
                    .put(act.action().name())
                    .put(act.action().arguments())
                    .put(act.action().draws());
        } else if (call instanceof Call.Keep keep) {
            out.put(keep.step()).put(keep.arguments());
        } else if (call instanceof Call.Edit edit) {
            out.put(edit.number()).put(edit.reloads() ? 1 : 0);
        } else if (call instanceof Call.Compiled compiled) {
            out.put(compiled.code()).put(compiled.classes().size());
            compiled.classes().forEach((name, code) -> out.put(name).put(code));
            write(compiled.then().map(Reply.class::cast).orElse(Reply.DONE), out);
        } else if (call instanceof Call.ClassStep) {
            throw new IllegalArgumentException("Not compiled: " + call);
        }
    }

    /** @param content a packet without its length, here and below */
    public static Request request(ByteBuffer content) {
        Packet in = new Packet(content);
        Request request = new Request(Request.Mode.values()[in.number()], new HashSet<>(in.texts()), new ArrayList<>());
        for (int left = in.number(); left > 0; left--) {
            request.calls().add(call(in));
        }
        return request;
    }

    private static Call call(Packet in) {
        Call.Op op = OPS[in.number()];
        return switch (op) {
            case START -> {
                String adapter = in.text();
                yield adapter.isEmpty() ? Call.START : new Call.Adapt(adapter);
            }
            case ACT -> new Call.Act(OPS[in.number()], new Action(in.text(), in.texts(), in.texts()), "");
            case KEEP -> new Call.Keep(Call.Keep.Step.values()[in.number()], in.texts());
            case PIECE_AT -> new Call.PieceAt(in.square());
            case LOAD -> new Call.Load(in.text());
            case MOVE -> new Call.MakeMove(in.move());
            case PLAY -> new Call.Play(in.text());
            case TARGETS -> new Call.Targets(in.square());
            case EDIT -> new Call.Edit(in.number(), in.number() == 1);
            case COMPILED -> {
                String name = in.text();
                Map<String, byte[]> classes = new HashMap<>();
                for (int left = in.number(); left > 0; left--) {
                    classes.put(in.text(), in.content());
                }
                yield new Call.Compiled(
                        name,
                        classes,
                        reply(TAGS[in.number()], in) instanceof Reply.Missing missing
                                ? Optional.of(missing)
                                : Optional.empty());
            }
            default -> PLAIN_CALLS.get(op.ordinal());
        };
    }

    public static byte[] encode(Signal signal) {
        Packet out = new Packet();
        if (signal instanceof Signal.Answer answer) {
            write(answer.reply(), out);
        } else if (signal instanceof Signal.End end) {
            out.put(Tag.END).put(end.leftover());
        } else if (signal instanceof Signal.Ready ready) {
            out.put(Tag.READY).put(ready.swingFault());
        } else if (signal instanceof Signal.Noticed noticed) {
            out.put(Tag.NOTICED).put(noticed.effect()).put(noticed.place());
        } else if (signal instanceof Signal.Output output) {
            out.put(Tag.OUTPUT).put(output.text());
        } else if (signal instanceof Signal.Where where) {
            out.put(Tag.WHERE).put(where.frames());
        } else if (signal instanceof Signal.Exited exited) {
            out.put(Tag.EXITED).put(exited.frames());
        } else if (signal instanceof Signal.Aborted aborted) {
            out.put(Tag.ABORTED).put(aborted.limit()).put(aborted.frames());
        }
        return out.finish();
    }

    private static void write(Reply reply, Packet out) {
        if (reply instanceof Reply.Done) {
            out.put(Tag.DONE);
        } else if (reply instanceof Reply.Letters board) {
            out.put(Tag.LETTERS).put(board.letters());
        } else if (reply instanceof Reply.Refused refused) {
            out.put(Tag.REFUSED).put(ERRORS.indexOf(refused.error())).put(refused.line());
        } else if (reply instanceof Reply.Standing standing) {
            out.put(Tag.STANDING).put(standing.status());
        } else if (reply instanceof Reply.Saved saved) {
            out.put(Tag.SAVED).put(saved.text());
        } else if (reply instanceof Reply.Skipped skipped) {
            out.put(Tag.SKIPPED).put(skipped.steps().size());
            for (SkippedMove step : skipped.steps()) {
                out.put(step.step()).put(ERRORS.indexOf(step.error()));
            }
        } else if (reply instanceof Reply.Squares targets) {
            out.put(Tag.SQUARES).put(targets.squares().size());
            for (Square square : targets.squares()) {
                out.put(square);
            }
        } else if (reply instanceof Reply.Flag flag) {
            out.put(Tag.FLAG).put(flag.value() ? 1 : 0);
        } else if (reply instanceof Reply.Chosen chosen) {
            out.put(Tag.CHOSEN).put(chosen.move());
        } else if (reply instanceof Reply.Printed printed) {
            out.put(Tag.PRINTED).put(printed.items());
        } else if (reply instanceof Reply.Unusable unusable) {
            out.put(Tag.UNUSABLE).put(unusable.text());
        } else if (reply instanceof Reply.Threw threw) {
            out.put(Tag.THREW).put(threw.type()).put(threw.message()).put(threw.frames());
        } else if (reply instanceof Reply.Missing missing) {
            out.put(Tag.MISSING).put(missing.what()).put(missing.name()).put(missing.offered());
        } else {
            out.put(Tag.NOT_ATTEMPTED);
        }
    }

    /** A worker runs a student's code, so any bytes may come; those that are no signal count as a broken limit. */
    public static Signal signal(ByteBuffer content) {
        Packet in = new Packet(content);
        try {
            Tag tag = TAGS[in.number()];
            return switch (tag) {
                case READY -> new Signal.Ready(in.text());
                case NOTICED -> new Signal.Noticed(Effect.values()[in.number()], in.text());
                case OUTPUT -> new Signal.Output(in.text());
                case WHERE -> new Signal.Where(in.texts());
                case EXITED -> new Signal.Exited(in.texts());
                case ABORTED -> new Signal.Aborted(Limit.values()[in.number()], in.texts());
                case END -> new Signal.End(Signal.Leftover.values()[in.number()]);
                default -> new Signal.Answer(reply(tag, in));
            };
        } catch (java.nio.BufferUnderflowException | IndexOutOfBoundsException | ClassCastException garbled) {
            return new Signal.Aborted(Limit.CHANNEL_GARBLED, List.of());
        }
    }

    private static Reply reply(Tag tag, Packet in) {
        return switch (tag) {
            case DONE -> Reply.DONE;
            case LETTERS -> new Reply.Letters(in.text());
            case STANDING -> new Reply.Standing(Status.values()[in.number()]);
            case SAVED -> new Reply.Saved(in.text());
            case SKIPPED ->
                new Reply.Skipped(Stream.generate(() -> skip(in.number(), in.number()))
                        .limit(Math.max(0, in.number()))
                        .toList());
            case SQUARES ->
                new Reply.Squares(Stream.generate(in::square)
                        .limit(Math.max(0, in.number()))
                        .toList());
            case FLAG -> new Reply.Flag(in.number() == 1);
            case CHOSEN -> new Reply.Chosen(in.move());
            case PRINTED -> new Reply.Printed(in.texts());
            case UNUSABLE -> new Reply.Unusable(in.text());
            case REFUSED -> new Reply.Refused(ERRORS.get(in.number()), in.number());
            case THREW -> new Reply.Threw(in.text(), in.text(), in.texts());
            case MISSING -> new Reply.Missing(Reply.Missing.What.values()[in.number()], in.text(), in.texts());
            default -> new Reply.NotAttempted();
        };
    }

    @SuppressWarnings("NullAway")
    private static SkippedMove skip(int step, int error) {
        return new SkippedMove(step, error < 0 ? null : (MoveError) ERRORS.get(error));
    }
}

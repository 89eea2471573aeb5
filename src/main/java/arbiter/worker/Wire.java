package arbiter.worker;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.io.DataInputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/**
 * The bytes between grader and worker. Both directions carry frames: a tag byte, a length, and UTF-8 text. The grader
 * sends a mode, the questions to decline, the calls of one case, and {@link #END}; the worker sends a reply to each call, and {@link #END}.
 */
public final class Wire {
    /** No honest frame is longer. */
    public static final int LONGEST_FRAME = 4 << 20;

    public static final int HEADER_BYTES = 5;

    /** Closes a case. From the worker, its text says why the JVM should be replaced, or is empty. */
    public static final int END = 100;
    /** From the worker: it has started, and no student code has run yet. The text is why Swing could not start, or empty. */
    public static final int READY = 101;
    /** From the worker: the student's frames of a call that is taking long. */
    public static final int WHERE = 102;
    /** From the worker: the program called {@code System.exit} from these frames. */
    public static final int EXITED = 103;
    /** From the worker: the program broke a limit that the worker keeps, named by the text. */
    public static final int ABORTED = 104;

    /** From the worker: the name of an {@link Effect}, a space, and for a question its place. */
    public static final int EFFECT = 105;

    /** How a case is run. */
    public enum Mode {
        /** On the classes that earlier cases used, with the replies sent together. */
        SHARED,
        /** Every new game on classes whose static fields are as at a fresh start, with each reply sent at once. */
        ALONE,
        /** On the game that the last case left. */
        CONTINUED
    }

    private Wire() {}

    /** One case, ready to send after its {@link #heading}. */
    public static byte[] encode(List<Call> calls) {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        for (Call call : calls) {
            frame(bytes, call.op().ordinal(), call.argument());
        }
        frame(bytes, END, "");
        return bytes.toByteArray();
    }

    static void frame(ByteArrayOutputStream out, int tag, String text) {
        byte[] bytes = text.getBytes(UTF_8);
        int length = bytes.length;
        out.writeBytes(new byte[] {
            (byte) tag, (byte) (length >> 24), (byte) (length >> 16), (byte) (length >> 8), (byte) length
        });
        out.writeBytes(bytes);
    }

    /** The calls of the next case. */
    static List<Call> decode(DataInputStream in) throws IOException {
        Call.Op[] ops = Call.Op.values();
        List<Call> calls = new ArrayList<>();
        while (true) {
            int tag = in.readUnsignedByte();
            byte[] text = new byte[in.readInt()];
            in.readFully(text);
            if (tag == END) {
                return calls;
            }
            calls.add(new Call(ops[tag], new String(text, UTF_8)));
        }
    }

    /** @param declined the places of the questions that are to be answered with no */
    public static byte[] heading(Mode mode, Set<String> declined) {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        frame(bytes, mode.ordinal(), String.join("\n", declined));
        return bytes.toByteArray();
    }

    static Set<String> decodeDeclined(DataInputStream in) throws IOException {
        byte[] text = in.readNBytes(in.readInt());
        return text.length == 0 ? Set.of() : new HashSet<>(List.of(new String(text, UTF_8).split("\n")));
    }
}

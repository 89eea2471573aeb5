package arbiter.sandbox.protocol;

import static java.nio.charset.StandardCharsets.UTF_8;

import arbiter.api.Move;
import arbiter.api.Square;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.List;

/** Writes and reads the values of one packet, which starts with its length. It uses no lambda, as linking one slows a worker's start. */
final class Packet {
    private ByteBuffer bytes;

    /** For writing. */
    Packet() {
        bytes = ByteBuffer.allocate(256).putInt(0);
    }

    /** For reading what follows the length. */
    Packet(ByteBuffer content) {
        bytes = content;
    }

    byte[] finish() {
        return Arrays.copyOf(bytes.putInt(0, bytes.position() - Integer.BYTES).array(), bytes.position());
    }

    private ByteBuffer room(int needed) {
        if (bytes.remaining() < needed) {
            bytes = ByteBuffer.allocate(2 * (bytes.capacity() + needed)).put(bytes.flip());
        }
        return bytes;
    }

    Packet put(int number) {
        room(Integer.BYTES).putInt(number);
        return this;
    }

    Packet put(Enum<?> constant) {
        return put(constant.ordinal());
    }

    Packet put(byte[] content) {
        put(content.length).room(content.length).put(content);
        return this;
    }

    Packet put(String text) {
        return put(text.getBytes(UTF_8));
    }

    Packet put(Collection<String> texts) {
        put(texts.size());
        for (String text : texts) {
            put(text);
        }
        return this;
    }

    Packet put(Square square) {
        return put(square.file()).put(square.rank());
    }

    Packet put(Move move) {
        return put(move.from()).put(move.to()).put(move.promotion());
    }

    int number() {
        return bytes.getInt();
    }

    byte[] content() {
        int length = number();
        if (length < 0 || length > bytes.remaining()) {
            throw new java.nio.BufferUnderflowException();
        }
        byte[] content = new byte[length];
        bytes.get(content);
        return content;
    }

    String text() {
        return new String(content(), UTF_8);
    }

    List<String> texts() {
        List<String> texts = new ArrayList<>();
        for (int left = number(); left > 0; left--) {
            texts.add(text());
        }
        return texts;
    }

    Square square() {
        return new Square((char) number(), number());
    }

    Move move() {
        return new Move(square(), square(), (char) number());
    }
}

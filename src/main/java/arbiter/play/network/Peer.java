package arbiter.play.network;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import arbiter.api.Move;
import arbiter.io.Text;
import java.io.EOFException;
import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.net.SocketTimeoutException;
import java.nio.ByteBuffer;
import java.security.SecureRandom;
import java.util.HexFormat;
import java.util.stream.Stream;
import org.apache.commons.io.IOUtils;
import org.apache.commons.io.function.IOSupplier;
import org.jspecify.annotations.Nullable;

/**
 * The other player's end of a network game. The protocol is short lines of ASCII: {@code JOIN 1 secret}, {@code GAME name},
 * then {@code MOVE e2e4} and {@code PING}. A {@code PONG} that no {@code PING} asked for says that this end also knows
 * {@code NAME}, {@code CLOCK} and each {@link Word}; an older one is sent none of them. Whether a move is legal is for the
 * listener to decide.
 */
public final class Peer implements AutoCloseable {
    private static final int LONGEST_LINE = 64;
    private static final int GREETING_MILLIS = 5000;
    private static final int PING_MILLIS = 5000;

    /** Why a connection is over. */
    public enum Ending {
        UNREACHABLE,
        DROPPED,
        OVERSIZED,
        MALFORMED,
        ILLEGAL_MOVE
    }

    /** What a player can say beside a move. */
    public enum Word {
        RESIGN,
        TIMEOUT,
        OFFER_DRAW,
        ACCEPT_DRAW,
        REMATCH
    }

    /** Called on the connection's own thread. */
    public interface Listener {
        void connected(String game);

        void moved(Move move);

        void ended(Ending why);

        default void named(String name) {}

        default void timed(int minutes) {}

        default void said(Word word) {}
    }

    private static final class Breach extends IOException {
        private static final long serialVersionUID = 1L;

        final Ending ending;

        Breach(Ending ending) {
            this.ending = ending;
        }
    }

    private final Listener listener;
    private volatile Socket socket = new Socket();
    private volatile @Nullable ServerSocket server;
    private volatile boolean closed;
    private final String name;
    private volatile int minutes;
    private volatile boolean knowsWords;
    private boolean pinged;

    /** @param name the player's at this end */
    public Peer(Listener listener, String name) {
        this.listener = listener;
        this.name = name;
    }

    /** Starts listening, for one guest. */
    public JoinCode host(String game, int clockMinutes, InetAddress address) throws IOException {
        minutes = clockMinutes;
        ServerSocket door = new ServerSocket(0, 4, address);
        server = door;
        JoinCode code = new JoinCode(
                ByteBuffer.wrap(address.getAddress()).getInt(),
                door.getLocalPort(),
                new SecureRandom().nextInt(JoinCode.SECRETS));
        converse(() -> {
            try (door) {
                do {
                    socket.close();
                    socket = door.accept();
                } while (!greets(code));
            }
            write("GAME " + game);
            return game;
        });
        return code;
    }

    private boolean greets(JoinCode code) {
        try {
            socket.setSoTimeout(GREETING_MILLIS);
            return readLine().equals("JOIN 1 " + code.secret());
        } catch (IOException stranger) {
            return false;
        }
    }

    public void join(JoinCode code) {
        converse(() -> {
            socket.connect(code.target(), GREETING_MILLIS);
            socket.setSoTimeout(2 * GREETING_MILLIS);
            write("JOIN 1 " + code.secret());
            return readLine().replaceFirst("^GAME ", "");
        });
    }

    private void converse(IOSupplier<String> greeting) {
        Thread thread = new Thread(
                () -> {
                    Ending ending = Ending.UNREACHABLE;
                    try {
                        String game = greeting.get();
                        ending = Ending.DROPPED;
                        listener.connected(game);
                        write("PONG");
                        socket.setSoTimeout(PING_MILLIS);
                        while (!closed) {
                            receive(readLine());
                        }
                    } catch (IOException e) {
                        if (!closed) {
                            close();
                            listener.ended(e instanceof Breach breach ? breach.ending : ending);
                        }
                    }
                },
                "peer");
        thread.setDaemon(true);
        thread.start();
    }

    private void receive(String line) throws IOException {
        if (line.matches("MOVE (([a-z]\\d\\d?){2}[a-z]?|pass)")) {
            listener.moved(Move.parse(line.substring(5)));
        } else if (line.equals("PING")) {
            write("PONG");
        } else if (line.equals("PONG")) {
            if (!pinged && !knowsWords) {
                introduce();
            }
        } else if (line.matches("NAME (\\p{XDigit}{2})*")) {
            listener.named(Text.printable(new String(HexFormat.of().parseHex(line.substring(5)), UTF_8))
                    .replace('\n', ' '));
        } else if (line.matches("CLOCK \\d{1,3}")) {
            listener.timed(Integer.parseInt(line.substring(6)));
        } else {
            listener.said(Stream.of(Word.values())
                    .filter(word -> word.name().equals(line))
                    .findFirst()
                    .orElseThrow(() -> new Breach(Ending.MALFORMED)));
        }
    }

    private void introduce() throws IOException {
        knowsWords = true;
        ByteBuffer fitting = ByteBuffer.allocate((LONGEST_LINE - 5) / 2);
        UTF_8.newEncoder().encode(java.nio.CharBuffer.wrap(name), fitting, true);
        write("NAME " + HexFormat.of().formatHex(fitting.array(), 0, fitting.position()));
        if (minutes > 0) {
            write("CLOCK " + minutes);
        }
    }

    public boolean knowsWords() {
        return knowsWords;
    }

    public void send(Word word) {
        if (knowsWords) {
            send(word.name());
        }
    }

    /** In a game, silence is met with a ping; a pulled cable sends no goodbye. */
    private String readLine() throws IOException {
        StringBuilder line = new StringBuilder();
        for (int silences = 0; line.length() <= LONGEST_LINE; ) {
            try {
                int letter = socket.getInputStream().read();
                if (letter < 0) {
                    throw new EOFException();
                }
                if (letter == '\n') {
                    return line.toString();
                }
                line.append((char) letter);
            } catch (SocketTimeoutException silence) {
                ServerSocket door = server;
                if (++silences > 3 || (door != null && !door.isClosed())) {
                    throw silence;
                }
                pinged = true;
                write("PING");
            }
        }
        throw new Breach(Ending.OVERSIZED);
    }

    /** If the connection has failed, the reading thread reports it. */
    public void send(Move move) {
        send("MOVE " + move);
    }

    private void send(String line) {
        try {
            write(line);
        } catch (IOException e) {
            IOUtils.closeQuietly(socket);
        }
    }

    private synchronized void write(String line) throws IOException {
        socket.getOutputStream().write((line + "\n").getBytes(ISO_8859_1));
    }

    @Override
    public void close() {
        closed = true;
        IOUtils.closeQuietly(server);
        IOUtils.closeQuietly(socket);
    }
}

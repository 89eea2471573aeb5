package arbiter.play.network;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import arbiter.api.Move;
import arbiter.game.Rules;
import arbiter.games.Games;
import java.io.EOFException;
import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.net.SocketTimeoutException;
import java.nio.ByteBuffer;
import java.security.SecureRandom;
import org.apache.commons.io.IOUtils;
import org.apache.commons.io.function.IOSupplier;
import org.jspecify.annotations.Nullable;

/**
 * The other player's end of a network game. The protocol is short lines of ASCII: {@code JOIN 1 secret}, {@code GAME name},
 * then {@code MOVE e2e4} and {@code PING}. Whether a move is legal is for the listener to decide.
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

    /** Called on the connection's own thread. */
    public interface Listener {
        void connected(Rules rules);

        void moved(Move move);

        void ended(Ending why);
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

    public Peer(Listener listener) {
        this.listener = listener;
    }

    /** Starts listening, for one guest. */
    public JoinCode host(Rules rules, InetAddress address) throws IOException {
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
            write("GAME " + rules.name());
            return rules;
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
            return Games.named(readLine().replaceFirst("^GAME ", "")).orElseThrow(() -> new Breach(Ending.MALFORMED));
        });
    }

    private void converse(IOSupplier<Rules> greeting) {
        Thread thread = new Thread(
                () -> {
                    Ending ending = Ending.UNREACHABLE;
                    try {
                        Rules rules = greeting.get();
                        ending = Ending.DROPPED;
                        listener.connected(rules);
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
        if (line.matches("MOVE ([a-z]\\d\\d?){2}[a-z]?")) {
            listener.moved(Move.parse(line.substring(5)));
        } else if (line.equals("PING")) {
            write("PONG");
        } else if (!line.equals("PONG")) {
            throw new Breach(Ending.MALFORMED);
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
                write("PING");
            }
        }
        throw new Breach(Ending.OVERSIZED);
    }

    /** If the connection has failed, the reading thread reports it. */
    public void send(Move move) {
        try {
            write("MOVE " + move);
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

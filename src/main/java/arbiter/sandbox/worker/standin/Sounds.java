package arbiter.sandbox.worker.standin;

import arbiter.sandbox.protocol.Effect;
import java.io.InputStream;
import java.lang.reflect.Array;
import java.lang.reflect.InvocationHandler;
import java.lang.reflect.Method;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.TimeUnit;
import javax.sound.sampled.AudioFormat;
import javax.sound.sampled.AudioInputStream;
import javax.sound.sampled.BooleanControl;
import javax.sound.sampled.Clip;
import javax.sound.sampled.FloatControl;
import javax.sound.sampled.Line;
import javax.sound.sampled.LineEvent;
import javax.sound.sampled.LineListener;
import javax.sound.sampled.SourceDataLine;
import org.jspecify.annotations.Nullable;

/** Stands in for the sound device. Every sound ends as soon as it starts. */
public final class Sounds {
    private static final AudioFormat FORMAT = new AudioFormat(8000, 16, 1, true, false);
    private static final ThreadLocal<Boolean> HAS_WAITED = ThreadLocal.withInitial(() -> false);

    private static final int LOOPED_SOUND_MILLIS = 20;

    private Sounds() {}

    public static void beep() {
        Audience.notice(Effect.SOUND);
    }

    /** A pause in a method that plays a sound waits for that sound. A background loop would spin without its pauses. */
    public static void sleep(long millis) throws InterruptedException {
        if (!Audience.onGradedThread() && HAS_WAITED.get()) {
            Thread.sleep(millis);
        }
        HAS_WAITED.set(true);
    }

    /** For a player that returns when its sound is over. Background music that is played in a loop would spin. */
    public static void playThrough() {
        try {
            sleep(LOOPED_SOUND_MILLIS);
        } catch (InterruptedException stopped) {
            Thread.currentThread().interrupt();
        }
    }

    public static void sleep(TimeUnit unit, long amount) throws InterruptedException {
        sleep(unit.toMillis(amount));
    }

    public static AudioInputStream getAudioInputStream() {
        return new AudioInputStream(InputStream.nullInputStream(), FORMAT, 0);
    }

    public static boolean isLineSupported() {
        return true;
    }

    public static Object getClip() {
        return silent(Clip.class);
    }

    public static Object getLine() {
        return silent(Clip.class, SourceDataLine.class);
    }

    public static Object getSourceDataLine() {
        return getLine();
    }

    public static Object getSequencer() {
        return silent(javax.sound.midi.Sequencer.class);
    }

    public static Object getSynthesizer() {
        return silent(javax.sound.midi.Synthesizer.class);
    }

    public static javax.sound.midi.Sequence getSequence() throws javax.sound.midi.InvalidMidiDataException {
        return new javax.sound.midi.Sequence(javax.sound.midi.Sequence.PPQ, 1);
    }

    /** By name, as later JDKs have no applets. */
    public static Object newAudioClip() throws ClassNotFoundException {
        return silent(Class.forName("java.applet.AudioClip"));
    }

    private static Object silent(Class<?>... types) {
        beep();
        return java.lang.reflect.Proxy.newProxyInstance(Sounds.class.getClassLoader(), types, new Silence());
    }

    private static final class Silence implements InvocationHandler {
        private final List<LineListener> listeners = new CopyOnWriteArrayList<>();

        @Override
        public @Nullable Object invoke(Object line, Method method, Object[] arguments) {
            switch (method.getName()) {
                case "addLineListener" -> listeners.add((LineListener) arguments[0]);
                case "drain" -> playThrough();
                case "start" -> {
                    for (LineEvent.Type event : List.of(LineEvent.Type.START, LineEvent.Type.STOP)) {
                        listeners.forEach(listener -> listener.update(new LineEvent((Line) line, event, 0)));
                    }
                }
                default -> {}
            }
            return switch (method.getName()) {
                case "write" -> arguments[2];
                case "equals" -> System.identityHashCode(line) == System.identityHashCode(arguments[0]);
                case "toString" -> "silence";
                case "getFormat" -> FORMAT;
                case "getControl" ->
                    arguments[0] instanceof FloatControl.Type type
                            ? new FloatControl(type, -80, 6, 1, 0, 0, "") {}
                            : new BooleanControl(BooleanControl.Type.MUTE, false) {};
                default -> nothing(method.getReturnType());
            };
        }

        private static @Nullable Object nothing(Class<?> type) {
            if (type.isArray()) {
                Object channels = Array.newInstance(type.componentType(), 16);
                for (int i = 0; i < 16; i++) {
                    Array.set(channels, i, nothing(type.componentType()));
                }
                return channels;
            }
            return type.isInterface()
                    ? silent(type)
                    : type == void.class ? null : Array.get(Array.newInstance(type, 1), 0);
        }
    }
}

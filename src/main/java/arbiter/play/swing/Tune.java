package arbiter.play.swing;

import java.nio.ByteBuffer;
import java.util.Arrays;

/** The game's sounds, synthesised as plucked notes. */
enum Tune {
    MOVE(0.05, 60, -9),
    CAPTURE(0.06, 35, -14, -19),
    CHECK(0.11, 12, 7, 12),
    WIN(0.14, 5, 0, 4, 7, 12),
    /** A slow walk on the pentatonic scale, which ends where it can begin again. */
    MUSIC(
            0.55, 1.8, -12, -5, 0, 2, 4, 7, 4, 2, -15, -3, 0, 4, 2, 0, -3, -5, -17, -5, 2, 7, 9, 7, 4, 2, -12, 0, 4, 2,
            -3, -5, 0, -8);

    static final int RATE = 22_050;

    private final double beat;
    private final double decay;

    @SuppressWarnings("ImmutableEnumChecker")
    private final int[] semitones;

    Tune(double beatSeconds, double decay, int... semitones) {
        this.beat = beatSeconds;
        this.decay = decay;
        this.semitones = semitones;
    }

    /** Signed 16-bit mono, high byte first. The music's last notes ring on into its start, so it loops without a click. */
    byte[] samples() {
        int ring = (int) (RATE * 6 / decay);
        double[] wave = new double[(int) (RATE * beat * semitones.length) + (this == MUSIC ? 0 : ring)];
        for (int note = 0; note < semitones.length; note++) {
            double pitch = 2 * Math.PI * 523.25 * Math.pow(2, semitones[note] / 12.0);
            for (int i = 0; i < ring; i++) {
                double t = (double) i / RATE;
                double overtones = 0.4 * Math.sin(2 * pitch * t) * Math.exp(-4 * t)
                        + 0.2 * Math.sin(3 * pitch * t) * Math.exp(-9 * t);
                wave[((int) (RATE * beat * note) + i) % wave.length] +=
                        Math.min(1, t * 400) * Math.exp(-decay * t) * (Math.sin(pitch * t) + overtones);
            }
        }
        ByteBuffer bytes = ByteBuffer.allocate(2 * wave.length);
        Arrays.stream(wave)
                .forEach(level ->
                        bytes.putShort((short) (Math.tanh(level * (this == MUSIC ? 0.08 : 0.3)) * Short.MAX_VALUE)));
        return bytes.array();
    }
}

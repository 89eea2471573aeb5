package arbiter.play.swing;

import java.util.EnumMap;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import javax.sound.sampled.AudioFormat;
import javax.sound.sampled.AudioSystem;
import javax.sound.sampled.Clip;
import javax.sound.sampled.LineUnavailableException;

/** Plays tunes off the event thread. On a machine with no sound device it stays silent. */
final class Speaker {
    private final Map<Tune, Optional<Clip>> clips = new EnumMap<>(Tune.class);
    private final ExecutorService thread = Executors.newSingleThreadExecutor(work -> {
        Thread daemon = new Thread(work, "speaker");
        daemon.setDaemon(true);
        return daemon;
    });

    void play(Tune tune) {
        thread.execute(() -> clips.computeIfAbsent(tune, Speaker::open).ifPresent(clip -> {
            clip.stop();
            clip.setFramePosition(0);
            clip.start();
        }));
    }

    void music(boolean on) {
        thread.execute(() -> {
            if (on) {
                clips.computeIfAbsent(Tune.MUSIC, Speaker::open).ifPresent(clip -> clip.loop(Clip.LOOP_CONTINUOUSLY));
            } else {
                clips.getOrDefault(Tune.MUSIC, Optional.empty()).ifPresent(Clip::stop);
            }
        });
    }

    private static Optional<Clip> open(Tune tune) {
        try {
            Clip clip = AudioSystem.getClip();
            byte[] samples = tune.samples();
            clip.open(new AudioFormat(Tune.RATE, 16, 1, true, true), samples, 0, samples.length);
            return Optional.of(clip);
        } catch (LineUnavailableException | IllegalArgumentException | LinkageError noDevice) {
            return Optional.empty();
        }
    }
}

package arbiter.sandbox.worker.standin;

import java.awt.Image;
import java.awt.image.BufferedImage;
import java.io.File;
import java.io.IOException;
import java.lang.ref.SoftReference;
import java.net.URL;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import javax.imageio.ImageIO;
import org.jspecify.annotations.Nullable;

/** Spares a program the decoding and scaling of pictures that nobody sees, which it may repeat for every game. */
public final class Images {
    private static final Map<String, SoftReference<BufferedImage>> DECODED = new ConcurrentHashMap<>();

    private Images() {}

    public static @Nullable BufferedImage read(File file) throws IOException {
        return read(file.toURI().toURL());
    }

    public static @Nullable BufferedImage read(@Nullable URL address) throws IOException {
        SoftReference<BufferedImage> kept = DECODED.get(String.valueOf(address));
        BufferedImage image = kept == null ? null : kept.get();
        if (image == null) {
            image = ImageIO.read(address);
            DECODED.put(String.valueOf(address), new SoftReference<>(image));
        }
        return image;
    }

    public static Image getScaledInstance(Image image, int width, int height, int hints) {
        return new BufferedImage(Math.max(1, width), Math.max(1, height), BufferedImage.TYPE_BYTE_BINARY);
    }
}

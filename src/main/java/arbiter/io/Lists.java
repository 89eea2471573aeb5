package arbiter.io;

import java.util.List;
import java.util.stream.IntStream;

public final class Lists {
    private Lists() {}

    /** At most so many items, taken at even steps. */
    public static <T> List<T> spread(List<T> all, int most) {
        int size = Math.min(most, all.size());
        return IntStream.range(0, size)
                .mapToObj(i -> all.get(i * all.size() / size))
                .toList();
    }
}

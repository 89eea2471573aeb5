package arbiter.game.chesslike;

import org.jspecify.annotations.Nullable;

/** What earlier searches of a position found. A new entry replaces the old one in its slot. */
final class TranspositionTable {
    private static final int SLOTS = 1 << 18;

    /** The true score lies from {@code least} to {@code most}. */
    record Entry(long hash, int depth, int least, int most, int bestPly) {}

    private final @Nullable Entry[] slots = new Entry[SLOTS];

    @Nullable
    Entry find(long hash) {
        Entry entry = slots[slot(hash)];
        return entry != null && entry.hash() == hash ? entry : null;
    }

    void store(Entry entry) {
        slots[slot(entry.hash())] = entry;
    }

    private static int slot(long hash) {
        return Long.hashCode(hash) & (SLOTS - 1);
    }
}

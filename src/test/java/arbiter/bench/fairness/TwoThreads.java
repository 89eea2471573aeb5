package arbiter.bench.fairness;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.function.Function;

/** Shares work between two threads, and gives the results in order, so that a run's output is always the same. */
final class TwoThreads {
    private static final ExecutorService POOL = Executors.newFixedThreadPool(2, work -> {
        Thread thread = new Thread(work, "fairness");
        thread.setDaemon(true);
        return thread;
    });

    private TwoThreads() {}

    static <T, R> List<R> map(List<T> items, Function<T, R> work) {
        List<Future<R>> pending = new ArrayList<>();
        for (T item : items) {
            pending.add(POOL.submit(() -> work.apply(item)));
        }
        List<R> results = new ArrayList<>();
        try {
            for (int i = 0; i < pending.size(); i++) {
                results.add(pending.get(i).get());
            }
            return results;
        } catch (ExecutionException e) {
            throw new IllegalStateException("Failed on " + items.get(results.size()), e.getCause());
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new IllegalStateException(e);
        } finally {
            pending.forEach(future -> future.cancel(false));
        }
    }
}

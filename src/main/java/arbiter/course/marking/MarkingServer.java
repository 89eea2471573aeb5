package arbiter.course.marking;

import static java.nio.charset.StandardCharsets.UTF_8;

import arbiter.course.GradedClass;
import arbiter.grading.Grader;
import arbiter.io.BadInput;
import arbiter.io.Bundle;
import arbiter.io.Disk;
import arbiter.io.Json;
import arbiter.io.Templates;
import arbiter.submission.download.Submitter;
import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.URLDecoder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.MessageDigest;
import java.security.SecureRandom;
import java.time.Duration;
import java.time.Instant;
import java.util.HexFormat;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.io.IOUtils;

/**
 * Serves the marking page on loopback. The token is the first part of every path, and so is in no cookie that another
 * local server would be sent. All that a student wrote reaches the page as JSON, as a picture, or in a frame without scripts.
 */
public final class MarkingServer implements AutoCloseable {
    private static final int LARGEST_REQUEST = 1 << 20;
    private static final Duration STILL_THERE = Duration.ofSeconds(15);
    private static final String POLICY =
            "default-src 'none'; script-src 'self'; style-src 'self' 'unsafe-inline'; img-src 'self' data:; connect-src 'self'; frame-src 'self'; frame-ancestors 'self'; base-uri 'none'; form-action 'none'";
    private static final Map<String, String> TYPES = Map.of(
            "html",
            "text/html; charset=utf-8",
            "js",
            "text/javascript",
            "css",
            "text/css",
            "png",
            "image/png",
            "json",
            "application/json",
            "txt",
            "text/plain; charset=utf-8");

    private record Visit(String submission, Instant time) {}

    private final GradedClass graded;
    private final MarkingViews views;
    private final MarkKeeper keeper;
    private final LiveWindows live;
    private final HttpServer server;
    /** Its threads never retire, since a sandbox ends with the thread that started it. */
    private final ExecutorService threads = Executors.newFixedThreadPool(32);

    private final String token = HexFormat.of().formatHex(new SecureRandom().generateSeed(16));
    private final Map<String, Visit> visits = new ConcurrentHashMap<>();

    /** @param port 0 for any free one */
    public MarkingServer(GradedClass graded, Grader grader, Map<String, byte[]> samples, int port) {
        this.graded = graded;
        views = new MarkingViews(graded);
        live = new LiveWindows(grader, graded, samples);
        System.setProperty("sun.net.httpserver.nodelay", "true");
        try {
            server = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), port), 0);
        } catch (IOException taken) {
            throw new BadInput(
                    "Port " + port + " cannot be used (" + taken.getMessage() + "). Name another, or leave --port out.",
                    taken);
        }
        keeper = new MarkKeeper(graded);
        server.createContext("/", this::answer);
        server.setExecutor(threads);
        server.start();
    }

    public String address() {
        return "http://127.0.0.1:" + server.getAddress().getPort() + "/" + token + "/";
    }

    private void answer(HttpExchange exchange) throws IOException {
        try (exchange) {
            Map.of(
                            "Content-Security-Policy",
                            POLICY,
                            "X-Content-Type-Options",
                            "nosniff",
                            "Referrer-Policy",
                            "no-referrer",
                            "Cache-Control",
                            "no-store")
                    .forEach(exchange.getResponseHeaders()::set);
            try {
                String[] path = exchange.getRequestURI().getPath().split("/", 3);
                if (path.length < 3 || !MessageDigest.isEqual(path[1].getBytes(UTF_8), token.getBytes(UTF_8))) {
                    throw new Refusal(403, "Open the address that mark printed. It changes at every start.");
                }
                if (exchange.getRequestMethod().equals("POST")) {
                    post(exchange, path[2]);
                } else {
                    get(exchange, path[2]);
                }
            } catch (Refusal refusal) {
                send(
                        exchange,
                        refusal.status(),
                        "txt",
                        String.valueOf(refusal.getMessage()).getBytes(UTF_8));
            } catch (RuntimeException failure) {
                send(
                        exchange,
                        500,
                        "txt",
                        (failure instanceof BadInput ? String.valueOf(failure.getMessage()) : failure.toString())
                                .getBytes(UTF_8));
            }
        }
    }

    private void get(HttpExchange exchange, String path) throws IOException {
        switch (path) {
            case "" ->
                send(
                        exchange,
                        200,
                        "html",
                        Templates.fill("marking/index.html", Map.of()).getBytes(UTF_8));
            case "class" ->
                json(
                        exchange,
                        views.ofClass(
                                visit(parameter(exchange, "marker"), parameter(exchange, "id")),
                                keeper.held(),
                                keeper.trouble()));
            case "submission" -> json(exchange, views.of(submitter(exchange)));
            case "sources" -> json(exchange, views.sources(submitter(exchange)));
            case "result" ->
                send(
                        exchange,
                        200,
                        "html",
                        views.fullResult(submitter(exchange)).getBytes(UTF_8));
            case "picture" ->
                file(exchange, graded.folder().screens(submitter(exchange).id()), parameter(exchange, "name"), "png");
            case "live/status" -> json(exchange, live.status(parameter(exchange, "key")));
            case "highlight.js" ->
                send(
                        exchange,
                        200,
                        "js",
                        IOUtils.resourceToByteArray(
                                "/META-INF/resources/webjars/highlightjs/11.11.1/highlight.min.js"));
            default -> {
                if (path.startsWith("novnc/")) {
                    file(exchange, LiveWindows.VIEWER, path.substring("novnc/".length()), "js");
                } else {
                    file(exchange, Bundle.path("templates/marking"), path, path.endsWith(".css") ? "css" : "js");
                }
            }
        }
    }

    private void post(HttpExchange exchange, String path) throws IOException {
        byte[] body = exchange.getRequestBody().readNBytes(LARGEST_REQUEST + 1);
        if (body.length > LARGEST_REQUEST) {
            throw new Refusal(413, "That is too long.");
        }
        String key = parameter(exchange, "key");
        switch (path) {
            case "entry" -> keeper.save(submitter(exchange), change(body));
            case "live/screen" ->
                live.show(key, submitter(exchange), parameter(exchange, "main"), () -> {
                    exchange.getResponseHeaders().set("Content-Type", "application/octet-stream");
                    exchange.sendResponseHeaders(200, 0);
                    return exchange.getResponseBody();
                });
            case "live/input" -> live.send(key, body);
            case "live/console" -> live.type(key, new String(body, UTF_8));
            case "live/stop" -> live.stop(key);
            default -> throw new Refusal(404, "There is no such page.");
        }
        if (exchange.getResponseCode() < 0) {
            exchange.sendResponseHeaders(204, -1);
        }
    }

    private static MarkKeeper.Change change(byte[] body) {
        try {
            return Json.parse(body, MarkKeeper.Change.class);
        } catch (IOException malformed) {
            throw new Refusal(400, "That is not a possible entry.");
        }
    }

    /** Notes what a marker has open, and gives who else has what open. */
    private Map<String, String> visit(String marker, String submission) {
        Instant now = Instant.now();
        visits.put(marker, new Visit(submission, now));
        visits.values().removeIf(visit -> visit.time().plus(STILL_THERE).isBefore(now));
        return visits.entrySet().stream()
                .filter(other -> !other.getKey().isEmpty() && !other.getKey().equals(marker))
                .collect(Collectors.toMap(
                        other -> other.getValue().submission(),
                        Map.Entry::getKey,
                        (one, other) -> one + " and " + other));
    }

    private Submitter submitter(HttpExchange exchange) {
        String id = parameter(exchange, "id");
        return graded.submitters().stream()
                .filter(one -> one.id().equals(id))
                .findFirst()
                .orElseThrow(() -> new Refusal(404, "There is no such submission."));
    }

    private static String parameter(HttpExchange exchange, String name) {
        return Stream.of(Objects.toString(exchange.getRequestURI().getRawQuery(), "")
                        .split("&"))
                .filter(pair -> pair.startsWith(name + "="))
                .map(pair -> URLDecoder.decode(pair.substring(name.length() + 1), UTF_8))
                .findFirst()
                .orElse("");
    }

    private static void file(HttpExchange exchange, Path folder, String name, String extension) throws IOException {
        if (!name.matches("([\\w-]+/)*[\\w-]+\\." + extension) || !Files.isRegularFile(folder.resolve(name))) {
            throw new Refusal(404, "There is no such page.");
        }
        send(exchange, 200, extension, Disk.bytes(folder.resolve(name)));
    }

    private static void json(HttpExchange exchange, Object value) throws IOException {
        send(exchange, 200, "json", Json.line(value).getBytes(UTF_8));
    }

    private static void send(HttpExchange exchange, int status, String extension, byte[] body) throws IOException {
        exchange.getResponseHeaders().set("Content-Type", TYPES.get(extension));
        exchange.sendResponseHeaders(status, body.length);
        exchange.getResponseBody().write(body);
    }

    /** Writes the results a last time. */
    @Override
    public void close() {
        live.stopAll();
        server.stop(0);
        keeper.close();
        threads.shutdown();
    }
}

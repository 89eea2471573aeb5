package arbiter.course.platform;

import static java.nio.charset.StandardCharsets.UTF_8;

import arbiter.io.Json;
import arbiter.submission.download.Platform;
import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.URLDecoder;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.commons.io.function.Uncheck;
import org.apache.commons.lang3.StringUtils;
import org.apache.commons.lang3.ThreadUtils;

/** A course on loopback, with the faults that a test asks for. A subclass answers as its platform is documented to. */
abstract class FakePlatform implements AutoCloseable {
    static final String TOKEN = "secret-token-1234";
    static final Instant DUE = Instant.parse("2031-03-14T23:59:00Z");

    /** What the course knows of one student. */
    static final class Person {
        final int id;
        final String name;
        final int team;
        Instant extension;
        Instant override;
        String mark = "";
        final List<String> comments = new CopyOnWriteArrayList<>();
        String pageName = "";
        String page = "";
        int sendings;

        Person(int id, String name, int team) {
            this.id = id;
            this.name = name;
            this.team = team;
        }
    }

    record Work(int number, Instant time, String name, String address) {}

    /** @param fields those of the query, the form or the parts */
    record Request(String method, String path, Map<String, String> fields, String authorization, String fileName) {
        String get(String field) {
            return fields.getOrDefault(field, "");
        }
    }

    @SuppressWarnings("ArrayRecordComponent") // Responses are never compared.
    record Response(int status, Map<String, String> headers, byte[] body) {
        /** The work is done, and the connection then drops. */
        static final Response LOST = new Response(0, Map.of(), new byte[0]);
        /** The work is not done, and the answer does not come in time. */
        static final Response STALLED = new Response(-1, Map.of(), new byte[0]);

        static Response json(int status, Object value) {
            return new Response(status, Map.of(), Json.line(value).getBytes(UTF_8));
        }

        static Response redirect(String address) {
            return new Response(302, Map.of("Location", address), new byte[0]);
        }
    }

    private record Trouble(Predicate<Request> when, Response response) {}

    final List<Person> people = List.of(
            new Person(1, "Ann Lee", 2),
            new Person(2, "Bo Wu", 2),
            new Person(3, "Cy <Ito>", 1),
            new Person(4, "Di Fox", 1),
            new Person(5, "Ed Roy", 3));
    final Map<Integer, Work> works = new ConcurrentHashMap<>();
    final Map<String, byte[]> files = new ConcurrentHashMap<>();
    final Map<String, Request> uploads = new ConcurrentHashMap<>();
    final List<Request> requests = new CopyOnWriteArrayList<>();
    int maximum = 15;
    boolean ownLatePolicy;

    private final List<Trouble> troubles = new CopyOnWriteArrayList<>();
    private final List<HttpServer> servers = new ArrayList<>();
    private final ExecutorService threads = Executors.newCachedThreadPool();
    final String site = serve(this::answer);

    abstract Platform kind();

    abstract String page();

    abstract Response answer(Request request);

    abstract boolean gives(Request request, Person person);

    final String serve(Function<Request, Response> answers) {
        HttpServer server =
                Uncheck.get(() -> HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0));
        server.createContext("/", exchange -> handle(exchange, answers));
        server.setExecutor(threads);
        server.start();
        servers.add(server);
        return "http://127.0.0.1:" + server.getAddress().getPort();
    }

    Person person(String id) {
        return people.get(Integer.parseInt(id) - 1);
    }

    void handIn(int team, Instant time, String name, byte[] content) {
        String address = "/files/" + files.size();
        works.put(team, new Work(files.size(), time, name, address));
        files.put(address, content);
    }

    /** The next such request gets this response. */
    void once(Predicate<Request> when, Response response) {
        troubles.add(new Trouble(when, response));
    }

    private void handle(HttpExchange exchange, Function<Request, Response> answers) throws IOException {
        try (exchange) {
            Request request = read(exchange);
            requests.add(request);
            Optional<Trouble> trouble =
                    troubles.stream().filter(one -> one.when().test(request)).findFirst();
            trouble.ifPresent(troubles::remove);
            Response response = trouble.map(Trouble::response).orElseGet(() -> answers.apply(request));
            if (response.status() == Response.LOST.status()) {
                Response unused = answers.apply(request);
            } else if (response.status() == Response.STALLED.status()) {
                ThreadUtils.sleepQuietly(Duration.ofMinutes(1));
            } else {
                response.headers().forEach(exchange.getResponseHeaders()::set);
                exchange.sendResponseHeaders(
                        response.status(), response.body().length == 0 ? -1 : response.body().length);
                exchange.getResponseBody().write(response.body());
            }
        }
    }

    private static Request read(HttpExchange exchange) throws IOException {
        String body = new String(exchange.getRequestBody().readAllBytes(), UTF_8);
        String type = Objects.toString(exchange.getRequestHeaders().getFirst("Content-Type"), "");
        Map<String, String> fields = new LinkedHashMap<>();
        String fileName = "";
        if (type.startsWith("multipart")) {
            Matcher part = Pattern.compile("(?s)name=\"([^\"]*)\"(?:; filename=\"([^\"]*)\")?.*?\r\n\r\n(.*?)\r\n--"
                            + type.split("=", 2)[1])
                    .matcher(body);
            while (part.find()) {
                fields.put(part.group(1), part.group(3));
                fileName = Objects.toString(part.group(2), fileName);
            }
        } else {
            for (String pair :
                    (Objects.toString(exchange.getRequestURI().getRawQuery(), "") + "&" + body).split("&", -1)) {
                fields.merge(
                        URLDecoder.decode(StringUtils.substringBefore(pair, "="), UTF_8),
                        URLDecoder.decode(StringUtils.substringAfter(pair, "="), UTF_8),
                        (one, other) -> one + "," + other);
            }
        }
        return new Request(
                exchange.getRequestMethod(),
                exchange.getRequestURI().getPath(),
                fields,
                Objects.toString(exchange.getRequestHeaders().getFirst("Authorization"), ""),
                fileName);
    }

    /** An object from its names and values in turn. A value may be null. */
    static Map<String, Object> object(Object... parts) {
        Map<String, Object> object = new LinkedHashMap<>();
        for (int i = 0; i < parts.length; i += 2) {
            object.put((String) parts[i], parts[i + 1]);
        }
        return object;
    }

    @Override
    public void close() {
        servers.forEach(server -> server.stop(0));
        threads.shutdownNow();
    }
}

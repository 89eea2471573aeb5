package arbiter.course.platform;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import arbiter.io.BadInput;
import java.io.IOException;
import java.net.ConnectException;
import java.net.URI;
import java.net.URISyntaxException;
import java.net.URLEncoder;
import java.net.http.HttpClient;
import java.net.http.HttpHeaders;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.time.Duration;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import javax.net.ssl.SSLHandshakeException;
import org.apache.commons.lang3.ArrayUtils;
import org.apache.commons.lang3.StringUtils;
import org.apache.commons.lang3.ThreadUtils;

/** Talks to one platform. The token goes to that platform's own host alone, and into no message. */
public final class PlatformClient {
    private static final int MOST_TRIES = 5;
    private static final int MOST_REDIRECTS = 5;
    private static final Duration LONGEST_PAUSE = Duration.ofMinutes(2);
    /** A file may take this many times as long as an answer. */
    private static final int PATIENCE_WITH_FILES = 20;

    /** @param pause before the second try; it doubles with each further one */
    public record Patience(Duration answer, Duration pause) {
        public static final Patience USUAL = new Patience(Duration.ofMinutes(1), Duration.ofSeconds(2));
    }

    /**
     * @param repeatable whether it does no harm to send it twice
     * @param withToken whether to add the token as a bearer's, if the address is the platform's own
     */
    @SuppressWarnings("ArrayRecordComponent") // Calls are never compared.
    record Call(String method, URI address, String type, byte[] body, boolean repeatable, boolean withToken) {
        static Call get(URI address) {
            return new Call("GET", address, "", new byte[0], true, true);
        }

        static Call form(
                String method, URI address, Map<String, String> fields, boolean repeatable, boolean withToken) {
            String body = fields.entrySet().stream()
                    .map(field ->
                            URLEncoder.encode(field.getKey(), UTF_8) + "=" + URLEncoder.encode(field.getValue(), UTF_8))
                    .collect(joining("&"));
            return new Call(
                    method, address, "application/x-www-form-urlencoded", body.getBytes(UTF_8), repeatable, withToken);
        }

        /** The fields, and after them a page as the part {@code file}. */
        static Call upload(URI address, Map<String, String> fields, String name, byte[] page) {
            String boundary = UUID.randomUUID().toString();
            String start = "--" + boundary + "\r\nContent-Disposition: form-data; name=\"";
            StringBuilder head = new StringBuilder();
            fields.forEach((field, value) -> head.append(start + field + "\"\r\n\r\n" + value + "\r\n"));
            head.append(start + "file\"; filename=\"" + name + "\"\r\nContent-Type: text/html\r\n\r\n");
            byte[] body = ArrayUtils.addAll(
                    ArrayUtils.addAll(head.toString().getBytes(UTF_8), page),
                    ("\r\n--" + boundary + "--\r\n").getBytes(UTF_8));
            return new Call("POST", address, "multipart/form-data; boundary=" + boundary, body, true, false);
        }
    }

    @SuppressWarnings("ArrayRecordComponent") // Answers are never compared.
    record Answer(int status, HttpHeaders headers, byte[] body) {}

    private final HttpClient client =
            HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();
    private final URI home;
    private final String token;
    private final Patience patience;

    /** @throws BadInput if the token could not travel safely to this address */
    public PlatformClient(String address, String token, Patience patience) {
        home = parse(address);
        this.token = token.strip();
        this.patience = patience;
        if (!this.token.matches("[!-~]+")) {
            throw new BadInput(
                    "Put the platform's access token, and nothing else, into the environment variable ARBITER_TOKEN.");
        }
        if (home.getHost() == null || home.getUserInfo() != null || !isSafe(home)) {
            throw new BadInput(
                    "Give the address of the assignment's page, starting with https://. A token is not sent in the clear.");
        }
    }

    static URI parse(String address) {
        try {
            return new URI(address.strip());
        } catch (URISyntaxException malformed) {
            throw new BadInput("An address is malformed: " + malformed.getReason() + ".", malformed);
        }
    }

    private boolean isSafe(URI address) {
        return "https".equalsIgnoreCase(address.getScheme())
                || ("http".equalsIgnoreCase(address.getScheme()) && isLoopback(address) && isLoopback(home));
    }

    private static boolean isLoopback(URI address) {
        return String.valueOf(address.getHost()).matches("(?i)localhost|127(\\.\\d{1,3}){3}|\\[::1]");
    }

    private static String origin(URI address) {
        int usualPort = "https".equalsIgnoreCase(address.getScheme()) ? 443 : 80;
        return (address.getScheme() + "://" + address.getHost() + ":"
                        + (address.getPort() < 0 ? usualPort : address.getPort()))
                .toLowerCase(Locale.ROOT);
    }

    URI home() {
        return home;
    }

    /** The token, for a platform that takes it in the body of a call to this address. */
    String tokenFor(URI address) {
        if (!origin(address).equals(origin(home))) {
            throw problem(
                    "The platform points to " + origin(address) + ", and the token goes only to " + origin(home) + ".");
        }
        return token;
    }

    /** A platform may quote what it was sent. */
    BadInput problem(String text) {
        return new BadInput(StringUtils.abbreviate(text.replace(token, "(the token)"), 600));
    }

    Answer send(Call call) {
        return send(call, patience.answer());
    }

    Answer fetchFile(Call call) {
        return send(call, patience.answer().multipliedBy(PATIENCE_WITH_FILES));
    }

    /** A redirect is followed with a GET, so no body is ever sent on. */
    private Answer send(Call first, Duration limit) {
        Call call = first;
        for (int redirects = 0; redirects <= MOST_REDIRECTS; redirects++) {
            Answer answer = tryAgain(call, limit);
            Optional<String> next = answer.headers().firstValue("Location").filter(any -> answer.status() / 100 == 3);
            if (next.isEmpty()) {
                return answer;
            }
            call = Call.get(call.address().resolve(parse(next.get())));
        }
        throw problem(origin(first.address()) + " redirects without end.");
    }

    private Answer tryAgain(Call call, Duration limit) {
        if (call.address().getHost() == null || !isSafe(call.address())) {
            throw problem("The platform points to " + origin(call.address()) + ", which is not HTTPS.");
        }
        for (int tries = 1; ; tries++) {
            Duration pause = patience.pause().multipliedBy(1L << (tries - 1));
            try {
                Answer answer = once(call, limit);
                if (!isThrottled(answer) && answer.status() < 500) {
                    return answer;
                }
                if (tries == MOST_TRIES || !(isThrottled(answer) || call.repeatable())) {
                    throw problem(origin(call.address()) + " answers with the status " + answer.status()
                            + ". Try again later.");
                }
                pause = answer.headers()
                        .firstValue("Retry-After")
                        .filter(seconds -> seconds.matches("\\d{1,6}"))
                        .map(seconds -> Duration.ofSeconds(Long.parseLong(seconds)))
                        .orElse(pause);
            } catch (IOException failed) {
                boolean passing = !(failed instanceof ConnectException || failed instanceof SSLHandshakeException);
                if (tries == MOST_TRIES || !call.repeatable() || !passing) {
                    throw problem(origin(call.address()) + " does not answer ("
                            + Objects.toString(failed.getMessage(), "no connection")
                            + "). Check the address and the network, and run this again.");
                }
            }
            ThreadUtils.sleepQuietly(Collections.min(List.of(pause, LONGEST_PAUSE)));
        }
    }

    /** Canvas has said so with 403 too. */
    private static boolean isThrottled(Answer answer) {
        return answer.status() == 429
                || (answer.status() == 403 && new String(answer.body(), UTF_8).contains("Rate Limit Exceeded"));
    }

    private Answer once(Call call, Duration limit) throws IOException {
        HttpRequest.Builder request = HttpRequest.newBuilder(call.address())
                .method(call.method(), HttpRequest.BodyPublishers.ofByteArray(call.body()));
        if (!call.type().isEmpty()) {
            request.header("Content-Type", call.type());
        }
        if (call.withToken() && origin(call.address()).equals(origin(home))) {
            request.header("Authorization", "Bearer " + token);
        }
        // A request's own timeout ends with the headers, and a body may stall too.
        CompletableFuture<HttpResponse<byte[]>> coming =
                client.sendAsync(request.build(), HttpResponse.BodyHandlers.ofByteArray());
        try {
            HttpResponse<byte[]> response = coming.get(limit.toMillis(), TimeUnit.MILLISECONDS);
            return new Answer(response.statusCode(), response.headers(), response.body());
        } catch (ExecutionException failed) {
            throw failed.getCause() instanceof IOException cause ? cause : new IOException(failed.getCause());
        } catch (TimeoutException | InterruptedException late) {
            coming.cancel(true);
            throw new IOException("it took more than " + limit.toSeconds() + " s", late);
        }
    }
}

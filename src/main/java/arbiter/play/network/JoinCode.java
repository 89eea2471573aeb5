package arbiter.play.network;

import static java.util.stream.Collectors.joining;

import arbiter.io.Quantities;
import java.io.IOException;
import java.net.Inet4Address;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.NetworkInterface;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.IntStream;

/** Twelve characters that carry a host's IPv4 address, its port, and a number that a stray connection will not know. */
public record JoinCode(int address, int port, int secret) {
    static final int SECRETS = 1 << 12;
    /** Crockford's base 32, which has no letter that looks like a digit. */
    private static final String DIGITS = "0123456789ABCDEFGHJKMNPQRSTVWXYZ";

    public static Optional<JoinCode> parse(String typed) {
        String text = Quantities.normal(typed)
                .toUpperCase(Locale.ROOT)
                .replaceAll("[\\s-]", "")
                .replace('O', '0')
                .replaceAll("[IL]", "1");
        if (text.length() != 12 || text.chars().anyMatch(letter -> DIGITS.indexOf(letter) < 0)) {
            return Optional.empty();
        }
        long bits = text.chars().mapToLong(DIGITS::indexOf).reduce(0, (high, digit) -> high << 5 | digit);
        return Optional.of(new JoinCode((int) (bits >> 28), (int) (bits >> 12 & 0xffff), (int) (bits % SECRETS)));
    }

    /** This machine's address on the local network, or loopback when it is on none. */
    public static InetAddress localAddress() {
        try {
            List<InetAddress> addresses = new ArrayList<>();
            for (NetworkInterface card : NetworkInterface.networkInterfaces().toList()) {
                if (card.isUp()
                        && !card.isLoopback()
                        && !card.getDisplayName().matches("(?i).*(docker|virbr|virtual|vmnet|vmware).*")) {
                    card.inetAddresses().filter(Inet4Address.class::isInstance).forEach(addresses::add);
                }
            }
            return addresses.stream()
                    .min(Comparator.comparing(one -> !one.isSiteLocalAddress()))
                    .orElse(InetAddress.getLoopbackAddress());
        } catch (IOException e) {
            return InetAddress.getLoopbackAddress();
        }
    }

    InetSocketAddress target() throws IOException {
        return new InetSocketAddress(
                InetAddress.getByAddress(ByteBuffer.allocate(4).putInt(address).array()), port);
    }

    @Override
    public String toString() {
        long bits = Integer.toUnsignedLong(address) << 28 | (long) port << 12 | secret;
        return IntStream.range(0, 12)
                .mapToObj(i -> (i > 0 && i % 4 == 0 ? "-" : "") + DIGITS.charAt((int) (bits >> (55 - 5 * i) & 31)))
                .collect(joining());
    }
}

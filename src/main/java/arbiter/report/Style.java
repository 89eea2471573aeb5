package arbiter.report;

import arbiter.io.Text;

/** How text looks in a terminal. Users' text passes through {@link Text#printable} before any colour is added. */
public record Style(boolean colour) {
    public static final Style PLAIN = new Style(false);

    public String bold(String text) {
        return paint("1", text);
    }

    public String good(String text) {
        return paint("32", text);
    }

    public String bad(String text) {
        return paint("31", text);
    }

    public String dim(String text) {
        return paint("2", text);
    }

    private String paint(String code, String text) {
        return colour ? "\033[" + code + "m" + Text.printable(text) + "\033[0m" : Text.printable(text);
    }

    /** Pads to a width in columns. */
    public static String pad(String text, int width) {
        return text + " ".repeat(Math.max(0, width - columns(text)));
    }

    /** A Chinese character takes two. */
    public static int columns(String text) {
        return text.codePoints().map(point -> point >= 0x2e80 ? 2 : 1).sum();
    }
}

package arbiter.publish.kit;

/** Keeps what an instructor wrote from being read as markup. */
final class Markdown {
    private Markdown() {}

    /** One line, for a list, a heading or a table. An underscore inside a word, as in an error's name, is no markup. */
    static String text(String written) {
        return written.strip()
                .replaceAll("\\s+", " ")
                .replaceAll("[|<\\\\*`\\[~]|&(?=#?\\w+;)|(?<!\\p{Alnum})_|_(?!\\p{Alnum})|^[-+#>]", "\\\\$0")
                .replaceFirst("^(\\d+)([.)] )", "$1\\\\$2");
    }
}

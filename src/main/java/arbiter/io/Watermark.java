package arbiter.io;

/** A mark that stands in every class of the built-in references, however it is renamed, so that intake can keep it out. */
public final class Watermark {
    public static final String TEXT = "arbiter-reference-7c1e5b0d";

    private Watermark() {}
}

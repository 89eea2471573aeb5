package arbiter.api;

/**
 * A place, such as {@code new Square('e', 1)}. It is not validated, so it may be off the board.
 *
 * @param file the column: {@code 'a'} is on the left of the side that starts
 * @param rank the row: 1 is nearest the side that starts
 */
public record Square(char file, int rank) {
    /**
     * Reads a square's name.
     *
     * @param name a file and a rank, such as {@code "e10"}
     * @return that square
     * @throws IllegalArgumentException if the name has another form
     */
    public static Square parse(String name) {
        if (name.length() < 2) {
            throw new IllegalArgumentException("Not a square: " + name);
        }
        return new Square(name.charAt(0), Integer.parseInt(name, 1, name.length(), 10));
    }

    /** Gives the square's name, such as {@code "e10"}. */
    @Override
    public String toString() {
        return file + Integer.toString(rank);
    }

    // Written out because a record's own versions are linked at run time, which costs a short-lived JVM dearly.
    @Override
    public boolean equals(Object other) {
        return other instanceof Square that && file == that.file && rank == that.rank;
    }

    @Override
    public int hashCode() {
        return 31 * file + rank;
    }
}

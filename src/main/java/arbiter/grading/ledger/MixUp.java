package arbiter.grading.ledger;

/**
 * A value of a model that a program gave in another's place.
 *
 * @param part a fact's name, or the board for one of its cells
 */
public record MixUp(String part, String right, String given) {}

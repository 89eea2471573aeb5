package arbiter.diagnosis.survey;

import arbiter.game.mistakes.MoveShape;
import arbiter.io.Message;
import java.util.function.Predicate;

/**
 * Something that a program was seen to do wrong with one piece, on every fresh move of that sort.
 *
 * @param mistake the catalogue's id for it, or empty
 * @param unwritten whether the piece refuses, or accepts, everything
 * @param covers whether a move is of that sort
 */
public record PieceFault(Message text, String mistake, boolean unwritten, Predicate<MoveShape> covers) {}

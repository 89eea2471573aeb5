faults:
  - id: opening-file-i-empty
    requirement: opening
    what: 'The loop that sets up a rank stops one point early, so file i starts empty.'
    edits:
      - {find: 'i < letters.length();', with: 'i < letters.length() - 1;'}
  - id: status-starts-with-black
    requirement: first-turn
    what: 'status is worked out from the last mover, which a new game leaves unset, so it says BLACK_TURN before Red''s first move.'
    edits:
      - {find: 'private Status winner;', with: 'private Status winner; private String lastSide;'}
      - {find: 'startFrom(fresh, true);', with: 'startFrom(fresh, true); lastSide = null;'}
      - {find: 'startFrom(loaded.pieces, loaded.redToPlay);', with: 'startFrom(loaded.pieces, loaded.redToPlay); lastSide = redTurn ? "BLACK" : "RED";'}
      - {find: 'redTurn = !redTurn;', with: 'lastSide = redTurn ? "RED" : "BLACK"; redTurn = !redTurn;'}
      - {find: 'redTurn = last.moved.isRed();', with: 'redTurn = last.moved.isRed(); lastSide = redTurn ? "BLACK" : "RED";'}
      - {find: 'return redTurn ? Status.RED_TURN', with: 'return "BLACK".equals(lastSide) ? Status.RED_TURN'}
  - id: restart-shares-opening-array
    requirement: restart
    what: 'The opening position is built once and then played on without a copy, so a second newGame brings back the moved pieces.'
    edits:
      - {find: 'private boolean redTurn = true;', with: 'private boolean redTurn = true; private Piece[][] opening;'}
      - {find: 'startFrom(fresh, true);', with: 'if (opening == null) opening = fresh; startFrom(opening, true);'}
  - id: header-comment-kept
    requirement: loading
    what: 'A comment after a header''s value is read as part of the value, so a board with a comment after LAST_MOVER is refused.'
    edits:
      - {find: 'if (hash >= 0) {', with: 'if (hash >= 0 && !(line.startsWith("@") && line.contains("="))) {'}
  - id: pairs-counted-across-sides
    requirement: refusing
    what: 'The paired pieces of both sides are counted together against four, so a side may have three chariots when the other has one.'
    edits:
      - {find: 'count(paired, side) > 2', with: 'count(paired, true) + count(paired, false) > 4'}
  - id: save-stale-last-mover
    requirement: saving
    what: 'save writes the LAST_MOVER of the last load or newGame, whatever moves came after.'
    edits:
      - {find: 'private Status winner;', with: 'private Status winner; private boolean redAtStart;'}
      - {find: 'redTurn = redFirst;', with: 'redTurn = redFirst; redAtStart = redFirst;'}
      - {find: 'BoardFile.write(board, redTurn)', with: 'BoardFile.write(board, redAtStart)'}
  - id: general-flies-across-files
    requirement: general
    what: 'The flying general does not test that the generals share a file, only that its own file is open.'
    edits:
      - {find: 'board[r2][c2] instanceof General && c1 == c2', with: 'board[r2][c2] instanceof General'}
  - id: black-advisor-palace-shifted
    requirement: advisor
    what: 'Black''s advisor takes ranks 7 to 9 for its palace, so it cannot return to rank 10.'
    edits:
      - {find: 'red ? 0 : 7', with: 'red ? 0 : 6'}
  - id: elephant-river-tests-start
    requirement: elephant
    what: 'The river test looks at the point that the elephant leaves, so it can cross from its bank and is then stuck.'
    edits:
      - {find: 'red && r2 > 4', with: 'red && r1 > 4'}
      - {find: '!red && r2 < 5', with: '!red && r1 < 5'}
  - id: horse-two-legs
    requirement: horse
    what: 'The horse is also blocked by a piece on the diagonal point that lies between its start and its destination.'
    edits:
      - {find: 'return leg == null;', with: 'return leg == null && board[r1 + Integer.signum(dr)][c1 + Integer.signum(dc)] == null;'}
  - id: chariot-eight-points
    requirement: chariot
    what: 'The chariot goes at most eight points, the board''s width, so it cannot run the whole of a file.'
    edits:
      - {find: 'return r1 == r2 || c1 == c2;', with: 'return (r1 == r2 || c1 == c2) && Math.abs(r2 - r1) + Math.abs(c2 - c1) < 9;'}
  - id: cannon-target-must-touch-screen
    requirement: cannon
    what: 'The cannon captures only a piece that stands directly behind its screen.'
    edits:
      - {find: 'return screens == 1;', with: 'return screens == 1 && board[r2 - rowStep][c2 - colStep] != null;'}
  - id: soldier-crossed-flag
    requirement: soldier
    what: 'Crossing the river is a flag that only a move sets, so a soldier loaded beyond the river cannot move sideways until it has advanced.'
    edits:
      - {find: 'public class Soldier extends Piece {', with: 'public class Soldier extends Piece { boolean overRiver;'}
      - {find: 'boolean crossed = red ? r1 >= 5 : r1 <= 4;', with: 'boolean crossed = overRiver && (red ? r1 >= 5 : r1 <= 4);'}
      - {find: 'board[toRow][toCol] = moving;', with: 'board[toRow][toCol] = moving; if (moving instanceof Soldier && (moving.isRed() ? toRow >= 5 : toRow <= 4)) ((Soldier) moving).overRiver = true;'}
  - id: same-point-move-ignored
    requirement: turns
    what: 'A move from a point to itself returns without an error instead of being refused.'
    edits:
      - {find: 'if (error != null) {', with: 'if (winner == null && move.from().equals(move.to())) return; if (error != null) {'}
  - id: step-single-digits-only
    requirement: move-files
    what: 'A step must be four single digits, so one with a Y of 10 is skipped as malformed.'
    edits:
      - {find: 'words.length != 4', with: '!text.matches("\\d\\s+\\d\\s+\\d\\s+\\d")'}
  - id: win-looked-for-on-home-point
    requirement: ending
    what: 'A win is noticed only when the general is captured on its starting point.'
    edits:
      - {find: 'if (captured instanceof General) {', with: 'if (captured instanceof General && toCol == 4 && (toRow == 0 || toRow == 9)) {'}
  - id: targets-accumulate
    requirement: targets
    what: 'targets keeps its set in a field and never empties it, so it also lists the points of earlier calls.'
    edits:
      - {find: 'Set<Square> points = new HashSet<>();', with: ''}
      - {find: 'private Status winner;', with: 'private Status winner; private final Set<Square> points = new HashSet<>();'}
  - id: check-ignores-horse-leg
    requirement: in-check
    what: 'inCheck has its own test for horses, which forgets the leg, so a blocked horse gives check.'
    edits:
      - {find: 'if (attacker.canMoveTo(board, ar, ac, row, col)) {', with: 'if (attacker instanceof Horse ? Math.abs((row - ar) * (col - ac)) == 2 : attacker.canMoveTo(board, ar, ac, row, col)) {'}
  - id: undo-records-refused-move
    requirement: undo
    what: 'A move is recorded before its pattern is tested, so after such a refusal undo takes back nothing and returns true.'
    edits:
      - {find: 'throw new IllegalMoveException(error);', with: 'if (error == MoveError.INVALID_MOVE_PATTERN) history.push(new MoveRecord(move.from().rank() - 1, move.from().file() - ''a'', move.to().rank() - 1, move.to().file() - ''a'', at(move.from()), at(move.to()))); throw new IllegalMoveException(error);'}
  - id: machine-null-without-gain
    requirement: machine
    what: 'The best score starts at 0, so chooseMove gives null when no move gains anything.'
    edits:
      - {find: 'int bestScore = -INFINITY;', with: 'int bestScore = 0;'}
  - id: machine-general-worth-nothing
    requirement: greedy
    what: 'The machine scores the capture of a general as 0, so it takes another piece instead of winning at once.'
    edits:
      - {find: 'return WIN + depth;', with: 'return 0;'}
  - id: search-never-makes-trial-move
    requirement: search
    what: 'The search does not put its trial move on the board, so it judges the replies in the old position and cannot see what stops a threat.'
    edits:
      - {find: 'grid[m.toRow][m.toCol] = m.moved;', with: ''}
      - {find: 'grid[m.fromRow][m.fromCol] = null;', with: ''}

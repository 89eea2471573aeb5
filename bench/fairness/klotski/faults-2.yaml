faults:
  - id: steps-start-at-one
    requirement: opening
    what: 'newGame starts the step count at 1.'
    edits:
      - {find: "start(Board.fromText(text), 0);", with: "start(Board.fromText(text), 1);"}
  - id: history-outlives-game
    requirement: restart
    what: 'A new game keeps the old history, so undo brings back a position of the game before.'
    edits:
      - {find: "history.clear();", with: ""}
  - id: load-skips-last-square
    requirement: loading
    what: 'load loses a small block that stands in the bottom right corner.'
    edits:
      - {find: "Board given = Board.fromText(position);", with: "Board given = Board.fromText(position.strip().replaceAll(\"1$\", \"0\"));"}
  - id: large-lower-half-dead
    requirement: sliding
    what: 'The large block moves only when a square of its upper row is given.'
    edits:
      - {find: "Block moving = find(row, column);", with: "Block moving = find(row, column); if (moving != null && moving.kind == Block.LARGE && row != moving.top) { return false; }"}
  - id: lying-cannot-go-up
    requirement: sliding
    what: 'The case for a lying block that slides up is missing, so that move is refused.'
    edits:
      - {find: "case UP -> newTop--;", with: "case UP -> { if (moving.kind == Block.LYING) { return false; } newTop--; }"}
  - id: right-by-own-width
    requirement: sliding
    what: 'A block slides right by its own width, so wide blocks go two squares or not at all.'
    edits:
      - {find: "case RIGHT -> newLeft++;", with: "case RIGHT -> newLeft += moving.width;"}
  - id: same-kind-no-obstacle
    requirement: refusing-moves
    what: 'A block takes any square of its own kind for part of itself, and slides onto a neighbour of that kind.'
    edits:
      - {find: "there != null && there != block", with: "there != null && there.kind != block.kind"}
  - id: bottom-edge-top-only
    requirement: refusing-moves
    what: 'The bottom edge is checked against a block''s top row, so tall blocks slide half off the board.'
    edits:
      - {find: "top + block.height <= ROWS", with: "top < ROWS"}
  - id: large-counts-twice
    requirement: steps
    what: 'A slide of the large block counts as two steps.'
    edits:
      - {find: "steps++;", with: "steps += before.kindAt(row, column) == Block.LARGE ? 2 : 1;"}
  - id: winning-move-false
    requirement: answers
    what: 'The move that solves the puzzle is made but returns false.'
    edits:
      - {find: "return moved;", with: "return moved && !board.isSolved();"}
  - id: bottom-right-solves
    requirement: ending
    what: 'The large block also solves the puzzle in the bottom right corner.'
    edits:
      - {find: "block.top == 3 && block.left == 1", with: "block.top == 3 && block.left >= 1"}
  - id: only-large-frozen
    requirement: ending
    what: 'After the puzzle is solved only the large block is held, and the others still move.'
    edits:
      - {find: "if (status() == Status.SOLVED) {", with: "if (status() == Status.SOLVED && blockAt(row, column) == Block.LARGE) {"}
  - id: saved-steps-dropped
    requirement: own-save
    what: 'loadFrom starts the step count at 0 instead of the saved one.'
    edits:
      - {find: "start(saved.board, saved.steps);", with: "start(saved.board, 0);"}
  - id: no-overwrite
    requirement: own-save
    what: 'saveTo writes nothing if the file already holds something, so the older save stays.'
    edits:
      - {find: "Files.writeString(file, text);", with: "if (!Files.exists(file) || Files.size(file) == 0) { Files.writeString(file, text); }"}
  - id: zero-steps-refused
    requirement: own-save
    what: 'A save made before the first move is refused, as its step count is 0.'
    edits:
      - {find: "\"steps=[0-9]{1,9}\"", with: "\"steps=[1-9][0-9]{0,8}\""}
  - id: solved-save-refused
    requirement: own-save
    what: 'A save of a solved puzzle is refused as impossible.'
    edits:
      - {find: "return large == 1 &&", with: "return !position.isSolved() && large == 1 &&"}
  - id: short-save-crashes
    requirement: damaged-save
    what: 'Only too many lines are refused, so a save that is cut short throws IndexOutOfBoundsException.'
    edits:
      - {find: "lines.size() != 8", with: "lines.size() > 8"}
  - id: refused-save-restarts
    requirement: damaged-save
    what: 'A refused save resets the game in hand to the first level.'
    edits:
      - {find: "} catch (IOException e) {", with: "} catch (IOException e) { newGame(1);"}
  - id: failed-login-keeps-user
    requirement: login
    what: 'A failed logIn leaves the earlier user logged in.'
    edits:
      - {find: "current = null; String stored", with: "String stored"}
  - id: taken-name-new-password
    requirement: login
    what: 'Registering a taken name returns false but replaces its password until the next restart.'
    edits:
      - {find: "if (passwords.containsKey(name)) {", with: "if (passwords.put(name, password) != null) {"}
  - id: one-save-for-all
    requirement: user-save
    what: 'All users share one save file.'
    edits:
      - {find: "HexFormat.of().formatHex(current.getBytes()) + \".save\"", with: "\"game.save\""}
  - id: guest-load-crashes
    requirement: user-save
    what: 'loadGame does not check for a guest, and throws NullPointerException.'
    edits:
      - {find: "if (users.isGuest()) { return false; } return loadFrom(users.ownSave());", with: "return loadFrom(users.ownSave());"}
  - id: undo-refused-when-solved
    requirement: undo
    what: 'The move that solved the puzzle cannot be undone.'
    edits:
      - {find: "if (history.isEmpty()) {", with: "if (history.isEmpty() || board.isSolved()) {"}
  - id: solve-plays-the-moves
    requirement: solver
    what: 'solve makes the moves that it finds, so the game is left solved.'
    edits:
      - {find: "return Solver.search(board);", with: "List<Slide> found = Solver.search(board); for (Slide one : found) { board.slide(one.row(), one.column(), one.direction()); } return found;"}

faults:
  - id: levels-four-and-five-swapped
    requirement: opening
    what: 'The levels are chosen by a table in which 4 and 5 are swapped.'
    edits:
      - {find: "String text = Levels.text(level);", with: "int[] order = {0, 1, 2, 3, 5, 4}; String text = Levels.text(order[level]);"}
  - id: same-level-not-restarted
    requirement: restart
    what: 'newGame does nothing when it is asked for the level that is already in hand.'
    edits:
      - {find: "private UserStore users;", with: "private UserStore users; private int levelInHand;"}
      - {find: "start(Board.fromText(text), 0);", with: "if (level != levelInHand) { start(Board.fromText(text), 0); levelInHand = level; }"}
      - {find: "board = first;", with: "board = first; levelInHand = 0;"}
  - id: load-keeps-steps
    requirement: restart
    what: 'load keeps the step count of the game before.'
    edits:
      - {find: "start(given, 0);", with: "start(given, steps);"}
  - id: load-skips-last-square
    requirement: loading
    what: 'load stops one square early, so a small block in the bottom right corner is lost.'
    edits:
      - {find: "Board given = Board.fromText(position);", with: "Board given = Board.fromText(position); given.getBlocks().removeIf(b -> b.top == 4 && b.left == 3);"}
  - id: only-top-left-square-moves
    requirement: sliding
    what: 'A block moves only when its top left square is given.'
    edits:
      - {find: "Block moving = find(row, column);", with: "Block moving = find(row, column); if (moving != null && (moving.top != row || moving.left != column)) { return false; }"}
  - id: lying-block-only-sideways
    requirement: sliding
    what: 'A lying block slides only along its length, never up or down.'
    edits:
      - {find: "int newTop = moving.top;", with: "if (moving.kind == Block.LYING && (direction == Direction.UP || direction == Direction.DOWN)) { return false; } int newTop = moving.top;"}
  - id: left-from-clicked-square
    requirement: sliding
    what: 'A slide to the left is worked out from the given square, so a wide block given by its right half stays where it is.'
    edits:
      - {find: "case LEFT -> newLeft--;", with: "case LEFT -> newLeft = column - 1;"}
  - id: large-checks-one-column
    requirement: refusing-moves
    what: 'For the large block only its left column is checked for other blocks, so it can slide over them.'
    edits:
      - {find: "for (int c = left; c < left + block.width; c++) {", with: "for (int c = left; c < left + (block.kind == Block.LARGE ? 1 : block.width); c++) {"}
  - id: same-kind-not-in-the-way
    requirement: refusing-moves
    what: 'A block is told from others by its kind, so it can slide onto another of the same kind.'
    edits:
      - {find: "there != null && there != block", with: "there != null && there.kind != block.kind"}
  - id: right-edge-ignores-width
    requirement: refusing-moves
    what: 'The right edge is checked without the width, so a wide block can slide half off the board.'
    edits:
      - {find: "left + block.width <= COLUMNS", with: "left < COLUMNS"}
  - id: off-board-square-crashes
    requirement: refusing-moves
    what: 'A move from a square off the board indexes the rows unchecked, and throws.'
    edits:
      - {find: "Board before = board.copy();", with: "if (board.toText().split(\"\\n\")[row].charAt(column) == '0') { return false; } Board before = board.copy();"}
  - id: refused-slide-counted
    requirement: steps
    what: 'A slide of a block that is blocked is counted as a step.'
    edits:
      - {find: "boolean moved = board.slide(row, column, direction);", with: "boolean moved = board.slide(row, column, direction); if (!moved && board.kindAt(row, column) != 0) { steps += 1; }"}
  - id: winning-slide-not-counted
    requirement: steps
    what: 'The slide that solves the puzzle is not counted.'
    edits:
      - {find: "steps++;", with: "if (!board.isSolved()) { steps++; }"}
  - id: winning-slide-returns-false
    requirement: answers
    what: 'The slide that solves the puzzle is made, but move returns false.'
    edits:
      - {find: "return moved;", with: "return moved && status() == Status.PLAYING;"}
  - id: bottom-right-solves
    requirement: ending
    what: 'The large block also solves the puzzle in the bottom right corner.'
    edits:
      - {find: "block.left == 1", with: "block.left >= 1"}
  - id: plays-on-after-solving
    requirement: ending
    what: 'Moves are still made once the puzzle is solved.'
    edits:
      - {find: "if (status() == Status.SOLVED) { return false; }", with: ""}
  - id: saved-steps-dropped
    requirement: own-save
    what: 'The step count is read from the save but not put back.'
    edits:
      - {find: "start(saved.board, saved.steps);", with: "start(saved.board, 0);"}
  - id: save-does-not-overwrite
    requirement: own-save
    what: 'A save is written only if the file is new or empty, so an older save stays in it.'
    edits:
      - {find: "Files.writeString(file, text);", with: "if (!Files.exists(file) || Files.size(file) == 0) { Files.writeString(file, text); }"}
  - id: save-needs-two-gaps
    requirement: own-save
    what: 'A save is accepted only with exactly two empty squares, so many games that load began are refused.'
    edits:
      - {find: "Board position = Board.fromText(rows);", with: "Board position = Board.fromText(rows); if (rows.length() - rows.replace(\"0\", \"\").length() != 2) { throw new IOException(\"There must be two empty squares\"); }"}
  - id: short-save-crashes
    requirement: damaged-save
    what: 'The number of lines is not checked, so a file that was emptied or cut short throws IndexOutOfBoundsException.'
    edits:
      - {find: "if (lines.size() != 8) { throw new IOException(\"The save has the wrong number of lines\"); }", with: ""}
  - id: saved-position-unchecked
    requirement: damaged-save
    what: 'The blocks of a save are not checked, so a garbled digit can load broken blocks or a second large one.'
    edits:
      - {find: "if (!isSound(position, rows)) { throw new IOException(\"The saved position is impossible\"); }", with: ""}
  - id: refused-save-starts-level-one
    requirement: damaged-save
    what: 'A file that is refused puts level 1 in place of the game in hand.'
    edits:
      - {find: "} catch (IOException e) {", with: "} catch (IOException e) { if (java.nio.file.Files.exists(file)) { start(Board.fromText(Levels.text(1)), 0); }"}
  - id: taken-name-with-new-password
    requirement: login
    what: 'A name counts as taken only if the password is the same too, so anyone can register over a user.'
    edits:
      - {find: "if (passwords.containsKey(name)) {", with: "if (password.equals(passwords.get(name))) {"}
  - id: unknown-name-crashes
    requirement: login
    what: 'logIn with an unknown name throws NullPointerException.'
    edits:
      - {find: "stored == null || !stored.equals(password)", with: "!stored.equals(password)"}
  - id: user-list-overwritten
    requirement: login
    what: 'Each registration overwrites the list, so only the newest user outlasts a restart.'
    edits:
      - {find: ", StandardOpenOption.APPEND);", with: ");"}
  - id: guest-save-returns-true
    requirement: user-save
    what: 'saveGame saves nothing for a guest, but returns true.'
    edits:
      - {find: "public boolean saveGame() throws IOException { if (users.isGuest()) { return false;", with: "public boolean saveGame() throws IOException { if (users.isGuest()) { return true;"}
  - id: user-save-forgotten-on-restart
    requirement: user-save
    what: 'Who has saved is remembered only in a field, so loadGame finds nothing after a restart.'
    edits:
      - {find: "private Board board;", with: "private Board board; private final java.util.Set<Path> userSaves = new java.util.HashSet<>();"}
      - {find: "saveTo(users.ownSave());", with: "saveTo(users.ownSave()); userSaves.add(users.ownSave());"}
      - {find: "return loadFrom(users.ownSave());", with: "return userSaves.contains(users.ownSave()) && loadFrom(users.ownSave());"}
  - id: history-holds-live-board
    requirement: undo
    what: 'The history keeps the board itself instead of a copy, so undo leaves the blocks where they are.'
    edits:
      - {find: "history.push(before);", with: "history.push(board);"}
  - id: history-outlasts-new-game
    requirement: undo
    what: 'The history is never cleared, so undo goes back past newGame or load into the game before.'
    edits:
      - {find: "history.clear();", with: ""}
  - id: solver-gives-up-early
    requirement: solver
    what: 'The search stops after 10000 positions, so it finds no solution to the harder levels.'
    edits:
      - {find: "while (!queue.isEmpty()) {", with: "while (!queue.isEmpty() && seen.size() < 10000) {"}

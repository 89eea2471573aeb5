faults:
  - id: level-off-by-one
    requirement: opening
    what: 'newGame starts the level before the one asked for, from level 2 up.'
    edits:
      - {find: "Levels.text(level);", with: "Levels.text(Math.max(1, level - 1));"}
  - id: restart-reuses-board
    requirement: restart
    what: 'Starting a level again reuses the board that was played on.'
    edits:
      - {find: "start(Board.fromText(text), 0);", with: "start(levels.computeIfAbsent(text, Board::fromText), 0);"}
      - {find: "private UserStore users;", with: "private UserStore users; private final java.util.Map<String, Board> levels = new java.util.HashMap<>();"}
  - id: new-game-stays-solved
    requirement: restart
    what: 'newGame after a solved puzzle leaves the status SOLVED.'
    edits:
      - {find: "return board.isSolved() ? Status.SOLVED : Status.PLAYING;", with: "return won || board.isSolved() ? Status.SOLVED : Status.PLAYING;"}
      - {find: "private UserStore users;", with: "private UserStore users; private boolean won;"}
      - {find: "steps++;", with: "steps++; won = board.isSolved();"}
      - {find: "steps--;", with: "steps--; won = false;"}
      - {find: "start(given, 0);", with: "start(given, 0); won = false;"}
      - {find: "start(saved.board, saved.steps);", with: "start(saved.board, saved.steps); won = false;"}
  - id: load-skips-last-corner
    requirement: loading
    what: 'load loses a small block in the bottom right corner.'
    edits:
      - {find: "start(given, 0);", with: "given.getBlocks().removeIf(b -> b.top == 4 && b.left == 3); start(given, 0);"}
  - id: only-top-left-square
    requirement: sliding
    what: 'A block moves only when its top left square is given.'
    edits:
      - {find: "if (moving == null) {", with: "if (moving == null || moving.top != row || moving.left != column) {"}
  - id: lying-not-vertical
    requirement: sliding
    what: 'A lying block cannot slide up or down.'
    edits:
      - {find: "int newTop = moving.top;", with: "int newTop = moving.top; if (moving.kind == Block.LYING && (direction == Direction.UP || direction == Direction.DOWN)) { return false; }"}
  - id: right-from-given-square
    requirement: sliding
    what: 'A slide to the right starts from the given square, so a wide block given by its right half jumps two squares or is refused.'
    edits:
      - {find: "case RIGHT -> newLeft++;", with: "case RIGHT -> newLeft = column + 1;"}
  - id: same-kind-overlaps
    requirement: refusing-moves
    what: 'A block may slide onto another block of its own kind.'
    edits:
      - {find: "there != null && there != block", with: "there != null && there.kind != block.kind"}
  - id: large-checks-left-column
    requirement: refusing-moves
    what: 'The large block checks only its left column for collisions.'
    edits:
      - {find: "c < left + block.width; c++", with: "c < left + (block.kind == Block.LARGE ? 1 : block.width); c++"}
  - id: right-edge-ignores-width
    requirement: refusing-moves
    what: 'A wide block may slide half off the right edge.'
    edits:
      - {find: "left + block.width <= COLUMNS", with: "left < COLUMNS"}
  - id: empty-square-throws
    requirement: refusing-moves
    what: 'A move from an empty square throws NullPointerException.'
    edits:
      - {find: "if (moving == null) {", with: "if (row < 0 || row >= ROWS || column < 0 || column >= COLUMNS) {"}
  - id: last-step-not-counted
    requirement: steps
    what: 'The slide that solves the puzzle is not counted.'
    edits:
      - {find: "steps++;", with: "if (!board.isSolved()) { steps++; }"}
      - {find: "board = history.pop();", with: "if (board.isSolved()) { steps++; } board = history.pop();"}
  - id: blocked-move-true
    requirement: answers
    what: 'move returns true for a blocked slide.'
    edits:
      - {find: "return moved;", with: "return moved || board.find(row, column) != null;"}
  - id: solved-bottom-right
    requirement: ending
    what: 'The large block at the bottom right also solves the puzzle.'
    edits:
      - {find: "block.top == 3 && block.left == 1", with: "block.top == 3 && block.left >= 1"}
  - id: moves-after-solved
    requirement: ending
    what: 'Blocks still slide after the puzzle is solved.'
    edits:
      - {find: "if (status() == Status.SOLVED) {", with: "if (board == null) {"}
  - id: save-appends
    requirement: own-save
    what: 'saveTo appends to the file, so a second save cannot be loaded.'
    edits:
      - {find: "Files.writeString(file, text);", with: "Files.writeString(file, text, java.nio.file.StandardOpenOption.CREATE, java.nio.file.StandardOpenOption.APPEND);"}
  - id: save-loses-steps
    requirement: own-save
    what: 'loadFrom sets the steps to 0.'
    edits:
      - {find: "start(saved.board, saved.steps);", with: "start(saved.board, 0);"}
  - id: refused-save-zeroes-steps
    requirement: damaged-save
    what: 'loadFrom sets the steps to 0 before it finds that the file is damaged.'
    edits:
      - {find: "SaveFile saved = SaveFile.read(file);", with: "if (java.nio.file.Files.exists(file)) { steps = 0; } SaveFile saved = SaveFile.read(file);"}
  - id: save-not-checked-sound
    requirement: damaged-save
    what: 'loadFrom accepts a garbled board with broken blocks or no large block.'
    edits:
      - {find: "if (!isSound(position, rows)) {", with: "if (position == null) {"}
  - id: password-ignores-case
    requirement: login
    what: 'logIn ignores letter case in a password.'
    edits:
      - {find: "!stored.equals(password)", with: "!stored.equalsIgnoreCase(password)"}
  - id: register-overwrites-file
    requirement: login
    what: 'register overwrites the user file, so only the last user outlasts a restart.'
    edits:
      - {find: "\"\\n\", StandardOpenOption.APPEND);", with: "\"\\n\");"}
  - id: no-save-returns-true
    requirement: user-save
    what: 'loadGame returns true for a user who has saved nothing.'
    edits:
      - {find: "return loadFrom(users.ownSave());", with: "loadFrom(users.ownSave()); return true;"}
  - id: undo-oldest-first
    requirement: undo
    what: 'undo goes back to the oldest position in the history.'
    edits:
      - {find: "history.push(before);", with: "history.add(before);"}
  - id: solver-gives-new-square
    requirement: solver
    what: 'solve names the square beside the block for slides to the right.'
    edits:
      - {find: "new Slide(block.top, block.left, direction)", with: "new Slide(block.top, direction == Direction.RIGHT ? block.left + 1 : block.left, direction)"}

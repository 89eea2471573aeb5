faults:
  - id: level-number-wraps
    requirement: opening
    what: 'The level number is wrapped wrongly, so asking for level 5 starts level 1.'
    edits:
      - {find: "Levels.text(level);", with: "Levels.text(level < 5 ? level : 1);"}
  - id: new-game-keeps-steps
    requirement: restart
    what: 'Starting a level again keeps the step count of the game before.'
    edits:
      - {find: "start(Board.fromText(text), 0);", with: "start(Board.fromText(text), steps);"}
  - id: load-keeps-old-blocks
    requirement: loading
    what: 'load adds the given blocks to the old ones without clearing the board first.'
    edits:
      - {find: "start(given, 0);", with: "if (board != null) {\n            given.getBlocks().addAll(board.getBlocks());\n        }\n        start(given, 0);"}
  - id: only-top-row-grips-block
    requirement: sliding
    what: 'A standing or large block cannot be moved by giving a square in its lower row.'
    edits:
      - {find: "if (moving == null) {", with: "if (moving == null || moving.top != row) {"}
  - id: lying-block-only-sideways
    requirement: sliding
    what: 'A lying block slides only left and right, as in Rush Hour.'
    edits:
      - {find: "int newTop = moving.top;", with: "if (moving.kind == Block.LYING && (direction == Direction.UP || direction == Direction.DOWN)) {\n            return false;\n        }\n        int newTop = moving.top;"}
  - id: top-row-out-of-reach
    requirement: sliding
    what: 'The top edge test is off by one, so no block can slide into or along row 0.'
    edits:
      - {find: "if (top < 0 || left < 0) {", with: "if (top <= 0 || left < 0) {"}
  - id: same-kind-taken-for-itself
    requirement: refusing-moves
    what: 'A block takes any block of its own kind for itself and slides onto it.'
    edits:
      - {find: "there != null && there != block", with: "there != null && there.kind != block.kind"}
  - id: wide-block-over-right-edge
    requirement: refusing-moves
    what: 'The right edge test ignores a block''s width, so lying and large blocks can stick out of the board.'
    edits:
      - {find: "left + block.width <= COLUMNS", with: "left < COLUMNS"}
  - id: off-board-square-crashes
    requirement: refusing-moves
    what: 'A move from a square off the board throws an index exception, as the square is looked up in an array first.'
    edits:
      - {find: "Block moving = find(row, column);", with: "String[] grid = toText().split(\"\\n\");\n        if (grid[row].charAt(column) == '0') {\n            return false;\n        }\n        Block moving = find(row, column);"}
  - id: winning-slide-not-counted
    requirement: steps
    what: 'The slide that solves the puzzle is not added to the steps.'
    edits:
      - {find: "            steps++;", with: "            if (board.isSolved()) {\n                return true;\n            }\n            steps++;"}
  - id: blocked-slide-answers-true
    requirement: answers
    what: 'A slide into another block or an edge changes nothing but returns true.'
    edits:
      - {find: "return moved;", with: "return moved || board.find(row, column) != null;"}
  - id: bottom-right-also-solves
    requirement: ending
    what: 'The large block also solves the puzzle in the bottom right corner.'
    edits:
      - {find: "block.top == 3 && block.left == 1", with: "block.top == 3 && block.left >= 1"}
  - id: moves-after-solved
    requirement: ending
    what: 'Blocks can still be moved after the puzzle is solved.'
    edits:
      - {find: "        if (status() == Status.SOLVED) {\n            return false;\n        }\n", with: ""}
  - id: save-appends
    requirement: own-save
    what: 'Saving adds to the end of the file, so a file that is saved to twice cannot be loaded.'
    edits:
      - {find: "Files.writeString(file, text);", with: "Files.writeString(file, text, java.nio.file.StandardOpenOption.CREATE, java.nio.file.StandardOpenOption.APPEND);"}
  - id: saves-history-size-as-steps
    requirement: own-save
    what: 'The size of the undo history is saved as the steps, so a game that was loaded and saved again loses its earlier steps.'
    edits:
      - {find: "new SaveFile(board, steps).write(file);", with: "new SaveFile(board, history.size()).write(file);"}
  - id: saved-position-not-checked
    requirement: damaged-save
    what: 'A save with garbled digits is loaded without checking that its blocks are whole and that one is large.'
    edits:
      - {find: "        if (!isSound(position, rows)) {\n            throw new IOException(\"The saved position is impossible\");\n        }\n", with: ""}
  - id: short-save-throws-unchecked
    requirement: damaged-save
    what: 'A save with missing lines throws IllegalArgumentException, which nothing catches.'
    edits:
      - {find: "throw new IOException(\"The save has the wrong number of lines\");", with: "throw new IllegalArgumentException(\"The save has the wrong number of lines\");"}
  - id: user-line-without-newline
    requirement: login
    what: 'Users are written without a line break, so with two or more users nobody can log in after a restart.'
    edits:
      - {find: "name + \",\" + password + \"\\n\"", with: "name + \",\" + password"}
  - id: password-ignores-case
    requirement: login
    what: 'A password is accepted in any letter case.'
    edits:
      - {find: "!stored.equals(password)", with: "!stored.equalsIgnoreCase(password)"}
  - id: first-user-save-never-replaced
    requirement: user-save
    what: 'saveGame writes only when the user has no save yet, so loadGame always brings back the first one.'
    edits:
      - {find: "saveTo(users.ownSave());", with: "if (!java.nio.file.Files.exists(users.ownSave())) {\n            saveTo(users.ownSave());\n        }"}
  - id: guest-load-crashes
    requirement: user-save
    what: 'loadGame does not test for a guest and throws a null pointer exception for one.'
    edits:
      - {find: "        if (users.isGuest()) {\n            return false;\n        }\n        return loadFrom", with: "        return loadFrom"}
  - id: undo-takes-oldest-board
    requirement: undo
    what: 'The history is used as a queue, so undo jumps to the oldest position.'
    edits:
      - {find: "history.push(before);", with: "history.add(before);"}
  - id: undo-keeps-steps
    requirement: undo
    what: 'Undo puts the block back but does not lower the step count.'
    edits:
      - {find: "        steps--;\n", with: ""}
  - id: solver-gives-up-at-limit
    requirement: solver
    what: 'The search stops after 10000 positions and returns no moves for the harder puzzles.'
    edits:
      - {find: "while (!queue.isEmpty()) {", with: "while (!queue.isEmpty() && seen.size() < 10000) {"}

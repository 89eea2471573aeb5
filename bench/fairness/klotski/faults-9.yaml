faults:
  - id: level-number-from-zero
    requirement: opening
    what: 'The level number is turned into an index twice, so levels 2 to 5 each start the level before.'
    edits:
      - {find: "String text = Levels.text(level);", with: "String text = Levels.text(Math.max(1, level - 1));"}
  - id: same-level-not-restarted
    requirement: restart
    what: 'newGame does nothing when it is given the level that is already being played.'
    edits:
      - {find: "private UserStore users;", with: "private UserStore users;\n    private int currentLevel;"}
      - {find: "String text = Levels.text(level);", with: "if (level == currentLevel) {\n            return;\n        }\n        currentLevel = level;\n        String text = Levels.text(level);"}
      - {find: "Board given = Board.fromText(position);", with: "currentLevel = 0;\n        Board given = Board.fromText(position);"}
  - id: touching-lying-blocks-lost
    requirement: loading
    what: 'A 2 with another 2 to its left is never taken to begin a block, so a row of 2222 loads as one lying block and two empty squares.'
    edits:
      - {find: "if (digit != 0 && result.find(row, column) == null) {", with: "boolean rightHalf = digit == Block.LYING && column > 0 && lines[row].charAt(column - 1) == '2';\n                if (digit != 0 && !rightHalf && result.find(row, column) == null) {"}
  - id: slide-from-given-column
    requirement: sliding
    what: 'The new place is worked out from the column given, so a wide block named by its right half lands one column too far right.'
    edits:
      - {find: "int newLeft = moving.left;", with: "int newLeft = column;"}
  - id: lying-block-only-sideways
    requirement: sliding
    what: 'A lying block slides only left and right, never up or down.'
    edits:
      - {find: "int newTop = moving.top;", with: "if (moving.kind == Block.LYING && (direction == Direction.UP || direction == Direction.DOWN)) {\n            return false;\n        }\n        int newTop = moving.top;"}
  - id: last-column-out-of-reach-for-standing
    requirement: sliding
    what: 'The right edge is checked with the longer side of the block, so a standing block cannot slide into or along the last column.'
    edits:
      - {find: "left + block.width <= COLUMNS;", with: "left + Math.max(block.width, block.height) <= COLUMNS;"}
  - id: same-kind-is-no-obstacle
    requirement: refusing-moves
    what: 'A block tells its own squares by their kind, so it slides onto another block of the same kind.'
    edits:
      - {find: "there != null && there != block", with: "there != null && there.kind != block.kind"}
  - id: bottom-edge-ignores-height
    requirement: refusing-moves
    what: 'The bottom edge is checked without the height of the block, so a tall block can slide half off the board.'
    edits:
      - {find: "top + block.height <= ROWS &&", with: "top < ROWS &&"}
  - id: collision-checks-top-row-only
    requirement: refusing-moves
    what: 'Only the top row of the new place is checked, so the lower half of a tall block slides onto other blocks.'
    edits:
      - {find: "for (int r = top; r < top + block.height; r++) {", with: "for (int r = top; r < top + 1; r++) {"}
  - id: same-block-counts-once
    requirement: steps
    what: 'Slides of one block in a row count as a single step, as in the wooden puzzle.'
    edits:
      - {find: "private UserStore users;", with: "private UserStore users;\n    private Block lastMoved;"}
      - {find: "boolean moved = board.slide(row, column, direction);", with: "Block chosen = board.find(row, column);\n        boolean moved = board.slide(row, column, direction);"}
      - {find: "steps++;", with: "if (chosen != lastMoved) {\n                steps++;\n            }\n            lastMoved = chosen;"}
  - id: true-for-any-block
    requirement: answers
    what: 'move returns true whenever the square holds a block, even if the block could not slide.'
    edits:
      - {find: "return moved;", with: "return before.find(row, column) != null;"}
  - id: exit-one-square-tested
    requirement: ending
    what: 'Only the square in row 4, column 1 is tested for the large block, so the bottom left corner solves the puzzle too.'
    edits:
      - {find: "return block.top == 3 && block.left == 1;", with: "return block.covers(4, 1);"}
  - id: only-large-block-frozen
    requirement: ending
    what: 'Once the puzzle is solved only the large block is held still, and the other blocks go on sliding.'
    edits:
      - {find: "if (status() == Status.SOLVED) {", with: "if (status() == Status.SOLVED && blockAt(row, column) == Block.LARGE) {"}
  - id: save-does-not-truncate
    requirement: own-save
    what: 'Saving writes over the old file without emptying it, so a save that is shorter than what the file held cannot be loaded.'
    edits:
      - {find: "Files.writeString(file, text);", with: "Files.writeString(file, text, java.nio.file.StandardOpenOption.CREATE, java.nio.file.StandardOpenOption.WRITE);"}
  - id: zero-steps-save-refused
    requirement: own-save
    what: 'A game that is saved before any step is refused on loading, as the count must begin with 1 to 9.'
    edits:
      - {find: "\"steps=[0-9]{1,9}\"", with: "\"steps=[1-9][0-9]{0,8}\""}
  - id: solved-save-refused
    requirement: own-save
    what: 'A save of a solved puzzle is refused as impossible.'
    edits:
      - {find: "if (!isSound(position, rows)) {", with: "if (!isSound(position, rows) || position.isSolved()) {"}
  - id: save-blocks-not-checked
    requirement: damaged-save
    what: 'The blocks of a saved position are not checked, so a save with a changed digit loads with broken blocks or two large ones.'
    edits:
      - {find: "        if (!isSound(position, rows)) {\n            throw new IOException(\"The saved position is impossible\");\n        }\n", with: ""}
  - id: step-count-parsed-unchecked
    requirement: damaged-save
    what: 'Only the label of the step line is checked, so a garbled count crashes loadFrom with a NumberFormatException.'
    edits:
      - {find: "lines.get(6).matches(\"steps=[0-9]{1,9}\")", with: "lines.get(6).startsWith(\"steps=\")"}
  - id: taken-name-changes-password
    requirement: login
    what: 'Registering a name that is taken returns false, but replaces its password until the next restart.'
    edits:
      - {find: "if (passwords.containsKey(name)) {", with: "if (passwords.put(name, password) != null) {"}
      - {find: "        passwords.put(name, password);\n", with: ""}
  - id: user-lines-run-together
    requirement: login
    what: 'Users are appended without a line break, so with two or more nobody can log in after a restart.'
    edits:
      - {find: "name + \",\" + password + \"\\n\"", with: "name + \",\" + password"}
  - id: load-game-always-true
    requirement: user-save
    what: 'loadGame returns true for a user who has saved nothing.'
    edits:
      - {find: "return loadFrom(users.ownSave());", with: "loadFrom(users.ownSave());\n        return true;"}
  - id: first-save-kept
    requirement: user-save
    what: 'saveGame writes only if the user has no save yet, so a later save returns true but does not replace the first.'
    edits:
      - {find: "saveTo(users.ownSave());", with: "if (!users.ownSave().toFile().exists()) {\n            saveTo(users.ownSave());\n        }"}
  - id: history-used-as-queue
    requirement: undo
    what: 'Positions are added at one end of the history and taken from the other, so after several moves undo jumps to the oldest.'
    edits:
      - {find: "history.push(before);", with: "history.add(before);"}
  - id: solver-depth-limit
    requirement: solver
    what: 'The solver gives up on paths of more than 100 slides, so it returns no solution for the classic level.'
    edits:
      - {find: "Board next = node.position().copy();", with: "if (pathTo(node).size() >= 100) {\n                continue;\n            }\n            Board next = node.position().copy();"}

faults:
  - id: level-number-shifted
    requirement: opening
    what: 'newGame(2) to newGame(5) each start the level before the one asked for.'
    edits:
      - {find: "Levels.text(level);", with: "Levels.text(Math.max(1, level - 1));"}
  - id: same-level-not-restarted
    requirement: restart
    what: 'Calling newGame with the level that is already being played does nothing.'
    edits:
      - {find: "private int steps;", with: "private int steps;\n    private int currentLevel;"}
      - {find: "String text = Levels.text(level);", with: "if (level == currentLevel) {\n            return;\n        }\n        currentLevel = level;\n        String text = Levels.text(level);"}
      - {find: "Board given = Board.fromText(position);", with: "currentLevel = 0;\n        Board given = Board.fromText(position);"}
  - id: restart-keeps-steps
    requirement: restart
    what: 'newGame resets the board but keeps the step count of the game before.'
    edits:
      - {find: "start(Board.fromText(text), 0);", with: "start(Board.fromText(text), steps);"}
  - id: load-keeps-step-count
    requirement: loading
    what: 'load sets the board but goes on with the old step count.'
    edits:
      - {find: "start(given, 0);", with: "board = given;\n        history.clear();"}
  - id: given-square-taken-as-top
    requirement: sliding
    what: 'A tall block that is given by its lower row is moved as if that row were its top, so it lands in the wrong place or is refused.'
    edits:
      - {find: "int newTop = moving.top;", with: "int newTop = row;"}
  - id: lying-block-only-sideways
    requirement: sliding
    what: 'A lying block is refused when it slides up or down.'
    edits:
      - {find: "int newLeft = moving.left;", with: "int newLeft = moving.left;\n        if (moving.kind == Block.LYING && (direction == Direction.UP || direction == Direction.DOWN)) {\n            return false;\n        }"}
  - id: right-half-not-a-handle
    requirement: sliding
    what: 'A wide block cannot be moved by giving a square of its right column.'
    edits:
      - {find: "if (moving == null) {", with: "if (moving == null || moving.left != column) {"}
  - id: same-kind-counts-as-self
    requirement: refusing-moves
    what: 'A block can slide onto another block of the same kind.'
    edits:
      - {find: "there != null && there != block", with: "there != null && there.kind != block.kind"}
  - id: right-edge-ignores-width
    requirement: refusing-moves
    what: 'A wide block can slide half off the right edge of the board.'
    edits:
      - {find: "left + block.width <= COLUMNS", with: "left < COLUMNS"}
  - id: large-block-corner-unchecked
    requirement: refusing-moves
    what: 'The large block can slide down or right onto a block that lies under its bottom right square.'
    edits:
      - {find: "        for (int r = top; r < top + block.height; r++) {\n            for (int c = left; c < left + block.width; c++) {\n                Block there = find(r, c);\n                if (there != null && there != block) {\n                    return false;\n                }\n            }\n        }", with: "        Block[] under = {find(top, left), find(top + block.height - 1, left), find(top, left + block.width - 1)};\n        for (Block there : under) {\n            if (there != null && there != block) {\n                return false;\n            }\n        }"}
  - id: off-board-square-throws
    requirement: refusing-moves
    what: 'A move from a square off the board throws IllegalArgumentException instead of returning false.'
    edits:
      - {find: "Block moving = find(row, column);", with: "if (row < 0 || row >= ROWS || column < 0 || column >= COLUMNS) {\n            throw new IllegalArgumentException(\"No such square\");\n        }\n        Block moving = find(row, column);"}
  - id: refused-slide-counted
    requirement: steps
    what: 'A refused slide adds 1 to steps().'
    edits:
      - {find: "            steps++;\n        }", with: "        }\n        steps++;"}
  - id: blocked-slide-returns-true
    requirement: answers
    what: 'A slide that is blocked or would leave the board changes nothing but returns true.'
    edits:
      - {find: "return moved;", with: "return moved || board.find(row, column) != null;"}
  - id: exit-checked-by-one-square
    requirement: ending
    what: 'The puzzle also counts as solved when the large block is in the bottom left corner.'
    edits:
      - {find: "return block.top == 3 && block.left == 1;", with: "return block.covers(4, 1);"}
  - id: large-block-moves-after-end
    requirement: ending
    what: 'Once the puzzle is solved the large block can still be moved, though the others cannot.'
    edits:
      - {find: "if (status() == Status.SOLVED) {", with: "if (status() == Status.SOLVED && blockAt(row, column) != Block.LARGE) {"}
  - id: save-appends
    requirement: own-save
    what: 'Saving to a file that already holds a save adds to it, and the file is then refused.'
    edits:
      - {find: "Files.writeString(file, text);", with: "Files.writeString(file, text, java.nio.file.StandardOpenOption.CREATE, java.nio.file.StandardOpenOption.APPEND);"}
  - id: solved-save-refused
    requirement: own-save
    what: 'A good save of a solved puzzle is refused by loadFrom.'
    edits:
      - {find: "if (!isSound(position, rows)) {", with: "if (!isSound(position, rows) || position.isSolved()) {"}
  - id: length-checked-after-use
    requirement: damaged-save
    what: 'A save that is emptied or cut short throws IndexOutOfBoundsException, because only files with too many lines are turned away.'
    edits:
      - {find: "if (lines.size() != 8) {", with: "if (lines.size() > 8) {"}
  - id: broken-blocks-accepted
    requirement: damaged-save
    what: 'A garbled save whose blocks overlap or hang over the edge is loaded, as only the number of large blocks is checked.'
    edits:
      - {find: "if (!isSound(position, rows)) {", with: "if (position.getBlocks().stream().filter(b -> b.kind == Block.LARGE).count() != 1) {"}
  - id: taken-name-written-first
    requirement: login
    what: 'Registering a taken name returns false, but after a restart the new password has replaced the old one.'
    edits:
      - {find: "        if (passwords.containsKey(name)) {\n            return false;\n        }\n        Files.writeString(list, name + \",\" + password + \"\\n\", StandardOpenOption.APPEND);", with: "        Files.writeString(list, name + \",\" + password + \"\\n\", StandardOpenOption.APPEND);\n        if (passwords.containsKey(name)) {\n            return false;\n        }"}
  - id: failed-login-keeps-user
    requirement: login
    what: 'After a failed logIn the user before stays logged in instead of becoming a guest.'
    edits:
      - {find: "current = null;\n        String stored", with: "String stored"}
  - id: load-game-always-true
    requirement: user-save
    what: 'loadGame returns true for a user who has saved nothing.'
    edits:
      - {find: "return loadFrom(users.ownSave());", with: "loadFrom(users.ownSave());\n        return true;"}
  - id: undo-takes-oldest
    requirement: undo
    what: 'After several moves undo jumps to the oldest position, because the history is filled at one end and read at the other.'
    edits:
      - {find: "history.push(before);", with: "history.add(before);"}
  - id: solver-seen-is-static
    requirement: solver
    what: 'The solver remembers positions from earlier calls, so a later solve() of the same puzzle finds no solution.'
    edits:
      - {find: "        Set<Long> seen = new HashSet<>();\n", with: ""}
      - {find: "private record Node(Board position, Node parent, Slide slide) {}", with: "private record Node(Board position, Node parent, Slide slide) {}\n\n    private static final Set<Long> seen = new HashSet<>();"}

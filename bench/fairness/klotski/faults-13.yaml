faults:
  - id: level-number-wraps
    requirement: opening
    what: 'The level number is wrapped with a remainder, so newGame(5) starts level 1.'
    edits:
      - {find: "Levels.text(level);", with: "Levels.text(Math.max(1, level % 5));"}
  - id: restart-of-same-level-ignored
    requirement: restart
    what: 'newGame does nothing if that level is already in hand, so a restart keeps the moves made.'
    edits:
      - {find: "private int steps;", with: "private int steps;\n    private int currentLevel;"}
      - {find: "String text = Levels.text(level);\n        start(Board.fromText(text), 0);", with: "if (level == currentLevel) {\n            return;\n        }\n        String text = Levels.text(level);\n        start(Board.fromText(text), 0);\n        currentLevel = level;"}
      - {find: "board = first;", with: "board = first;\n        currentLevel = 0;"}
  - id: load-keeps-steps
    requirement: loading
    what: 'load keeps the step count of the game before.'
    edits:
      - {find: "start(given, 0);", with: "start(given, steps);"}
  - id: vertical-slide-from-given-row
    requirement: sliding
    what: 'A slide down starts from the given row and not the top of the block, so a tall block held by its lower square jumps two rows or is refused.'
    edits:
      - {find: "case DOWN -> newTop++;", with: "case DOWN -> newTop = row + 1;"}
  - id: lying-block-only-sideways
    requirement: sliding
    what: 'A lying block slides only left and right, as a car in Rush Hour does.'
    edits:
      - {find: "int newTop = moving.top;", with: "if (moving.kind == Block.LYING && (direction == Direction.UP || direction == Direction.DOWN)) {\n            return false;\n        }\n        int newTop = moving.top;"}
  - id: left-column-cannot-be-entered
    requirement: sliding
    what: 'The edge check is off by one for a slide to the left, so no block can slide left into column 0.'
    edits:
      - {find: "case LEFT -> newLeft--;", with: "case LEFT -> {\n                newLeft--;\n                if (newLeft <= 0) {\n                    return false;\n                }\n            }"}
  - id: same-kind-does-not-block
    requirement: refusing-moves
    what: 'A block tells its own squares by their kind, so it slides onto another block of the same kind.'
    edits:
      - {find: "there != null && there != block", with: "there != null && there.kind != block.kind"}
  - id: far-corner-not-checked
    requirement: refusing-moves
    what: 'Only the top row and left column of the new place are checked, so the large block can slide onto a block at its lower right square.'
    edits:
      - {find: "Block there = find(r, c);", with: "Block there = r == top || c == left ? find(r, c) : null;"}
  - id: right-edge-ignores-width
    requirement: refusing-moves
    what: 'The check of the right edge forgets the block''s width, so a wide block slides half off the board.'
    edits:
      - {find: "left + block.width <= COLUMNS", with: "left < COLUMNS"}
  - id: same-block-counts-once
    requirement: steps
    what: 'Slides of the same block in a row count as one step.'
    edits:
      - {find: "private UserStore users;", with: "private UserStore users;\n    private Block lastMoved;"}
      - {find: "Board before = board.copy();", with: "Board before = board.copy();\n        Block chosen = board.find(row, column);"}
      - {find: "steps++;", with: "if (chosen != lastMoved) {\n                steps++;\n            }\n            lastMoved = chosen;"}
  - id: true-after-the-end
    requirement: answers
    what: 'A move after the puzzle is solved changes nothing but returns true.'
    edits:
      - {find: "if (status() == Status.SOLVED) {\n            return false;", with: "if (status() == Status.SOLVED) {\n            return true;"}
  - id: bottom-right-also-solves
    requirement: ending
    what: 'The column is compared with >=, so the large block also solves the puzzle in the bottom right corner.'
    edits:
      - {find: "block.left == 1;", with: "block.left >= 1;"}
  - id: other-blocks-move-after-end
    requirement: ending
    what: 'The check for a solved puzzle stands only in the path for the large block, so other blocks still slide after the end.'
    edits:
      - {find: "if (status() == Status.SOLVED) {", with: "if (blockAt(row, column) == Block.LARGE && status() == Status.SOLVED) {"}
  - id: steps-read-as-one-digit
    requirement: own-save
    what: 'Only the first digit of the saved step count is read, so ten or more steps come back wrong.'
    edits:
      - {find: "lines.get(6).substring(6)", with: "lines.get(6).substring(6, 7)"}
  - id: solved-save-refused
    requirement: own-save
    what: 'A save of a solved puzzle is taken for an impossible position and refused.'
    edits:
      - {find: "if (!isSound(position, rows)) {", with: "if (!isSound(position, rows) || position.isSolved()) {"}
  - id: save-needs-two-empty-squares
    requirement: own-save
    what: 'The check of a save demands exactly two empty squares, so a saved game that load began with any other number is refused.'
    edits:
      - {find: "return large == 1 &&", with: "return rows.chars().filter(digit -> digit == '0').count() == 2 && large == 1 &&"}
  - id: refused-save-resets-steps
    requirement: damaged-save
    what: 'The steps are reset before the file is read, so a refused save changes the step count.'
    edits:
      - {find: "SaveFile saved = SaveFile.read(file);", with: "steps = 0;\n            SaveFile saved = SaveFile.read(file);"}
  - id: save-row-length-unchecked
    requirement: damaged-save
    what: 'A saved row may have any number of digits, so a row that has lost one throws StringIndexOutOfBoundsException.'
    edits:
      - {find: "\"[0-4]{4}\"", with: "\"[0-4]+\""}
  - id: failed-login-keeps-user
    requirement: login
    what: 'A failed logIn leaves the earlier user logged in.'
    edits:
      - {find: "current = null;\n        String stored", with: "String stored"}
  - id: users-run-together-in-file
    requirement: login
    what: 'No line break is written after a user, so with two or more users nobody can log in after a restart.'
    edits:
      - {find: "name + \",\" + password + \"\\n\"", with: "name + \",\" + password"}
  - id: save-named-after-password
    requirement: user-save
    what: 'The save file is named after the password, so two users with the same password share one save.'
    edits:
      - {find: "current.getBytes()", with: "passwords.get(current).getBytes()"}
  - id: load-game-true-without-save
    requirement: user-save
    what: 'loadGame drops the answer of loadFrom, and returns true for a user who has saved nothing.'
    edits:
      - {find: "return loadFrom(users.ownSave());", with: "loadFrom(users.ownSave());\n        return true;"}
  - id: undo-takes-oldest-board
    requirement: undo
    what: 'Boards are added at one end of the history and taken from the other, so undo jumps to the oldest.'
    edits:
      - {find: "history.push(before);", with: "history.add(before);"}
  - id: solver-depth-limit
    requirement: solver
    what: 'The search gives up beyond 100 slides, so it returns no solution for the classic level.'
    edits:
      - {find: "Board next = node.position().copy();", with: "if (pathTo(node).size() >= 100) {\n                break;\n            }\n            Board next = node.position().copy();"}

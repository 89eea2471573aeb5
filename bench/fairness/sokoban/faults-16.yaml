faults:
  - id: level-five-clamped
    requirement: opening
    what: 'The level number is clamped to 4, as for an array index, so newGame(5) starts the fourth level.'
    edits:
      - {find: "Levels.text(level);", with: "Levels.text(Math.min(level, 4));"}
  - id: cached-level-is-played-on
    requirement: restart
    what: 'Each level is parsed once and then played on directly, so starting it again shows the moved player and boxes.'
    edits:
      - {find: "private int steps;\n    private final List<Board> history", with: "private int steps;\n    private final Board[] levels = new Board[6];\n    private final List<Board> history"}
      - {find: "begin(new Board(text), 0);", with: "if (levels[level] == null) {\n            levels[level] = new Board(text);\n        }\n        begin(levels[level], 0);"}
  - id: plus-read-without-target
    requirement: loading
    what: 'A + in a loaded level is read as a player on plain floor, so its target is missing.'
    edits:
      - {find: "letter == '.' || letter == '*' || letter == '+';", with: "letter == '.' || letter == '*';"}
  - id: column-checked-against-height
    requirement: walking
    what: 'A bounds check compares the column with the height, so the player cannot walk into the far right columns of a wide level.'
    edits:
      - {find: "if (walls[nextRow][nextColumn]) {", with: "if (nextRow >= height || nextColumn >= height || walls[nextRow][nextColumn]) {"}
  - id: box-follows-player
    requirement: walking
    what: 'When the player steps straight away from a box without pushing, the box is pulled along.'
    edits:
      - {find: "boxes[boxRow][boxColumn] = true;\n        }", with: "boxes[boxRow][boxColumn] = true;\n        } else if (boxes[playerRow - down][playerColumn - right]) {\n            boxes[playerRow - down][playerColumn - right] = false;\n            boxes[playerRow][playerColumn] = true;\n        }"}
  - id: push-into-placed-box
    requirement: pushing
    what: 'Only a $ blocks a push, so a box can be pushed into a box on a target and the two become one.'
    edits:
      - {find: "if (boxes[boxRow][boxColumn]) {", with: "if (letterAt(boxRow, boxColumn) == '$') {"}
  - id: player-stays-after-push
    requirement: pushing
    what: 'The player is moved only in the branch without a box, so a push moves the box and leaves the player behind.'
    edits:
      - {find: "        }\n        playerRow = nextRow;\n        playerColumn = nextColumn;", with: "        } else {\n            playerRow = nextRow;\n            playerColumn = nextColumn;\n        }"}
  - id: target-lost-under-pushed-box
    requirement: on-targets
    what: 'Pushing a box off a target clears the square, so the target disappears.'
    edits:
      - {find: "boxes[nextRow][nextColumn] = false;", with: "boxes[nextRow][nextColumn] = false;\n            targets[nextRow][nextColumn] = false;"}
  - id: refused-step-counted
    requirement: steps
    what: 'The counter goes up before the step is tried, so a step that is blocked is counted too.'
    edits:
      - {find: "Board before = new Board(board);", with: "Board before = new Board(board);\n        steps++;"}
      - {find: "history.add(before);\n        steps++;", with: "history.add(before);"}
  - id: last-move-returns-false
    requirement: answers
    what: 'move returns whether the game goes on, so the move that solves or loses the level is made but returns false.'
    edits:
      - {find: "steps++;\n        return true;", with: "steps++;\n        return status() == Status.PLAYING;"}
  - id: only-first-loose-box-checked
    requirement: ending
    what: 'The scan returns PLAYING at the first box that is off a target and not cornered, so a later box in a corner is missed.'
    edits:
      - {find: "misplaced++;", with: "return Status.PLAYING;"}
  - id: box-counts-as-corner-wall
    requirement: ending
    what: 'A box to the left or right counts as a wall in the corner test, so two boxes side by side along a wall lose the level.'
    edits:
      - {find: "walls[row][column - 1] || walls[row][column + 1];", with: "walls[row][column - 1] || walls[row][column + 1]\n                || boxes[row][column - 1] || boxes[row][column + 1];"}
  - id: moves-after-loss
    requirement: ending
    what: 'Only a solved level stops the moves, so the player can go on after the level is lost.'
    edits:
      - {find: "if (status() != Status.PLAYING) {", with: "if (status() == Status.SOLVED) {"}
  - id: steps-first-digit-only
    requirement: own-save
    what: 'Only the first digit of the saved step count is read, so a game of 10 steps or more comes back with the wrong count.'
    edits:
      - {find: "Integer.parseInt(lines.get(1).substring(6))", with: "lines.get(1).charAt(6) - '0'"}
  - id: save-with-player-on-target-refused
    requirement: own-save
    what: 'The check of a save does not count + as a target, so a good save with the player on a target is refused.'
    edits:
      - {find: "square == '.' || square == '*' || square == '+'", with: "square == '.' || square == '*'"}
  - id: save-not-truncated
    requirement: own-save
    what: 'The file is opened without truncating it, so saving over a longer save leaves its tail and the new save is refused.'
    edits:
      - {find: "Files.writeString(file, text);", with: "Files.writeString(file, text, java.nio.file.StandardOpenOption.CREATE);"}
  - id: empty-save-crashes
    requirement: damaged-save
    what: 'The number of lines is not checked, so an emptied file makes loadFrom throw IndexOutOfBoundsException.'
    edits:
      - {find: "        if (lines.size() < 6) {\n            return null;\n        }\n", with: ""}
  - id: outer-wall-not-checked
    requirement: damaged-save
    what: 'The check of a save does not look at the outer wall, so a file with a wall garbled into floor loads as an open level.'
    edits:
      - {find: "                if (edge && square != '#') {\n                    return false;\n                }\n", with: ""}
  - id: anyones-password-works
    requirement: login
    what: 'The password is looked up in the whole list, so one user can log in with another user''s password.'
    edits:
      - {find: "return passwords.get(index).equals(password);", with: "return passwords.contains(password);"}
  - id: failed-login-keeps-user
    requirement: login
    what: 'A failed logIn leaves the earlier user logged in instead of making them a guest.'
    edits:
      - {find: "if (!users.matches(name, password)) {\n            currentUser = null;", with: "if (!users.matches(name, password)) {"}
  - id: save-named-by-initial
    requirement: user-save
    what: 'The save file is named after the first letter of the user''s name, so users with the same initial share one save.'
    edits:
      - {find: "\"save\" + names.indexOf(name) + \".txt\"", with: "\"save\" + name.charAt(0) + \".txt\""}
  - id: undo-refused-after-end
    requirement: undo
    what: 'undo has the same game-over guard as move, so the move that ended the game cannot be taken back.'
    edits:
      - {find: "if (history.isEmpty()) {", with: "if (history.isEmpty() || status() != Status.PLAYING) {"}
  - id: undo-keeps-steps
    requirement: undo
    what: 'undo puts the board back but leaves the step count as it was.'
    edits:
      - {find: "        steps--;\n", with: ""}
  - id: solver-starts-from-opening
    requirement: solver
    what: 'solve searches from the position in which the level began, so after some moves its answer does not fit the board.'
    edits:
      - {find: "return Solver.search(board);", with: "return Solver.search(history.isEmpty() ? board : history.get(0));"}

faults:
  - id: level-five-out-of-range
    requirement: opening
    what: 'A range check that is off by one makes newGame(5) start the first level.'
    edits:
      - {find: "String text = Levels.text(level);", with: "String text = Levels.text(level >= 1 && level < 5 ? level : 1);"}
  - id: levels-cached-and-played-on
    requirement: restart
    what: 'Each level is parsed once and then played on without a copy, so starting it again brings back the position that it was left in.'
    edits:
      - {find: "private int steps;\n    private final List<Board>", with: "private int steps;\n    private final Board[] levels = new Board[6];\n    private final List<Board>"}
      - {find: "begin(new Board(text), 0);", with: "if (levels[level] == null) {\n            levels[level] = new Board(text);\n        }\n        begin(levels[level], 0);"}
  - id: player-on-target-not-read
    requirement: loading
    what: 'A level whose player starts on a target is loaded without the player.'
    edits:
      - {find: "if (letter == '@' || letter == '+') {", with: "if (letter == '@') {"}
  - id: load-keeps-steps
    requirement: loading
    what: 'load keeps the step count of the game before.'
    edits:
      - {find: "begin(new Board(level), 0);", with: "begin(new Board(level), steps);"}
  - id: column-checked-against-height
    requirement: walking
    what: 'The bounds check compares the column with the height, so on a wide level the player cannot step into the columns at the right.'
    edits:
      - {find: "if (walls[nextRow][nextColumn]) {", with: "if (nextRow >= height || nextColumn >= height || walls[nextRow][nextColumn]) {"}
  - id: only-outer-walls-stop-player
    requirement: walking
    what: 'Only the outer walls stop the player, who can step into a wall inside the level.'
    edits:
      - {find: "if (walls[nextRow][nextColumn]) {", with: "if (nextRow == 0 || nextColumn == 0 || nextRow == height - 1 || nextColumn == width - 1) {"}
  - id: push-into-placed-box
    requirement: pushing
    what: 'A box can be pushed into a box that stands on a target, and one of the two vanishes.'
    edits:
      - {find: "if (boxes[boxRow][boxColumn]) {", with: "if (letterAt(boxRow, boxColumn) == '$') {"}
  - id: box-lifted-before-second-check
    requirement: pushing
    what: 'The box is taken off its square before the check for a second box, so a push into another box is refused but deletes the first.'
    edits:
      - {find: "            boxes[nextRow][nextColumn] = false;\n", with: ""}
      - {find: "            if (boxes[boxRow][boxColumn]) {", with: "            boxes[nextRow][nextColumn] = false;\n            if (boxes[boxRow][boxColumn]) {"}
  - id: placed-box-is-frozen
    requirement: pushing
    what: 'A box that stands on a target cannot be pushed any further.'
    edits:
      - {find: "if (walls[boxRow][boxColumn]) {", with: "if (walls[boxRow][boxColumn] || targets[nextRow][nextColumn]) {"}
  - id: target-cleared-with-box
    requirement: on-targets
    what: 'Pushing a box off a target clears the whole square, so the target disappears.'
    edits:
      - {find: "boxes[nextRow][nextColumn] = false;", with: "boxes[nextRow][nextColumn] = false;\n            targets[nextRow][nextColumn] = false;"}
  - id: refused-step-counted
    requirement: steps
    what: 'A step that a wall or a box blocks still adds 1 to the steps.'
    edits:
      - {find: "history.add(before);\n        steps++;", with: "history.add(before);"}
      - {find: "Board before = new Board(board);", with: "Board before = new Board(board);\n        steps++;"}
  - id: losing-push-returns-false
    requirement: answers
    what: 'The push that loses the level is made, but move returns false.'
    edits:
      - {find: "steps++;\n        return true;", with: "steps++;\n        return status() != Status.LOST;"}
  - id: box-counts-as-corner-wall
    requirement: ending
    what: 'A box to the left or right counts as a wall in the corner test, so two boxes side by side along a wall lose the level.'
    edits:
      - {find: "boolean leftOrRight = walls[row][column - 1] || walls[row][column + 1];", with: "boolean leftOrRight = walls[row][column - 1] || walls[row][column + 1]\n                || boxes[row][column - 1] || boxes[row][column + 1];"}
  - id: moves-after-loss
    requirement: ending
    what: 'Moves are refused once the level is solved, but not once it is lost.'
    edits:
      - {find: "if (status() != Status.PLAYING) {", with: "if (status() == Status.SOLVED) {"}
  - id: corner-seen-only-for-first-box
    requirement: ending
    what: 'The status is decided at the first box that is off a target, so a later box in a corner loses nothing.'
    edits:
      - {find: "misplaced++;", with: "return Status.PLAYING;"}
  - id: save-check-misses-target-under-player
    requirement: own-save
    what: 'A save made while the player stands on a target is refused, as that target is not counted.'
    edits:
      - {find: "if (square == '.' || square == '*' || square == '+') {", with: "if (square == '.' || square == '*') {"}
  - id: saved-steps-one-digit
    requirement: own-save
    what: 'Only the first digit of the saved step count is read back.'
    edits:
      - {find: "lines.get(1).substring(6)", with: "lines.get(1).substring(6, 7)"}
  - id: empty-save-crashes
    requirement: damaged-save
    what: 'loadFrom reads the first line without checking that there is one, and crashes on an emptied file.'
    edits:
      - {find: "        if (lines.size() < 6) {\n            return null;\n        }\n", with: ""}
  - id: refused-save-restarts-level-one
    requirement: damaged-save
    what: 'When a save is refused, the game in hand is replaced by the first level.'
    edits:
      - {find: "if (saved == null) {", with: "if (saved == null) {\n            newGame(1);"}
  - id: any-users-password
    requirement: login
    what: 'A user can log in with any other user''s password.'
    edits:
      - {find: "return passwords.get(index).equals(password);", with: "return passwords.contains(password);"}
  - id: user-file-names-not-paired
    requirement: login
    what: 'The user file is written with the newest password on every line, so after a restart earlier users'' own passwords fail.'
    edits:
      - {find: "names.get(i) + \":\" + passwords.get(i)", with: "names.get(i) + \":\" + password"}
  - id: save-numbered-by-password
    requirement: user-save
    what: 'The save file is numbered by the place of the password in the list, so two users with the same password share one save.'
    edits:
      - {find: "return folder.resolve(\"save\" + names.indexOf(name) + \".txt\");", with: "String password = passwords.get(names.indexOf(name));\n        return folder.resolve(\"save\" + passwords.indexOf(password) + \".txt\");"}
  - id: refused-step-in-history
    requirement: undo
    what: 'A refused step is put in the history too, so the next undo leaves the board as it is and lowers the steps.'
    edits:
      - {find: "        history.add(before);\n", with: ""}
      - {find: "if (!board.step(direction)) {", with: "history.add(before);\n        if (!board.step(direction)) {"}
  - id: solver-remembers-last-search
    requirement: solver
    what: 'The set of positions seen is static and never cleared, so solving the same level a second time finds nothing.'
    edits:
      - {find: "        Set<String> seen = new HashSet<>();\n", with: ""}
      - {find: "public class Solver {", with: "public class Solver {\n    private static final Set<String> seen = new HashSet<>();\n"}

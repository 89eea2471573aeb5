faults:
  - id: last-level-clamped
    requirement: opening
    what: 'The level number is clamped to 4, so newGame(5) starts the fourth level.'
    edits:
      - {find: "String text = Levels.text(level);", with: "String text = Levels.text(Math.min(level, 4));"}
  - id: level-three-mistyped
    requirement: opening
    what: 'Level 3 was typed in by hand, and one of its walls is missing.'
    edits:
      - {find: "public void newGame(int level) {", with: "public void newGame(int level) { if (level == 3) { load(\"#######\\n#--.--#\\n#-$#$-#\\n#--@--#\\n#--$-.#\\n##.---#\\n#######\\n\"); return; }"}
  - id: level-board-reused
    requirement: restart
    what: 'The board of each level is kept and reused, so starting a level again brings back the position as it was left.'
    edits:
      - {find: "private Board board; private int steps;", with: "private Board board; private int steps; private final Board[] levelBoards = new Board[6];"}
      - {find: "begin(new Board(text), 0);", with: "if (levelBoards[level] == null) { levelBoards[level] = new Board(text); } begin(levelBoards[level], 0);"}
  - id: load-keeps-steps
    requirement: restart
    what: 'load keeps the step count of the game before.'
    edits:
      - {find: "begin(new Board(level), 0);", with: "begin(new Board(level), steps);"}
  - id: load-drops-target-under-player
    requirement: loading
    what: 'load reads + as a player on plain floor, so that target is lost.'
    edits:
      - {find: "public void load(String level) {", with: "public void load(String level) { level = level.replace('+', '@');"}
  - id: walks-into-inner-wall-leftwards
    requirement: walking
    what: 'A step to the left is checked only against the border, so the player walks into inner walls.'
    edits:
      - {find: "if (walls[nextRow][nextColumn]) {", with: "if (direction == Direction.LEFT ? nextColumn == 0 : walls[nextRow][nextColumn]) {"}
      - {find: "if (walls[row][column]) { return '#'; }", with: "if (walls[row][column] && (row != playerRow || column != playerColumn)) { return '#'; }"}
  - id: bottom-row-out-of-reach
    requirement: walking
    what: 'A bounds check is off by one, so the player cannot walk down into the last row of floor.'
    edits:
      - {find: "int nextRow = playerRow + down;", with: "int nextRow = playerRow + down; if (down == 1 && nextRow >= height - 2) { return false; }"}
  - id: push-up-into-wall
    requirement: pushing
    what: 'The wall behind a box is not checked when it is pushed up, so the box vanishes into the wall.'
    edits:
      - {find: "if (walls[boxRow][boxColumn]) {", with: "if (direction != Direction.UP && walls[boxRow][boxColumn]) {"}
  - id: push-into-placed-box
    requirement: pushing
    what: 'Only a box on the floor stops a push; one on a target is overwritten.'
    edits:
      - {find: "if (boxes[boxRow][boxColumn]) {", with: "if (letterAt(boxRow, boxColumn) == '$') {"}
  - id: player-stays-after-push
    requirement: pushing
    what: 'A push moves the box but leaves the player where he stood.'
    edits:
      - {find: "boxes[boxRow][boxColumn] = true;", with: "boxes[boxRow][boxColumn] = true; nextRow = playerRow; nextColumn = playerColumn;"}
  - id: player-on-target-shown-plain
    requirement: on-targets
    what: 'cellAt shows the player on a target as @.'
    edits:
      - {find: "return board.letterAt(row, column);", with: "char shown = board.letterAt(row, column); return shown == '+' ? '@' : shown;"}
  - id: target-erased-behind-player
    requirement: on-targets
    what: 'The square that the player leaves always becomes floor, even if it was a target.'
    edits:
      - {find: "playerRow = nextRow;", with: "if (targets[playerRow][playerColumn]) { targets = targets.clone(); targets[playerRow] = targets[playerRow].clone(); targets[playerRow][playerColumn] = false; } playerRow = nextRow;"}
  - id: refused-step-counted
    requirement: steps
    what: 'A step that a wall or a box refuses is counted too.'
    edits:
      - {find: "if (!board.step(direction)) {", with: "if (!board.step(direction)) { steps++;"}
  - id: last-step-not-counted
    requirement: steps
    what: 'The push that ends the game is not counted.'
    edits:
      - {find: "history.add(before);", with: "history.add(before); if (status() != Status.PLAYING) { return true; }"}
  - id: ending-push-returns-false
    requirement: answers
    what: 'The push that loses the level is made, but move returns false.'
    edits:
      - {find: "steps++; return true;", with: "steps++; return status() != Status.LOST;"}
  - id: right-hand-corners-missed
    requirement: ending
    what: 'The corner test looks left twice, so a box in a corner with its wall on the right does not lose.'
    edits:
      - {find: "walls[row][column - 1] || walls[row][column + 1]", with: "walls[row][column - 1] || walls[row][column - 1]"}
  - id: corner-target-loses
    requirement: ending
    what: 'A box in a corner loses the level even when it is on a target.'
    edits:
      - {find: "if (boxes[row][column] && !targets[row][column]) {", with: "if (boxes[row][column] && (!targets[row][column] || isCorner(row, column))) {"}
  - id: plays-on-after-loss
    requirement: ending
    what: 'Moves are refused after a win but not after a loss.'
    edits:
      - {find: "if (status() != Status.PLAYING) { return false; }", with: "if (status() == Status.SOLVED) { return false; }"}
  - id: saved-steps-first-digit
    requirement: own-save
    what: 'Only the first digit of the saved step count is read back.'
    edits:
      - {find: "lines.get(1).substring(6)", with: "lines.get(1).substring(6, 7)"}
  - id: save-appends
    requirement: own-save
    what: 'A save is appended to the file, so a file that was saved to twice cannot be loaded.'
    edits:
      - {find: "Files.writeString(file, text);", with: "Files.writeString(file, text, java.nio.file.StandardOpenOption.CREATE, java.nio.file.StandardOpenOption.APPEND);"}
  - id: empty-save-crashes
    requirement: damaged-save
    what: 'The number of lines is not checked, so an emptied file throws IndexOutOfBoundsException.'
    edits:
      - {find: "if (lines.size() < 6) { return null; }", with: ""}
  - id: refused-save-resets-steps
    requirement: damaged-save
    what: 'The steps and the history are cleared even when the file is refused.'
    edits:
      - {find: "if (saved == null) {", with: "if (saved == null) { steps = 0; history.clear();"}
  - id: password-ignores-case
    requirement: login
    what: 'Passwords are compared without regard to letter case.'
    edits:
      - {find: ".equals(password)", with: ".equalsIgnoreCase(password)"}
  - id: failed-login-keeps-user
    requirement: login
    what: 'After a failed logIn the user from before is still logged in.'
    edits:
      - {find: "if (!users.matches(name, password)) { currentUser = null;", with: "if (!users.matches(name, password)) {"}
  - id: first-user-not-written
    requirement: login
    what: 'The loop that writes the users starts at 1, so the first user is gone after a restart.'
    edits:
      - {find: "for (int i = 0; i < names.size(); i++) {", with: "for (int i = 1; i < names.size(); i++) {"}
  - id: one-save-for-all
    requirement: user-save
    what: 'All users share one save file.'
    edits:
      - {find: "folder.resolve(\"save\" + names.indexOf(name) + \".txt\")", with: "folder.resolve(\"save.txt\")"}
  - id: no-save-returns-true
    requirement: user-save
    what: 'loadGame returns true for a user who has saved nothing.'
    edits:
      - {find: "return loadFrom(users.saveOf(currentUser));", with: "loadFrom(users.saveOf(currentUser)); return true;"}
  - id: undo-keeps-steps
    requirement: undo
    what: 'undo puts the board back but not the step count.'
    edits:
      - {find: "steps--;", with: ""}
  - id: undo-refused-after-end
    requirement: undo
    what: 'The move that ended the game cannot be undone.'
    edits:
      - {find: "if (history.isEmpty()) {", with: "if (history.isEmpty() || status() != Status.PLAYING) {"}
  - id: solution-backwards
    requirement: solver
    what: 'The solution is returned from its last move to its first.'
    edits:
      - {find: "Collections.reverse(path);", with: ""}

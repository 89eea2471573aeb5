faults:
  - id: fifth-level-wraps
    requirement: opening
    what: 'The level number wraps round one too early, so newGame(5) starts the first level.'
    edits:
      - {find: "String text = Levels.text(level);", with: "String text = Levels.text(level >= 5 ? 1 : level);"}
  - id: load-keeps-steps
    requirement: restart
    what: 'load goes on counting from the steps of the game before.'
    edits:
      - {find: "begin(new Board(level), 0);", with: "begin(new Board(level), steps);"}
  - id: plus-read-without-target
    requirement: loading
    what: 'A + in a loaded level is read as a player on plain floor.'
    edits:
      - {find: "letter == '.' || letter == '*' || letter == '+';", with: "letter == '.' || letter == '*';"}
  - id: up-through-inner-wall
    requirement: walking
    what: 'A step up is checked only against the top row, so the player walks up into inner walls.'
    edits:
      - {find: "if (walls[nextRow][nextColumn]) {", with: "if (direction == Direction.UP ? nextRow == 0 : walls[nextRow][nextColumn]) {"}
  - id: left-step-drags-box
    requirement: walking
    what: 'A step to the left drags along a box that stood to the right of the player.'
    edits:
      - {find: "playerRow = nextRow;", with: "if (right == -1 && boxes[playerRow][playerColumn + 1]) { boxes[playerRow][playerColumn + 1] = false; boxes[playerRow][playerColumn] = true; } playerRow = nextRow;"}
  - id: push-into-box-on-target
    requirement: pushing
    what: 'Only a box on plain floor blocks a push, so a box pushed into one on a target vanishes.'
    edits:
      - {find: "if (boxes[boxRow][boxColumn]) {", with: "if (letterAt(boxRow, boxColumn) == '$') {"}
  - id: push-down-into-wall
    requirement: pushing
    what: 'A push downwards does not look for a wall, and the box disappears into it.'
    edits:
      - {find: "if (walls[boxRow][boxColumn]) {", with: "if (direction != Direction.DOWN && walls[boxRow][boxColumn]) {"}
  - id: target-leaves-with-box
    requirement: on-targets
    what: 'Pushing a box off a target turns that square into plain floor.'
    edits:
      - {find: "boxes[nextRow][nextColumn] = false;", with: "boxes[nextRow][nextColumn] = false; targets[nextRow][nextColumn] = false;"}
      - {find: "targets = other.targets;", with: "targets = new boolean[height][]; for (int row = 0; row < height; row++) { targets[row] = other.targets[row].clone(); }"}
  - id: blocked-step-counted
    requirement: steps
    what: 'A step that is blocked by a wall or a box is counted too.'
    edits:
      - {find: "if (!board.step(direction)) {", with: "if (!board.step(direction)) { steps++;"}
  - id: last-move-returns-false
    requirement: answers
    what: 'The move that ends the game is made but returns false.'
    edits:
      - {find: "steps++; return true;", with: "steps++; return status() == Status.PLAYING;"}
  - id: bottom-right-corner-missed
    requirement: ending
    what: 'Of the four kinds of corner, the one with walls below and to the right is forgotten.'
    edits:
      - {find: "return aboveOrBelow && leftOrRight;", with: "return walls[row - 1][column] && leftOrRight || aboveOrBelow && walls[row][column - 1];"}
  - id: moves-after-loss
    requirement: ending
    what: 'Moves are refused after a win, but not after a loss.'
    edits:
      - {find: "if (status() != Status.PLAYING) {", with: "if (status() == Status.SOLVED) {"}
  - id: save-appends
    requirement: own-save
    what: 'saveTo appends to the file, so a second save to the same file cannot be loaded.'
    edits:
      - {find: "Files.writeString(file, text);", with: "Files.writeString(file, text, java.nio.file.StandardOpenOption.CREATE, java.nio.file.StandardOpenOption.APPEND);"}
  - id: one-digit-of-steps
    requirement: own-save
    what: 'Only the first digit of the saved step count is read back.'
    edits:
      - {find: "lines.get(1).substring(6)", with: "lines.get(1).substring(6, 7)"}
  - id: star-not-counted-as-box
    requirement: own-save
    what: 'The check of a save does not count * as a box, so a good save with a box on a target is refused.'
    edits:
      - {find: "if (square == '$' || square == '*') {", with: "if (square == '$') {"}
  - id: empty-save-crashes
    requirement: damaged-save
    what: 'The number of lines is not checked, so an emptied save throws IndexOutOfBoundsException.'
    edits:
      - {find: "if (lines.size() < 6) { return null; }", with: ""}
  - id: unchecked-step-line
    requirement: damaged-save
    what: 'The line with the steps is parsed without a check, so garbling it throws an unchecked exception.'
    edits:
      - {find: "if (!lines.get(1).matches(\"steps [0-9]{1,9}\")) { return null; }", with: ""}
  - id: anybodys-password
    requirement: login
    what: 'A known name logs in with any user''s password.'
    edits:
      - {find: "return passwords.get(index).equals(password);", with: "return passwords.contains(password);"}
  - id: only-newest-user-written
    requirement: login
    what: 'Registering rewrites the list with only the newest user, so the others are gone after a restart.'
    edits:
      - {find: "for (int i = 0; i < names.size(); i++) {", with: "for (int i = names.size() - 1; i < names.size(); i++) {"}
  - id: save-named-by-initial
    requirement: user-save
    what: 'A user''s save is named after the first letter of the name, so users with the same initial share one.'
    edits:
      - {find: "\"save\" + names.indexOf(name) + \".txt\"", with: "\"save\" + name.charAt(0) + \".txt\""}
  - id: load-game-always-true
    requirement: user-save
    what: 'loadGame returns true for a user who has saved nothing.'
    edits:
      - {find: "return loadFrom(users.saveOf(currentUser));", with: "loadFrom(users.saveOf(currentUser)); return true;"}
  - id: undo-keeps-steps
    requirement: undo
    what: 'undo restores the board but not the step count.'
    edits:
      - {find: "steps--;", with: ""}
  - id: path-not-reversed
    requirement: solver
    what: 'The solution is returned from its last move to its first.'
    edits:
      - {find: "Collections.reverse(path);", with: ""}
  - id: search-gives-up
    requirement: solver
    what: 'The search gives up after 2000 positions and returns no moves.'
    edits:
      - {find: "while (!queue.isEmpty()) {", with: "while (!queue.isEmpty() && seen.size() < 2000) {"}

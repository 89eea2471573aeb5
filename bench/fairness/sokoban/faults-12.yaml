faults:
  - id: fifth-level-clamped
    requirement: opening
    what: 'Asking for level 5 starts level 4, because the level number is capped one too low.'
    edits:
      - {find: "Levels.text(level);", with: "Levels.text(Math.min(level, 4));"}
  - id: restart-reuses-played-board
    requirement: restart
    what: 'Each level is built once and kept, so starting it again shows the boxes and player where the last game left them.'
    edits:
      - {find: "    private int steps;\n    private final List<Board>", with: "    private int steps;\n    private final Board[] levels = new Board[6];\n    private final List<Board>"}
      - {find: "begin(new Board(text), 0);", with: "if (levels[level] == null) {\n            levels[level] = new Board(text);\n        }\n        begin(levels[level], 0);"}
  - id: plus-read-without-target
    requirement: loading
    what: 'A level whose player starts on a target is read with plain floor under the player.'
    edits:
      - {find: "letter == '.' || letter == '*' || letter == '+';", with: "letter == '.' || letter == '*';"}
  - id: cannot-walk-into-last-column
    requirement: walking
    what: 'A needless bounds test is off by one, so the player cannot enter the column next to the right wall.'
    edits:
      - {find: "if (walls[nextRow][nextColumn]) {", with: "if (nextColumn >= width - 2 || walls[nextRow][nextColumn]) {"}
  - id: inner-walls-do-not-stop-player
    requirement: walking
    what: 'Only the outer border stops the player, who can walk into walls inside the level.'
    edits:
      - {find: "if (walls[nextRow][nextColumn]) {", with: "if (nextRow < 1 || nextColumn < 1 || nextRow > height - 2 || nextColumn > width - 2) {"}
  - id: push-into-placed-box
    requirement: pushing
    what: 'A box can be pushed into another box that stands on a target, and the two become one.'
    edits:
      - {find: "if (boxes[boxRow][boxColumn]) {", with: "if (letterAt(boxRow, boxColumn) == '$') {"}
  - id: player-stays-after-push
    requirement: pushing
    what: 'A push moves the box but leaves the player on the old square.'
    edits:
      - {find: "boxes[boxRow][boxColumn] = true;", with: "boxes[boxRow][boxColumn] = true;\n            return true;"}
  - id: player-on-target-shown-plain
    requirement: on-targets
    what: 'The player is shown as @ even when standing on a target.'
    edits:
      - {find: "return targets[row][column] ? '+' : '@';", with: "return '@';"}
  - id: target-lost-when-box-leaves
    requirement: on-targets
    what: 'Pushing a box off a target turns that square into floor.'
    edits:
      - {find: "boxes[nextRow][nextColumn] = false;", with: "boxes[nextRow][nextColumn] = false;\n            targets[nextRow][nextColumn] = false;"}
      - {find: "targets = other.targets;", with: "targets = new boolean[height][];\n        for (int row = 0; row < height; row++) {\n            targets[row] = other.targets[row].clone();\n        }"}
  - id: blocked-step-counted
    requirement: steps
    what: 'The counter goes up before the step is tried, so bumping into something counts as a step.'
    edits:
      - {find: "Board before = new Board(board);", with: "Board before = new Board(board);\n        steps++;"}
      - {find: "history.add(before);\n        steps++;", with: "history.add(before);"}
  - id: last-move-answers-false
    requirement: answers
    what: 'The move that solves or loses the level is made but returns false.'
    edits:
      - {find: "steps++;\n        return true;", with: "steps++;\n        return status() == Status.PLAYING;"}
  - id: bottom-left-corner-missed
    requirement: ending
    what: 'A box with walls below it and to its left does not lose the level, as that corner is missing from the list.'
    edits:
      - {find: "return aboveOrBelow && leftOrRight;", with: "return walls[row - 1][column] && leftOrRight || aboveOrBelow && walls[row][column + 1];"}
  - id: moves-after-loss
    requirement: ending
    what: 'The player can keep moving after the level is lost.'
    edits:
      - {find: "if (status() != Status.PLAYING) {", with: "if (status() == Status.SOLVED) {"}
  - id: corner-on-target-loses
    requirement: ending
    what: 'A box in a corner loses the level even when it stands on a target.'
    edits:
      - {find: "if (boxes[row][column] && !targets[row][column]) {", with: "if (boxes[row][column] && isCorner(row, column)) {\n                    return Status.LOST;\n                }\n                if (boxes[row][column] && !targets[row][column]) {"}
  - id: one-digit-of-steps-read
    requirement: own-save
    what: 'Only the first digit of the saved step count is read, so 12 steps come back as 1.'
    edits:
      - {find: "Integer.parseInt(lines.get(1).substring(6))", with: "lines.get(1).charAt(6) - '0'"}
  - id: save-with-player-on-target-refused
    requirement: own-save
    what: 'The save check counts only @ as a player, so a good save with the player on a target is refused.'
    edits:
      - {find: "if (square == '@' || square == '+') {", with: "if (square == '@') {"}
  - id: empty-save-crashes
    requirement: damaged-save
    what: 'The number of lines is never checked, so an emptied save file throws an index exception.'
    edits:
      - {find: "        if (lines.size() < 6) {\n            return null;\n        }\n", with: ""}
  - id: refused-save-zeroes-steps
    requirement: damaged-save
    what: 'The step count is cleared before the file is checked, so a refused save still changes the game.'
    edits:
      - {find: "SaveFile saved = SaveFile.read(file);", with: "steps = 0;\n        SaveFile saved = SaveFile.read(file);"}
  - id: any-users-password-works
    requirement: login
    what: 'A registered name can log in with any registered user''s password.'
    edits:
      - {find: "return passwords.get(index).equals(password);", with: "return passwords.contains(password);"}
  - id: failed-login-keeps-user
    requirement: login
    what: 'After a failed login the earlier user stays logged in.'
    edits:
      - {find: "            currentUser = null;\n            return false;", with: "            return false;"}
  - id: save-named-by-user-count
    requirement: user-save
    what: 'The save file is numbered by how many users there are, so users share a save and lose it when somebody registers.'
    edits:
      - {find: "\"save\" + names.indexOf(name)", with: "\"save\" + names.size()"}
  - id: load-game-always-true
    requirement: user-save
    what: 'loadGame returns true for a user who has never saved.'
    edits:
      - {find: "return loadFrom(users.saveOf(currentUser));", with: "loadFrom(users.saveOf(currentUser));\n        return true;"}
  - id: undo-leaves-box-pushed
    requirement: undo
    what: 'The history shares its boxes with the live board, so undoing a push takes the player back but not the box.'
    edits:
      - {find: "Board before = new Board(board);", with: "Board before = board.snapshot();"}
      - {find: "    public int getHeight() {", with: "    public Board snapshot() {\n        Board old = new Board(this);\n        old.boxes = boxes.clone();\n        return old;\n    }\n\n    public int getHeight() {"}
  - id: solver-remembers-only-player
    requirement: solver
    what: 'The search remembers only the player''s square, so it finds nothing when the player must visit a square twice.'
    edits:
      - {find: "seen.add(start.toText());", with: "seen.add(start.playerKey());"}
      - {find: "seen.add(next.toText())", with: "seen.add(next.playerKey())"}
      - {find: "    public int getWidth() {", with: "    public String playerKey() {\n        return playerRow + \",\" + playerColumn;\n    }\n\n    public int getWidth() {"}

faults:
  - id: last-level-falls-back
    requirement: opening
    what: 'The range check on the level number is off by one, so newGame(5) starts level 1.'
    edits:
      - {find: "String text = Levels.text(level);", with: "String text = Levels.text(level >= 1 && level < 5 ? level : 1);"}
  - id: restart-reuses-played-board
    requirement: restart
    what: 'Each level is parsed once and its board is kept, so starting it again brings back the board as it was played.'
    edits:
      - {find: "private UserStore users;", with: "private UserStore users;\n    private final Board[] levels = new Board[6];"}
      - {find: "begin(new Board(text), 0);", with: "if (levels[level] == null) {\n            levels[level] = new Board(text);\n        }\n        begin(levels[level], 0);"}
  - id: plus-read-without-target
    requirement: loading
    what: 'A + in the text is read as a player on plain floor, so the target under the player is lost.'
    edits:
      - {find: "letter == '.' || letter == '*' || letter == '+';", with: "letter == '.' || letter == '*';"}
  - id: walks-through-inner-walls
    requirement: walking
    what: 'A step is checked only against the border, so the player walks into walls inside the level.'
    edits:
      - {find: "if (walls[nextRow][nextColumn]) {", with: "if (nextRow == 0 || nextColumn == 0 || nextRow == height - 1 || nextColumn == width - 1) {"}
  - id: up-and-down-swapped
    requirement: walking
    what: 'UP moves the player towards the last row, and DOWN towards row 0.'
    edits:
      - {find: "case UP -> down = -1;", with: "case UP -> down = 1;"}
      - {find: "case DOWN -> down = 1;", with: "case DOWN -> down = -1;"}
  - id: box-on-target-blocks-nothing
    requirement: pushing
    what: 'A push is refused only by a box on plain floor, so a box can be pushed into one that is on a target, and one of them vanishes.'
    edits:
      - {find: "if (boxes[boxRow][boxColumn]) {", with: "if (letterAt(boxRow, boxColumn) == '$') {"}
  - id: box-on-target-cannot-be-pushed
    requirement: pushing
    what: 'A box that is on a target is taken for an obstacle and cannot be pushed again.'
    edits:
      - {find: "if (walls[nextRow][nextColumn]) {", with: "if (walls[nextRow][nextColumn] || letterAt(nextRow, nextColumn) == '*') {"}
  - id: player-stays-after-push
    requirement: pushing
    what: 'A push moves the box, but returns before the player steps onto the square that the box left.'
    edits:
      - {find: "boxes[boxRow][boxColumn] = true;", with: "boxes[boxRow][boxColumn] = true;\n            return true;"}
  - id: player-wipes-target
    requirement: on-targets
    what: 'The square that the player leaves always becomes floor, so a target that was walked over disappears.'
    edits:
      - {find: "playerRow = nextRow;", with: "targets[playerRow][playerColumn] = false;\n        playerRow = nextRow;"}
      - {find: "targets = other.targets;", with: "targets = new boolean[height][];\n        for (int r = 0; r < height; r++) {\n            targets[r] = other.targets[r].clone();\n        }"}
      - {find: "Walls and targets never change, so they are shared.", with: "Walls never change, so they are shared."}
  - id: refused-step-counted
    requirement: steps
    what: 'The counter goes up before the step is checked, so a step into a wall or a blocked push is counted.'
    edits:
      - {find: "history.add(before);\n        steps++;", with: "history.add(before);"}
      - {find: "Board before = new Board(board);", with: "steps++;\n        Board before = new Board(board);"}
  - id: last-move-returns-false
    requirement: answers
    what: 'The move that solves or loses the level is made, but returns false.'
    edits:
      - {find: "steps++;\n        return true;", with: "steps++;\n        return status() == Status.PLAYING;"}
  - id: corner-on-target-loses
    requirement: ending
    what: 'The corner test is also made for boxes on targets, so a box on a target in a corner loses the level.'
    edits:
      - {find: "if (boxes[row][column] && !targets[row][column]) {", with: "if (boxes[row][column]) {"}
      - {find: "misplaced++;", with: "if (!targets[row][column]) {\n                        misplaced++;\n                    }"}
  - id: corridor-counts-as-corner
    requirement: ending
    what: 'Any two walls beside a box count as a corner, so a box between two opposite walls loses the level.'
    edits:
      - {find: "return aboveOrBelow && leftOrRight;", with: "int around = 0;\n        if (walls[row - 1][column]) around++;\n        if (walls[row + 1][column]) around++;\n        if (walls[row][column - 1]) around++;\n        if (walls[row][column + 1]) around++;\n        return around >= 2;"}
  - id: moves-go-on-after-loss
    requirement: ending
    what: 'Only a solved level refuses moves, so the player can go on moving after the level is lost.'
    edits:
      - {find: "if (status() != Status.PLAYING) {", with: "if (status() == Status.SOLVED) {"}
  - id: steps-read-as-one-digit
    requirement: own-save
    what: 'Only the first digit of the saved step count is read, so a count of 10 or more comes back wrong.'
    edits:
      - {find: "lines.get(1).substring(6)", with: "lines.get(1).substring(6, 7)"}
  - id: save-with-player-on-target-refused
    requirement: own-save
    what: 'The check of a save does not count + as a player, so a good save with the player on a target is refused.'
    edits:
      - {find: "if (square == '@' || square == '+') {", with: "if (square == '@') {"}
  - id: empty-save-crashes
    requirement: damaged-save
    what: 'The first line is read without a look at how many lines there are, so an emptied file throws IndexOutOfBoundsException.'
    edits:
      - {find: "if (lines.size() < 6) {\n            return null;\n        }", with: ""}
  - id: saved-rows-unchecked
    requirement: damaged-save
    what: 'The rows of a save are never checked, so a garbled row loads an unsound level or crashes.'
    edits:
      - {find: "if (!isSound(rows)) {\n            return null;\n        }", with: ""}
  - id: any-users-password-accepted
    requirement: login
    what: 'The password is looked up in the list of all passwords, so the password of one user logs in any other.'
    edits:
      - {find: "return passwords.get(index).equals(password);", with: "return passwords.contains(password);"}
  - id: register-overwrites-user-file
    requirement: login
    what: 'Registering writes only the new user to the file, so all earlier users are gone after a restart.'
    edits:
      - {find: "Files.write(userFile, lines);", with: "Files.writeString(userFile, name + \":\" + password + \"\\n\");"}
  - id: one-save-for-all-users
    requirement: user-save
    what: 'All users share one save file, so a user loads and overwrites another user''s game.'
    edits:
      - {find: "\"save\" + names.indexOf(name) + \".txt\"", with: "\"save.txt\""}
  - id: guest-save-reports-success
    requirement: user-save
    what: 'saveGame writes a file for a guest too and returns true.'
    edits:
      - {find: "if (currentUser == null) {\n            return false;\n        }\n        saveTo(", with: "saveTo("}
  - id: undo-keeps-step-count
    requirement: undo
    what: 'Undo puts the board back but leaves the step count as it was.'
    edits:
      - {find: "steps--;", with: ""}
  - id: solution-backwards
    requirement: solver
    what: 'The path is collected from the goal back to the start and never reversed, so the moves come in the wrong order.'
    edits:
      - {find: "Collections.reverse(path);", with: ""}

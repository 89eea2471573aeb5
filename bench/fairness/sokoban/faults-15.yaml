faults:
  - id: level-five-out-of-range
    requirement: opening
    what: 'newGame(5) starts level 1, because the range check leaves out the last level.'
    edits:
      - {find: "String text = Levels.text(level);", with: "if (level < 1 || level >= 5) {\n            level = 1;\n        }\n        String text = Levels.text(level);"}
  - id: restart-reuses-played-board
    requirement: restart
    what: 'Starting a level again gives the board as play left it, because each level is built once and never copied.'
    edits:
      - {find: "private int steps;", with: "private int steps;\n    private final Board[] levels = new Board[6];"}
      - {find: "begin(new Board(text), 0);", with: "if (levels[level] == null) {\n            levels[level] = new Board(text);\n        }\n        begin(levels[level], 0);"}
  - id: load-misses-player-on-target
    requirement: loading
    what: 'Loading a level whose player is written as + loses the target under the player.'
    edits:
      - {find: "letter == '.' || letter == '*' || letter == '+';", with: "letter == '.' || letter == '*';"}
  - id: load-keeps-steps
    requirement: loading
    what: 'load keeps the step count of the game before instead of setting it to 0.'
    edits:
      - {find: "begin(new Board(level), 0);", with: "begin(new Board(level), steps);"}
  - id: only-outer-walls-stop-player
    requirement: walking
    what: 'The player walks into walls inside the level, as only the outer border is checked.'
    edits:
      - {find: "if (walls[nextRow][nextColumn]) {", with: "if (nextRow == 0 || nextColumn == 0 || nextRow == height - 1 || nextColumn == width - 1) {"}
  - id: row-bound-uses-width
    requirement: walking
    what: 'In a level much taller than it is wide, steps into the lower rows are refused because the row is compared with the width.'
    edits:
      - {find: "if (walls[nextRow][nextColumn]) {", with: "if (nextRow >= width || nextColumn >= width || walls[nextRow][nextColumn]) {"}
  - id: push-into-placed-box
    requirement: pushing
    what: 'A box can be pushed into a box that stands on a target, and the two become one.'
    edits:
      - {find: "if (boxes[boxRow][boxColumn]) {", with: "if (letterAt(boxRow, boxColumn) == '$') {"}
  - id: blocked-push-lifts-box
    requirement: pushing
    what: 'A push into another box returns false, but the pushed box has vanished.'
    edits:
      - {find: "            if (boxes[boxRow][boxColumn]) {\n                return false;\n            }\n            boxes[nextRow][nextColumn] = false;", with: "            boxes[nextRow][nextColumn] = false;\n            if (boxes[boxRow][boxColumn]) {\n                return false;\n            }"}
  - id: placed-box-cannot-be-pushed
    requirement: pushing
    what: 'A box that stands on a target can no longer be pushed.'
    edits:
      - {find: "if (walls[boxRow][boxColumn]) {", with: "if (walls[boxRow][boxColumn] || targets[nextRow][nextColumn]) {"}
  - id: target-wiped-behind-player
    requirement: on-targets
    what: 'A target turns into plain floor when the player steps off it.'
    edits:
      - {find: "playerRow = nextRow;", with: "targets[playerRow][playerColumn] = false;\n        playerRow = nextRow;"}
  - id: winning-step-not-counted
    requirement: steps
    what: 'The step that solves or loses the level is not added to steps().'
    edits:
      - {find: "steps++;", with: "if (status() == Status.PLAYING) {\n            steps++;\n        }"}
  - id: push-returns-false-at-end
    requirement: answers
    what: 'The move that solves or loses the level is made but returns false.'
    edits:
      - {find: "steps++;\n        return true;", with: "steps++;\n        return status() == Status.PLAYING;"}
  - id: corner-bottom-left-missed
    requirement: ending
    what: 'A box with a wall below it and a wall to its left does not lose the level.'
    edits:
      - {find: "return aboveOrBelow && leftOrRight;", with: "return (walls[row - 1][column] && leftOrRight) || (aboveOrBelow && walls[row][column + 1]);"}
  - id: scan-stops-at-first-loose-box
    requirement: ending
    what: 'A cornered box does not lose the level when another box off a target comes before it in reading order.'
    edits:
      - {find: "misplaced++;", with: "return Status.PLAYING;"}
  - id: play-on-after-loss
    requirement: ending
    what: 'Moves are still made after the level is lost.'
    edits:
      - {find: "if (status() != Status.PLAYING) {", with: "if (status() == Status.SOLVED) {"}
  - id: saved-steps-one-digit
    requirement: own-save
    what: 'A save with ten or more steps comes back with only the first digit of the count.'
    edits:
      - {find: "lines.get(1).substring(6)", with: "lines.get(1).substring(6, 7)"}
  - id: save-on-target-refused
    requirement: own-save
    what: 'A good save made while the player stands on a target is refused by loadFrom.'
    edits:
      - {find: "if (square == '@' || square == '+') {", with: "if (square == '@') {"}
  - id: empty-save-crashes
    requirement: damaged-save
    what: 'An emptied save file makes loadFrom throw IndexOutOfBoundsException.'
    edits:
      - {find: "        if (lines.size() < 6) {\n            return null;\n        }\n", with: ""}
  - id: refused-save-clears-steps
    requirement: damaged-save
    what: 'A damaged save is refused, but the steps of the game in hand have been set to 0.'
    edits:
      - {find: "SaveFile saved = SaveFile.read(file);", with: "steps = 0;\n        SaveFile saved = SaveFile.read(file);"}
  - id: any-users-password
    requirement: login
    what: 'A user can log in with the password of any other user.'
    edits:
      - {find: "return passwords.get(index).equals(password);", with: "return passwords.contains(password);"}
  - id: last-user-not-written
    requirement: login
    what: 'The user who registered last is missing after a restart.'
    edits:
      - {find: "i < names.size(); i++", with: "i < names.size() - 1; i++"}
  - id: save-named-by-user-count
    requirement: user-save
    what: 'The save file is numbered by how many users there are, so users share one save and lose it when somebody registers.'
    edits:
      - {find: "\"save\" + names.indexOf(name)", with: "\"save\" + names.size()"}
  - id: refused-move-enters-history
    requirement: undo
    what: 'A refused step is recorded too, so the next undo takes back no move and lowers the step count.'
    edits:
      - {find: "Board before = new Board(board);", with: "history.add(new Board(board));"}
      - {find: "        history.add(before);\n", with: ""}
  - id: solver-path-drops-first-move
    requirement: solver
    what: 'solve() leaves out the first move of the solution.'
    edits:
      - {find: "node.parent != null; node = node.parent", with: "node.parent != null && node.parent.parent != null; node = node.parent"}

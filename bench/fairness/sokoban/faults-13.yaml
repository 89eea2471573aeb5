faults:
  - id: last-level-out-of-range
    requirement: opening
    what: 'The range check on the level number is off by one, so newGame(5) starts level 1.'
    edits:
      - {find: "String text = Levels.text(level);", with: "if (level < 1 || level >= 5) {\n            level = 1;\n        }\n        String text = Levels.text(level);"}
  - id: restart-reuses-played-board
    requirement: restart
    what: 'Each level is parsed once and then played on, so starting it again brings back the board as it was left.'
    edits:
      - {find: "private int steps;", with: "private int steps;\n    private final Board[] levels = new Board[6];"}
      - {find: "begin(new Board(text), 0);", with: "if (levels[level] == null) {\n            levels[level] = new Board(text);\n        }\n        begin(levels[level], 0);"}
  - id: load-misses-player-on-target
    requirement: loading
    what: 'Reading a level does not take + for the player, so such a level has no player.'
    edits:
      - {find: "if (letter == '@' || letter == '+') {", with: "if (letter == '@') {"}
  - id: column-checked-against-height
    requirement: walking
    what: 'The new column is checked against the height, so the player cannot walk to the right part of a wide level.'
    edits:
      - {find: "if (walls[nextRow][nextColumn]) {", with: "if (nextRow >= height || nextColumn >= height || walls[nextRow][nextColumn]) {"}
  - id: top-row-cannot-be-entered
    requirement: walking
    what: 'An off-by-one bounds check refuses a step up into row 1.'
    edits:
      - {find: "case UP -> down = -1;", with: "case UP -> {\n                if (playerRow - 1 <= 1) {\n                    return false;\n                }\n                down = -1;\n            }"}
  - id: push-into-placed-box
    requirement: pushing
    what: 'A box on a target does not block a push, so the pushed box vanishes into it.'
    edits:
      - {find: "if (boxes[boxRow][boxColumn]) {", with: "if (boxes[boxRow][boxColumn] && !targets[boxRow][boxColumn]) {"}
  - id: box-lifted-before-second-check
    requirement: pushing
    what: 'The box is lifted before the check for another box, so a refused push into a box removes the first one.'
    edits:
      - {find: "            if (boxes[boxRow][boxColumn]) {\n                return false;\n            }\n            boxes[nextRow][nextColumn] = false;", with: "            boxes[nextRow][nextColumn] = false;\n            if (boxes[boxRow][boxColumn]) {\n                return false;\n            }"}
  - id: placed-box-cannot-be-pushed
    requirement: pushing
    what: 'A box that stands on a target is treated as fixed, and every push of it is refused.'
    edits:
      - {find: "if (walls[boxRow][boxColumn]) {", with: "if (walls[boxRow][boxColumn] || targets[nextRow][nextColumn]) {"}
  - id: target-leaves-with-box
    requirement: on-targets
    what: 'Pushing a box off a target clears the target as well.'
    edits:
      - {find: "boxes[nextRow][nextColumn] = false;", with: "boxes[nextRow][nextColumn] = false;\n            targets[nextRow][nextColumn] = false;"}
  - id: blocked-push-counts
    requirement: steps
    what: 'Only a step into a wall is left out of the count, so a refused push adds a step.'
    edits:
      - {find: "if (!board.step(direction)) {", with: "if (!board.step(direction)) {\n            if (!board.facesWall(direction)) {\n                steps++;\n            }"}
      - {find: "public Status getStatus() {", with: "public boolean facesWall(Direction direction) {\n        int r = playerRow + (direction == Direction.DOWN ? 1 : direction == Direction.UP ? -1 : 0);\n        int c = playerColumn + (direction == Direction.RIGHT ? 1 : direction == Direction.LEFT ? -1 : 0);\n        return walls[r][c];\n    }\n\n    public Status getStatus() {"}
  - id: losing-push-returns-false
    requirement: answers
    what: 'The push that loses the level is made but returns false.'
    edits:
      - {find: "history.add(before);\n        steps++;\n        return true;", with: "history.add(before);\n        steps++;\n        return status() != Status.LOST;"}
  - id: lower-left-corner-forgotten
    requirement: ending
    what: 'Of the four corners one is written twice, so a box with walls below and to its left loses nothing.'
    edits:
      - {find: "return aboveOrBelow && leftOrRight;", with: "return walls[row - 1][column] && leftOrRight\n                || walls[row + 1][column] && walls[row][column + 1]\n                || walls[row + 1][column] && walls[row][column + 1];"}
  - id: status-skips-last-row
    requirement: ending
    what: 'The status leaves out the lowest row of floor, so a box there counts as placed and is never in a corner.'
    edits:
      - {find: "for (int row = 1; row < height - 1; row++) {", with: "for (int row = 1; row < height - 2; row++) {"}
  - id: moves-go-on-after-loss
    requirement: ending
    what: 'Only a solved level refuses moves, so the player walks on after losing.'
    edits:
      - {find: "if (status() != Status.PLAYING) {", with: "if (status() == Status.SOLVED) {"}
  - id: save-with-player-on-target-refused
    requirement: own-save
    what: 'The check of a save does not count the target under the player, so a game saved with the player on a target is refused.'
    edits:
      - {find: "if (square == '.' || square == '*' || square == '+') {", with: "if (square == '.' || square == '*') {"}
  - id: save-does-not-truncate
    requirement: own-save
    what: 'Saving writes over the old file without emptying it, so a smaller level saved over a larger one cannot be loaded.'
    edits:
      - {find: "Files.writeString(file, text);", with: "Files.writeString(file, text, java.nio.file.StandardOpenOption.CREATE, java.nio.file.StandardOpenOption.WRITE);"}
  - id: short-save-crashes
    requirement: damaged-save
    what: 'The number of lines is not checked, so an emptied save throws IndexOutOfBoundsException.'
    edits:
      - {find: "        if (lines.size() < 6) {\n            return null;\n        }\n", with: ""}
  - id: save-with-spare-target-accepted
    requirement: damaged-save
    what: 'A save only needs at least as many targets as boxes, so one with a box garbled away is loaded.'
    edits:
      - {find: "boxCount == targetCount;", with: "boxCount <= targetCount;"}
  - id: any-users-password-works
    requirement: login
    what: 'The password is looked up among all the passwords, so another user''s password logs a user in.'
    edits:
      - {find: "return passwords.get(index).equals(password);", with: "return passwords.contains(password);"}
  - id: first-user-can-register-again
    requirement: login
    what: 'The check for a taken name uses > 0, so the name of the first user can be registered again.'
    edits:
      - {find: "if (names.contains(name)) {", with: "if (names.indexOf(name) > 0) {"}
  - id: save-numbered-by-user-count
    requirement: user-save
    what: 'The save file is numbered by how many users there are, so users share one save and lose it when another registers.'
    edits:
      - {find: "\"save\" + names.indexOf(name)", with: "\"save\" + names.size()"}
  - id: refused-move-enters-history
    requirement: undo
    what: 'The board is remembered before the step is tried, so undo takes back a refused move and lowers the steps.'
    edits:
      - {find: "Board before = new Board(board);", with: "history.add(new Board(board));"}
      - {find: "        history.add(before);\n", with: ""}
  - id: history-survives-new-start
    requirement: undo
    what: 'Starting or loading a level keeps the history, so undo goes back into the game before.'
    edits:
      - {find: "        history.clear();\n", with: ""}
  - id: solver-keeps-seen-positions
    requirement: solver
    what: 'The set of seen positions is a static field that is never cleared, so a second search of a level finds nothing.'
    edits:
      - {find: "        Set<String> seen = new HashSet<>();\n", with: ""}
      - {find: "public class Solver {", with: "public class Solver {\n    private static final Set<String> seen = new HashSet<>();\n"}

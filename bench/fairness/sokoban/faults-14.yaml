faults:
- id: fifth-level-out-of-range
  requirement: opening
  what: newGame(5) starts level 1, because the range check leaves out 5.
  edits:
  - find: String text = Levels.text(level);
    with: 'String text = Levels.text(level >= 1 && level < 5 ? level : 1);'
- id: levels-cached-and-played-on
  requirement: restart
  what: Starting a level again brings back the board as it was left, because each level is built once and then played on.
  edits:
  - find: private int steps;
    with: "private int steps;\n    private final Board[] built = new Board[6];"
  - find: begin(new Board(text), 0);
    with: "if (built[level] == null) {\n            built[level] = new Board(text);\n        }\n        begin(built[level], 0);"
- id: plus-not-read-as-player
  requirement: loading
  what: load does not find a player who starts on a target.
  edits:
  - find: if (letter == '@' || letter == '+') {
    with: if (letter == '@') {
- id: column-bound-uses-height
  requirement: walking
  what: On a wide level the player cannot walk into the columns at the right, because the column is checked against the height.
  edits:
  - find: if (walls[nextRow][nextColumn]) {
    with: if (nextRow >= height || nextColumn >= height || walls[nextRow][nextColumn]) {
- id: box-on-target-no-obstacle
  requirement: pushing
  what: A box can be pushed into a box that stands on a target, and one of them vanishes.
  edits:
  - find: if (boxes[boxRow][boxColumn]) {
    with: if (letterAt(boxRow, boxColumn) == '$') {
- id: no-push-from-target-to-target
  requirement: pushing
  what: A push that would take a box from one target onto another is refused.
  edits:
  - find: if (walls[boxRow][boxColumn]) {
    with: "if (walls[boxRow][boxColumn]\n                    || letterAt(nextRow, nextColumn) == '*' && letterAt(boxRow, boxColumn) != '-') {"
- id: blocked-push-erases-box
  requirement: pushing
  what: A push into another box returns false, but the first box has already been taken off the board.
  edits:
  - find: "            if (boxes[boxRow][boxColumn]) {\n                return false;\n            }\n            boxes[nextRow][nextColumn] = false;"
    with: "            boxes[nextRow][nextColumn] = false;\n            if (boxes[boxRow][boxColumn]) {\n                return false;\n            }"
- id: push-wipes-target-under-player
  requirement: on-targets
  what: A target disappears when the player leaves it by pushing a box.
  edits:
  - find: boxes[boxRow][boxColumn] = true;
    with: "boxes[boxRow][boxColumn] = true;\n            targets[playerRow][playerColumn] = false;"
  - find: targets = other.targets;
    with: "targets = new boolean[height][];\n        for (int row = 0; row < height; row++) {\n            targets[row] = other.targets[row].clone();\n        }"
- id: last-step-not-counted
  requirement: steps
  what: The step that solves or loses the level is not counted.
  edits:
  - find: "history.add(before);\n        steps++;"
    with: "history.add(before);\n        if (status() != Status.PLAYING) {\n            return true;\n        }\n        steps++;"
  - find: "board = history.remove(history.size() - 1);\n        steps--;"
    with: "if (status() == Status.PLAYING) {\n            steps--;\n        }\n        board = history.remove(history.size() - 1);"
- id: losing-push-returns-false
  requirement: answers
  what: The push that loses the level is made, but move returns false.
  edits:
  - find: "steps++;\n        return true;"
    with: "steps++;\n        return status() != Status.LOST;"
- id: bottom-left-corner-missed
  requirement: ending
  what: A box with a wall below it and a wall to its left does not lose the level.
  edits:
  - find: return aboveOrBelow && leftOrRight;
    with: "return walls[row - 1][column] && walls[row][column - 1]\n                || walls[row - 1][column] && walls[row][column + 1]\n                || walls[row + 1][column] && walls[row][column + 1]\n                || walls[row - 1][column] && walls[row][column - 1];"
- id: corridor-counts-as-corner
  requirement: ending
  what: A box between two opposite walls loses the level, because any two walls beside it count as a corner.
  edits:
  - find: return aboveOrBelow && leftOrRight;
    with: "int around = (walls[row - 1][column] ? 1 : 0) + (walls[row + 1][column] ? 1 : 0)\n                + (walls[row][column - 1] ? 1 : 0) + (walls[row][column + 1] ? 1 : 0);\n        return around >= 2;"
- id: solved-when-no-dot-shows
  requirement: ending
  what: The level counts as solved while the player stands on the last free target, because only the dots are counted.
  edits:
  - find: 'return misplaced == 0 ? Status.SOLVED : Status.PLAYING;'
    with: 'return toText().contains(".") ? Status.PLAYING : Status.SOLVED;'
- id: save-with-plus-refused
  requirement: own-save
  what: A game saved while the player stands on a target is refused, because the check does not count that target.
  edits:
  - find: if (square == '.' || square == '*' || square == '+') {
    with: if (square == '.' || square == '*') {
- id: only-first-digit-of-steps
  requirement: own-save
  what: A game saved after ten or more steps comes back with only the first digit of its step count.
  edits:
  - find: Integer.parseInt(lines.get(1).substring(6));
    with: lines.get(1).charAt(6) - '0';
- id: empty-save-crashes
  requirement: damaged-save
  what: loadFrom crashes on an emptied file, because it reads the first line without checking that there is one.
  edits:
  - find: "        if (lines.size() < 6) {\n            return null;\n        }\n"
    with: ''
- id: refused-save-resets-steps
  requirement: damaged-save
  what: loadFrom sets the steps to 0 even when it refuses the file.
  edits:
  - find: SaveFile saved = SaveFile.read(file);
    with: "steps = 0;\n        SaveFile saved = SaveFile.read(file);"
  - find: return loadFrom(users.saveOf(currentUser));
    with: "Path own = users.saveOf(currentUser);\n        return java.nio.file.Files.exists(own) && loadFrom(own);"
- id: any-users-password
  requirement: login
  what: logIn accepts another user's password.
  edits:
  - find: return passwords.get(index).equals(password);
    with: return passwords.contains(password);
- id: file-gets-newest-password
  requirement: login
  what: After a restart every user has the password of whoever registered last.
  edits:
  - find: lines.add(names.get(i) + ":" + passwords.get(i));
    with: lines.add(names.get(i) + ":" + password);
- id: save-named-by-password
  requirement: user-save
  what: Two users with the same password share one saved game.
  edits:
  - find: folder.resolve("save" + names.indexOf(name) + ".txt")
    with: folder.resolve("save" + passwords.get(names.indexOf(name)) + ".txt")
- id: load-game-true-without-save
  requirement: user-save
  what: loadGame returns true for a user who has saved nothing.
  edits:
  - find: return loadFrom(users.saveOf(currentUser));
    with: "loadFrom(users.saveOf(currentUser));\n        return true;"
- id: refused-move-in-history
  requirement: undo
  what: A refused move is put in the history, so the next undo takes back no move and lowers the steps.
  edits:
  - find: "if (!board.step(direction)) {\n            return false;\n        }\n        history.add(before);"
    with: "history.add(before);\n        if (!board.step(direction)) {\n            return false;\n        }"
- id: seen-set-kept-between-calls
  requirement: solver
  what: A second call of solve finds no solution, because the positions seen by the first call are still remembered.
  edits:
  - find: '        Set<String> seen = new HashSet<>();

      '
    with: ''
  - find: public class Solver {
    with: "public class Solver {\n    private static final Set<String> seen = new HashSet<>();\n"
- id: solver-depth-thirty
  requirement: solver
  what: solve returns an empty list when the shortest solution has more than 30 steps.
  edits:
  - find: if (status == Status.LOST) {
    with: if (status == Status.LOST || pathTo(node).size() >= 30) {

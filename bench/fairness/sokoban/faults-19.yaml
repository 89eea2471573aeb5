faults:
- id: fifth-level-clamped
  requirement: opening
  what: The range check on the level stops at 4, so newGame(5) starts the first level.
  edits:
  - find: Levels.text(level);
    with: 'Levels.text(level >= 1 && level < 5 ? level : 1);'
- id: restart-reuses-played-board
  requirement: restart
  what: newGame builds a board only when the level number changes, so starting the same level again keeps the moved player and boxes.
  edits:
  - find: private UserStore users;
    with: "private UserStore users;\n    private int levelNumber;\n    private Board levelBoard;"
  - find: begin(new Board(text), 0);
    with: "if (level != levelNumber) {\n            levelNumber = level;\n            levelBoard = new Board(text);\n        }\n        begin(levelBoard, 0);"
- id: load-keeps-steps
  requirement: loading
  what: load does not set the steps to 0, so the count of the game before goes on.
  edits:
  - find: begin(new Board(level), 0);
    with: begin(new Board(level), steps);
- id: plus-not-read-as-player
  requirement: loading
  what: Only @ is read as the player, so a level with the player on a target is loaded without one.
  edits:
  - find: if (letter == '@' || letter == '+') {
    with: if (letter == '@') {
- id: walk-bounds-use-height
  requirement: walking
  what: A bounds check compares the column with the height, so the player cannot walk to the far right of a wide level.
  edits:
  - find: if (walls[nextRow][nextColumn]) {
    with: if (nextRow >= height || nextColumn >= height || walls[nextRow][nextColumn]) {
- id: inner-walls-ignored
  requirement: walking
  what: The player is only stopped by the outer border, and walks into the walls inside the level.
  edits:
  - find: if (walls[nextRow][nextColumn]) {
    with: if (nextRow == 0 || nextColumn == 0 || nextRow == height - 1 || nextColumn == width - 1) {
- id: push-into-placed-box
  requirement: pushing
  what: The check behind a box looks only for $, so a box can be pushed into a box on a target and one of them vanishes.
  edits:
  - find: if (boxes[boxRow][boxColumn]) {
    with: if (letterAt(boxRow, boxColumn) == '$') {
- id: blocked-push-erases-box
  requirement: pushing
  what: The box is lifted before the check for a second box, so that refused push removes it from the board.
  edits:
  - find: if (boxes[boxRow][boxColumn]) {
    with: "boxes[nextRow][nextColumn] = false;\n            if (boxes[boxRow][boxColumn]) {"
- id: player-stays-on-push
  requirement: pushing
  what: The player moves only in the branch without a box, so a push moves the box and leaves the player behind.
  edits:
  - find: boxes[boxRow][boxColumn] = true;
    with: "boxes[boxRow][boxColumn] = true;\n            return true;"
- id: target-lost-under-box
  requirement: on-targets
  what: The square that a box is pushed off becomes plain floor, so a target under it disappears.
  edits:
  - find: boxes[nextRow][nextColumn] = false;
    with: "boxes[nextRow][nextColumn] = false;\n            targets[nextRow][nextColumn] = false;"
  - find: targets = other.targets;
    with: "targets = new boolean[height][];\n        for (int row = 0; row < height; row++) {\n            targets[row] = other.targets[row].clone();\n        }"
- id: wall-bump-counts
  requirement: steps
  what: The step is counted before the move is tried, so a refused step or push adds 1 too.
  edits:
  - find: Board before = new Board(board);
    with: "Board before = new Board(board);\n        steps++;"
  - find: "history.add(before);\n        steps++;"
    with: history.add(before);
- id: last-move-returns-false
  requirement: answers
  what: move returns whether the game goes on, so the push that solves or loses the level is made but returns false.
  edits:
  - find: "steps++;\n        return true;"
    with: "steps++;\n        return status() == Status.PLAYING;"
- id: bottom-right-corner-missed
  requirement: ending
  what: Of the four corners one is written twice, so a box with walls below and to its right does not lose.
  edits:
  - find: return aboveOrBelow && leftOrRight;
    with: "boolean up = walls[row - 1][column];\n        boolean down = walls[row + 1][column];\n        boolean left = walls[row][column - 1];\n        boolean right = walls[row][column + 1];\n        return up && left || up && right || down && left || left && down;"
- id: box-counts-as-corner-wall
  requirement: ending
  what: The corner test takes a box at the side for a wall, so two boxes side by side along a wall lose the level.
  edits:
  - find: walls[row][column - 1] || walls[row][column + 1];
    with: "walls[row][column - 1] || walls[row][column + 1]\n                || boxes[row][column - 1] || boxes[row][column + 1];"
- id: moves-after-loss
  requirement: ending
  what: move is only refused once the level is solved, so play goes on after it is lost.
  edits:
  - find: if (status() != Status.PLAYING) {
    with: if (status() == Status.SOLVED) {
- id: steps-one-digit
  requirement: own-save
  what: Only the first digit of the saved step count is read, so a game of ten steps or more comes back with the wrong count.
  edits:
  - find: lines.get(1).substring(6)
    with: lines.get(1).substring(6, 7)
- id: save-check-forgets-plus
  requirement: own-save
  what: The check of a save does not count the target under the player, so a good save made on a target is refused.
  edits:
  - find: if (square == '.' || square == '*' || square == '+') {
    with: if (square == '.' || square == '*') {
- id: empty-save-crashes
  requirement: damaged-save
  what: The number of lines is not checked before the first is read, so an emptied file throws IndexOutOfBoundsException.
  edits:
  - find: "        if (lines.size() < 6) {\n            return null;\n        }\n"
    with: ''
- id: failed-login-keeps-user
  requirement: login
  what: A failed logIn leaves the earlier user logged in instead of a guest.
  edits:
  - find: "            currentUser = null;\n            return false;"
    with: '            return false;'
- id: any-users-password
  requirement: login
  what: The password is looked up in the list of all passwords, so another user's password logs in too.
  edits:
  - find: return passwords.get(index).equals(password);
    with: return passwords.contains(password);
- id: save-named-by-user-count
  requirement: user-save
  what: The save's name uses the number of users instead of the user's index, so users share one save and lose it when another registers.
  edits:
  - find: '"save" + names.indexOf(name)'
    with: '"save" + names.size()'
- id: undo-leaves-box
  requirement: undo
  what: undo puts back only the player and the steps, so a pushed box stays where it was pushed.
  edits:
  - find: board = history.remove(history.size() - 1);
    with: board.placePlayerAsIn(history.remove(history.size() - 1));
  - find: public int getHeight() {
    with: "public void placePlayerAsIn(Board earlier) {\n        playerRow = earlier.playerRow;\n        playerColumn = earlier.playerColumn;\n    }\n\n    public int getHeight() {"
- id: refused-move-in-history
  requirement: undo
  what: The board is remembered before the move is tried, so undo after a refused move takes nothing back and lowers the steps.
  edits:
  - find: '        history.add(before);

      '
    with: ''
  - find: Board before = new Board(board);
    with: history.add(new Board(board));
- id: solver-starts-from-opening
  requirement: solver
  what: solve searches from the position that the level began with, so its moves are wrong once the player has moved.
  edits:
  - find: return Solver.search(board);
    with: 'return Solver.search(history.isEmpty() ? board : history.get(0));'

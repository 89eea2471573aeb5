faults:
- id: level-range-excludes-five
  requirement: opening
  what: The range check on the level number uses >= 5, so newGame(5) starts level 1.
  edits:
  - find: String text = Levels.text(level);
    with: "if (level < 1 || level >= 5) {\n            level = 1;\n        }\n        String text = Levels.text(level);"
- id: level-boards-cached
  requirement: restart
  what: newGame keeps the board of each level and reuses it without a copy, so starting a level again shows it as it was left.
  edits:
  - find: private int steps;
    with: "private int steps;\n    private final java.util.Map<String, Board> levels = new java.util.HashMap<>();"
  - find: begin(new Board(text), 0);
    with: "if (!levels.containsKey(text)) {\n            levels.put(text, new Board(text));\n        }\n        begin(levels.get(text), 0);"
- id: plus-read-without-target
  requirement: loading
  what: The reader of a level forgets that + stands on a target, so a board loaded with the player on a target lacks that target.
  edits:
  - find: letter == '.' || letter == '*' || letter == '+';
    with: letter == '.' || letter == '*';
- id: only-outer-walls-stop-player
  requirement: walking
  what: A step is tested against the border and not against the walls, so the player walks into walls inside the level.
  edits:
  - find: if (walls[nextRow][nextColumn]) {
    with: if (nextRow == 0 || nextColumn == 0 || nextRow == height - 1 || nextColumn == width - 1) {
- id: last-floor-row-out-of-bounds
  requirement: walking
  what: An added bounds check is off by one, so the player cannot step down into the last row of floor.
  edits:
  - find: int nextColumn = playerColumn + right;
    with: "int nextColumn = playerColumn + right;\n        if (down > 0 && nextRow >= height - 2) {\n            return false;\n        }"
- id: second-box-seen-only-off-target
  requirement: pushing
  what: The test for a box in the way looks only for $, so a box can be pushed into a box on a target and one of them vanishes.
  edits:
  - find: if (boxes[boxRow][boxColumn]) {
    with: if (letterAt(boxRow, boxColumn) == '$') {
- id: box-on-target-is-fixed
  requirement: pushing
  what: A box on a target is treated as finished, so a push of it is refused.
  edits:
  - find: int boxRow = nextRow + down;
    with: "if (targets[nextRow][nextColumn]) {\n                return false;\n            }\n            int boxRow = nextRow + down;"
- id: box-lifted-before-wall-test
  requirement: pushing
  what: The box is taken off its square before the square behind it is tested, so a refused push removes the box.
  edits:
  - find: if (walls[boxRow][boxColumn]) {
    with: "boxes[nextRow][nextColumn] = false;\n            if (walls[boxRow][boxColumn]) {"
- id: target-drawn-over-player
  requirement: on-targets
  what: cellAt tests for a bare target before it tests for the player, so a player on a target is shown as a dot.
  edits:
  - find: if (row == playerRow && column == playerColumn) {
    with: "if (targets[row][column] && !boxes[row][column]) {\n            return '.';\n        }\n        if (row == playerRow && column == playerColumn) {"
- id: last-step-not-counted
  requirement: steps
  what: The count goes up only if the game still goes on, so the step that solves or loses the level is not counted.
  edits:
  - find: steps++;
    with: "if (status() == Status.PLAYING) {\n            steps++;\n        }"
- id: refused-step-counted
  requirement: steps
  what: A step into a wall or a blocked push also adds 1 to the steps.
  edits:
  - find: if (!board.step(direction)) {
    with: "if (!board.step(direction)) {\n            steps++;"
- id: move-returns-still-playing
  requirement: answers
  what: move returns whether the game goes on, so the move that ends the level is made but returns false.
  edits:
  - find: "return true;\n    }\n\n    @Override\n    public int steps() {"
    with: "return status() == Status.PLAYING;\n    }\n\n    @Override\n    public int steps() {"
- id: bottom-left-corner-missed
  requirement: ending
  what: The four kinds of corner are listed with one of them twice, so a box with walls below it and to its left does not lose the level.
  edits:
  - find: return aboveOrBelow && leftOrRight;
    with: "boolean up = walls[row - 1][column];\n        boolean below = walls[row + 1][column];\n        boolean left = walls[row][column - 1];\n        boolean right = walls[row][column + 1];\n        return up && left || up && right || below && right || right && below;"
- id: moves-allowed-after-loss
  requirement: ending
  what: move refuses only when the level is solved, so play goes on after it is lost.
  edits:
  - find: if (status() != Status.PLAYING) {
    with: if (status() == Status.SOLVED) {
- id: only-first-loose-box-tested
  requirement: ending
  what: The status is returned at the first box that is off a target, so a later box in a corner does not lose the level.
  edits:
  - find: misplaced++;
    with: return Status.PLAYING;
- id: saved-steps-one-digit
  requirement: own-save
  what: Only the first digit of the saved step count is read, so a game saved after ten or more steps comes back with the wrong count.
  edits:
  - find: lines.get(1).substring(6)
    with: lines.get(1).substring(6, 7)
- id: save-check-forgets-plus-target
  requirement: own-save
  what: The check of a save does not count the target under the player, so a good save with the player on a target is refused.
  edits:
  - find: square == '.' || square == '*' || square == '+'
    with: square == '.' || square == '*'
- id: empty-save-crashes
  requirement: damaged-save
  what: The number of lines in a save is not checked, so an emptied file throws IndexOutOfBoundsException.
  edits:
  - find: "        if (lines.size() < 6) {\n            return null;\n        }\n"
    with: ''
- id: row-lengths-unchecked
  requirement: damaged-save
  what: The check of a save does not compare the lengths of the rows, so a row that has lost a letter throws StringIndexOutOfBoundsException.
  edits:
  - find: "            if (rows.get(r).length() != length) {\n                return false;\n            }\n"
    with: ''
- id: any-users-password-works
  requirement: login
  what: The password is looked for in the whole list, so any user's password logs in to any account.
  edits:
  - find: return passwords.get(index).equals(password);
    with: return passwords.contains(password);
- id: users-read-in-reverse
  requirement: user-save
  what: The users are read back in reverse order while saves are numbered by place in the list, so after a restart a user gets another user's save or none.
  edits:
  - find: "names.add(parts[0]);\n                    passwords.add(parts[1]);"
    with: "names.add(0, parts[0]);\n                    passwords.add(0, parts[1]);"
- id: failed-login-keeps-user
  requirement: login
  what: A failed logIn does not clear the current user, so the earlier user stays logged in.
  edits:
  - find: "if (!users.matches(name, password)) {\n            currentUser = null;"
    with: if (!users.matches(name, password)) {
- id: undo-keeps-step-count
  requirement: undo
  what: undo restores the board but does not take the step off the count.
  edits:
  - find: '        steps--;

      '
    with: ''
- id: solver-path-drops-first-move
  requirement: solver
  what: The walk back through the search stops one node early, so the solution lacks its first move.
  edits:
  - find: node.parent != null; node = node.parent
    with: node.parent != null && node.parent.parent != null; node = node.parent

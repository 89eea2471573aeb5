faults:
- id: fifth-level-out-of-range
  requirement: opening
  what: The range check on the level uses < 5, so newGame(5) falls back to the first level.
  edits:
  - find: Levels.text(level);
    with: 'Levels.text(level >= 1 && level < 5 ? level : 1);'
- id: level-board-cached
  requirement: restart
  what: Each level is built once and then played on directly, so starting it again brings back the played position.
  edits:
  - find: private int steps;
    with: "private int steps;\n    private final Board[] levels = new Board[6];"
  - find: begin(new Board(text), 0);
    with: "if (levels[level] == null) {\n            levels[level] = new Board(text);\n        }\n        begin(levels[level], 0);"
- id: plus-not-read-as-target
  requirement: loading
  what: Reading a level forgets that + is also a target, so a player loaded on a target stands on plain floor.
  edits:
  - find: letter == '.' || letter == '*' || letter == '+';
    with: letter == '.' || letter == '*';
- id: walks-through-inner-walls
  requirement: walking
  what: A step is checked only against the outer border, so the player walks into walls inside the level.
  edits:
  - find: if (walls[nextRow][nextColumn]) {
    with: if (nextRow < 1 || nextRow > height - 2 || nextColumn < 1 || nextColumn > width - 2) {
- id: right-bound-uses-height
  requirement: walking
  what: An added bounds check compares the column with the height, so the player cannot step into the right part of a wide level.
  edits:
  - find: int nextColumn = playerColumn + right;
    with: "int nextColumn = playerColumn + right;\n        if (nextRow < 0 || nextRow >= height || nextColumn < 0 || nextColumn >= height) {\n            return false;\n        }"
- id: push-into-box-on-target
  requirement: pushing
  what: Only a $ blocks a push, so a box can be pushed into a box on a target and one of them vanishes.
  edits:
  - find: if (boxes[boxRow][boxColumn]) {
    with: if (letterAt(boxRow, boxColumn) == '$') {
- id: box-lifted-before-check
  requirement: pushing
  what: The box is taken off its square before the check for a second box, so that refused push deletes it.
  edits:
  - find: "if (boxes[boxRow][boxColumn]) {\n                return false;\n            }\n            boxes[nextRow][nextColumn] = false;"
    with: "boxes[nextRow][nextColumn] = false;\n            if (boxes[boxRow][boxColumn]) {\n                return false;\n            }"
- id: player-on-target-shown-plain
  requirement: on-targets
  what: cellAt gives @ for the player even on a target.
  edits:
  - find: return board.letterAt(row, column);
    with: "char letter = board.letterAt(row, column);\n        return letter == '+' ? '@' : letter;"
- id: target-lost-under-pushed-box
  requirement: on-targets
  what: Pushing a box off a target turns that square into plain floor.
  edits:
  - find: boxes[nextRow][nextColumn] = false;
    with: "boxes[nextRow][nextColumn] = false;\n            targets[nextRow][nextColumn] = false;"
  - find: targets = other.targets;
    with: "targets = new boolean[height][];\n        for (int row = 0; row < height; row++) {\n            targets[row] = other.targets[row].clone();\n        }"
- id: refused-step-counted
  requirement: steps
  what: The counter goes up before the step is tried, so bumping into a wall or a stuck box counts.
  edits:
  - find: Board before = new Board(board);
    with: "steps++;\n        Board before = new Board(board);"
  - find: "history.add(before);\n        steps++;"
    with: history.add(before);
- id: last-move-returns-false
  requirement: answers
  what: move returns whether the game still goes on, so the move that solves or loses the level is made but returns false.
  edits:
  - find: "steps++;\n        return true;"
    with: "steps++;\n        return status() == Status.PLAYING;"
- id: corner-on-target-loses
  requirement: ending
  what: The corner test is made for every box, so a box on a target in a corner loses the level.
  edits:
  - find: if (boxes[row][column] && !targets[row][column]) {
    with: "if (boxes[row][column] && isCorner(row, column)) {\n                    return Status.LOST;\n                }\n                if (boxes[row][column] && !targets[row][column]) {"
- id: bottom-left-corner-missed
  requirement: ending
  what: The four corners are listed one by one with one repeated, so a box with walls below and to the left does not lose.
  edits:
  - find: return aboveOrBelow && leftOrRight;
    with: "return walls[row - 1][column] && walls[row][column - 1]\n                || walls[row - 1][column] && walls[row][column + 1]\n                || walls[row + 1][column] && walls[row][column + 1]\n                || walls[row - 1][column] && walls[row][column - 1];"
- id: moves-after-loss
  requirement: ending
  what: Only a solved level refuses moves, so the player goes on after losing.
  edits:
  - find: if (status() != Status.PLAYING) {
    with: if (status() == Status.SOLVED) {
- id: saved-steps-one-digit
  requirement: own-save
  what: The saved step count is read as one character, so a count of 10 or more comes back as its first digit.
  edits:
  - find: Integer.parseInt(lines.get(1).substring(6))
    with: lines.get(1).charAt(6) - '0'
- id: save-check-forgets-plus
  requirement: own-save
  what: The check of a save does not count + as a target, so a good save with the player on a target is refused.
  edits:
  - find: square == '.' || square == '*' || square == '+'
    with: square == '.' || square == '*'
- id: empty-save-crashes
  requirement: damaged-save
  what: The number of lines is not checked, so an emptied file throws IndexOutOfBoundsException.
  edits:
  - find: "        if (lines.size() < 6) {\n            return null;\n        }\n"
    with: ''
- id: saved-rows-unchecked
  requirement: damaged-save
  what: The rows of a save are never checked, so garbled rows load as an unsound level or crash.
  edits:
  - find: "        if (!isSound(rows)) {\n            return null;\n        }\n"
    with: ''
- id: password-of-any-user
  requirement: login
  what: logIn looks for the password in the whole list, so any user's password opens any account.
  edits:
  - find: passwords.get(index).equals(password)
    with: passwords.contains(password)
- id: failed-login-keeps-user
  requirement: login
  what: A failed logIn leaves the previous user logged in, not a guest.
  edits:
  - find: "currentUser = null;\n            return false;"
    with: return false;
- id: one-save-for-everybody
  requirement: user-save
  what: All users share one save file, so each loads whatever was saved last by anyone.
  edits:
  - find: '"save" + names.indexOf(name) + ".txt"'
    with: '"save.txt"'
- id: load-game-always-true
  requirement: user-save
  what: loadGame ignores the result of loadFrom, so it returns true for a user who has saved nothing.
  edits:
  - find: return loadFrom(users.saveOf(currentUser));
    with: "loadFrom(users.saveOf(currentUser));\n        return true;"
- id: refused-move-in-history
  requirement: undo
  what: The position is stored before the step is tried, so undo after a refused move takes back no move and still lowers the steps.
  edits:
  - find: "if (!board.step(direction)) {\n            return false;\n        }\n        history.add(before);"
    with: "history.add(before);\n        if (!board.step(direction)) {\n            return false;\n        }"
- id: seen-by-player-square
  requirement: solver
  what: The search remembers only the player's square and not the boxes, so it misses solutions that cross a square twice.
  edits:
  - find: seen.add(start.toText());
    with: seen.add(start.toText().replace('$', '-').replace('*', '.'));
  - find: seen.add(next.toText())
    with: seen.add(next.toText().replace('$', '-').replace('*', '.'))

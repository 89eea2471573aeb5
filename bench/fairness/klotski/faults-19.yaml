faults:
- id: level-index-off-by-one
  requirement: opening
  what: The level is taken as counted from 0 and wrapped, so newGame starts the next level, and the first for 5.
  edits:
  - find: Levels.text(level);
    with: Levels.text(level % 5 + 1);
- id: restart-keeps-steps
  requirement: restart
  what: newGame does not set the steps to 0, so the count goes on after a restart.
  edits:
  - find: start(Board.fromText(text), 0);
    with: start(Board.fromText(text), steps);
- id: load-keeps-steps
  requirement: loading
  what: load replaces the board but keeps the step count of the game before.
  edits:
  - find: start(given, 0);
    with: start(given, steps);
- id: large-only-by-top-row
  requirement: sliding
  what: The search for a block's corner looks left but not up for the large block, so a move given by one of its lower squares is refused.
  edits:
  - find: if (moving == null) {
    with: if (moving == null || moving.kind == Block.LARGE && row != moving.top) {
- id: lying-only-sideways
  requirement: sliding
  what: A lying block is treated like a car that moves only along its length, so it cannot slide up or down.
  edits:
  - find: int newTop = moving.top;
    with: "if (moving.kind == Block.LYING && (direction == Direction.UP || direction == Direction.DOWN)) {\n            return false;\n        }\n        int newTop = moving.top;"
- id: given-column-taken-as-corner
  requirement: sliding
  what: The given column is taken for the block's left edge, so a wide block given by its right half goes to the wrong place or is refused.
  edits:
  - find: int newLeft = moving.left;
    with: int newLeft = column;
- id: same-kind-no-collision
  requirement: refusing-moves
  what: A square with the same digit is taken for part of the moving block, so a block slides onto another of its kind.
  edits:
  - find: there != null && there != block
    with: there != null && there.kind != block.kind
- id: second-row-not-checked
  requirement: refusing-moves
  what: Sliding sideways checks only the top row of a block, so the lower half of a tall block runs into other blocks.
  edits:
  - find: for (int r = top; r < top + block.height; r++) {
    with: "int rowsToCheck = left != block.left ? 1 : block.height;\n        for (int r = top; r < top + rowsToCheck; r++) {"
- id: right-edge-ignores-width
  requirement: refusing-moves
  what: The right edge is checked against the block's left column only, so a wide block slides half off the board.
  edits:
  - find: left + block.width <= COLUMNS
    with: left < COLUMNS
- id: off-board-square-throws
  requirement: refusing-moves
  what: move reads the square from an array without a bounds check, so a square off the board throws instead of being refused.
  edits:
  - find: Board before = board.copy();
    with: "String[] grid = board.toText().split(\"\\n\");\n        if (grid[row].charAt(column) == '0') {\n            return false;\n        }\n        Board before = board.copy();"
- id: solving-slide-not-counted
  requirement: steps
  what: move returns early when the puzzle is solved, before the count, so the last slide adds no step.
  edits:
  - find: history.push(before);
    with: "history.push(before);\n            if (board.isSolved()) {\n                return true;\n            }"
  - find: "board = history.pop();\n        steps--;"
    with: "if (!board.isSolved()) {\n            steps--;\n        }\n        board = history.pop();"
- id: blocked-slide-returns-true
  requirement: answers
  what: move returns true whenever the square holds a block, even if that block could not slide.
  edits:
  - find: return moved;
    with: return moved || board.find(row, column) != null;
- id: bottom-right-solves
  requirement: ending
  what: The exit test looks only at the square in row 4 and column 2, so the large block in the bottom right corner solves the puzzle too.
  edits:
  - find: return block.top == 3 && block.left == 1;
    with: return block.covers(4, 2);
- id: solved-flag-not-checked
  requirement: ending
  what: move does not look at the status, so blocks still slide after the puzzle is solved.
  edits:
  - find: "        if (status() == Status.SOLVED) {\n            return false;\n        }\n"
    with: ''
- id: saves-history-size
  requirement: own-save
  what: The size of the undo list is saved as the step count, so a game that was loaded from a save and saved again loses its earlier steps.
  edits:
  - find: new SaveFile(board, steps).write(file);
    with: new SaveFile(board, history.size()).write(file);
- id: save-appends
  requirement: own-save
  what: saveTo appends to the file, so a second save to the same file cannot be loaded.
  edits:
  - find: Files.writeString(file, text);
    with: Files.writeString(file, text, java.nio.file.StandardOpenOption.CREATE, java.nio.file.StandardOpenOption.APPEND);
- id: blocks-not-checked
  requirement: damaged-save
  what: The digits of a save are checked but its blocks are not, so a garbled file loads with broken blocks or without exactly one large one.
  edits:
  - find: "        if (!isSound(position, rows)) {\n            throw new IOException(\"The saved position is impossible\");\n        }\n"
    with: ''
- id: refused-save-resets-steps
  requirement: damaged-save
  what: The steps are cleared before the file is read, so a refused file changes the game in hand.
  edits:
  - find: SaveFile saved = SaveFile.read(file);
    with: "steps = 0;\n            SaveFile saved = SaveFile.read(file);"
- id: user-file-overwritten
  requirement: login
  what: register writes the user file without appending, so only the last user outlasts a restart.
  edits:
  - find: ', StandardOpenOption.APPEND);'
    with: );
- id: taken-name-changes-password
  requirement: login
  what: register stores the password before it refuses a taken name, so the new password replaces the old one until a restart.
  edits:
  - find: if (passwords.containsKey(name)) {
    with: if (passwords.put(name, password) != null) {
  - find: '        passwords.put(name, password);

      '
    with: ''
- id: load-game-ignores-result
  requirement: user-save
  what: loadGame drops the result of loadFrom, so it returns true for a user who has saved nothing.
  edits:
  - find: return loadFrom(users.ownSave());
    with: "loadFrom(users.ownSave());\n        return true;"
- id: undo-takes-oldest
  requirement: undo
  what: Boards are added at the back of the deque and popped from its front, so undo after several moves jumps to the first position.
  edits:
  - find: history.push(before);
    with: history.add(before);
- id: no-undo-after-solving
  requirement: undo
  what: undo has the same game-over guard as move, so the slide that solved the puzzle cannot be taken back.
  edits:
  - find: if (history.isEmpty()) {
    with: if (history.isEmpty() || status() == Status.SOLVED) {
- id: solver-drops-first-slide
  requirement: solver
  what: The walk back along the parents stops one node early, so the solution lacks its first slide.
  edits:
  - find: node.parent() != null; node
    with: node.parent() != null && node.parent().parent() != null; node

faults:
- id: levels-counted-from-zero
  requirement: opening
  what: newGame(2) to newGame(5) each start the level before the one asked for.
  edits:
  - find: String text = Levels.text(level);
    with: String text = Levels.text(Math.max(1, level - 1));
- id: same-level-keeps-steps
  requirement: restart
  what: Starting the same level again keeps the step count.
  edits:
  - find: private int steps;
    with: "private int steps;\n    private int currentLevel;"
  - find: start(Board.fromText(text), 0);
    with: "start(Board.fromText(text), level == currentLevel ? steps : 0);\n        currentLevel = level;"
- id: load-keeps-steps
  requirement: loading
  what: load keeps the step count of the game before.
  edits:
  - find: start(given, 0);
    with: start(given, steps);
- id: large-not-moved-by-far-corner
  requirement: sliding
  what: The large block does not move when it is given by its bottom right square.
  edits:
  - find: if (moving == null) {
    with: if (moving == null || row > moving.top && column > moving.left) {
- id: lying-block-only-sideways
  requirement: sliding
  what: A lying block cannot slide up or down.
  edits:
  - find: int newTop = moving.top;
    with: "if (moving.kind == Block.LYING && (direction == Direction.UP || direction == Direction.DOWN)) {\n            return false;\n        }\n        int newTop = moving.top;"
- id: right-from-given-square
  requirement: sliding
  what: A wide block given by its right half tries to slide two columns to the right.
  edits:
  - find: case RIGHT -> newLeft++;
    with: case RIGHT -> newLeft = column + 1;
- id: same-kind-counts-as-self
  requirement: refusing-moves
  what: A block can slide onto another block of the same kind.
  edits:
  - find: there != null && there != block
    with: there != null && there.kind != block.kind
- id: only-two-corners-checked
  requirement: refusing-moves
  what: The large block can slide onto a block at its top right or bottom left square, because only the other two corners are checked.
  edits:
  - find: "        for (int r = top; r < top + block.height; r++) {\n            for (int c = left; c < left + block.width; c++) {\n                Block there = find(r, c);\n                if (there != null && there != block) {\n                    return false;\n                }\n            }\n        }\n        return true;"
    with: "        Block first = find(top, left);\n        Block last = find(top + block.height - 1, left + block.width - 1);\n        return (first == null || first == block) && (last == null || last == block);"
- id: column-four-throws
  requirement: refusing-moves
  what: A move from column 4 throws an exception, because the check for squares off the board lets it through.
  edits:
  - find: Board before = board.copy();
    with: "if (row < 0 || row >= Board.ROWS || column < 0 || column > Board.COLUMNS) {\n            return false;\n        }\n        String[] grid = board.toText().split(\"\\n\");\n        if (grid[row].charAt(column) == '0') {\n            return false;\n        }\n        Board before = board.copy();"
- id: blocked-slide-counted
  requirement: steps
  what: A slide that a block or an edge stops still adds a step.
  edits:
  - find: "            steps++;\n        }\n        return moved;"
    with: "        }\n        if (before.kindAt(row, column) != 0) {\n            steps++;\n        }\n        return moved;"
- id: solving-move-returns-false
  requirement: answers
  what: The slide that solves the puzzle is made, but move returns false.
  edits:
  - find: return moved;
    with: return moved && status() == Status.PLAYING;
- id: bottom-right-also-solves
  requirement: ending
  what: The large block also solves the puzzle in the bottom right corner.
  edits:
  - find: return block.top == 3 && block.left == 1;
    with: return block.covers(4, 2);
- id: only-large-frozen-at-end
  requirement: ending
  what: After the puzzle is solved, the other blocks can still be moved.
  edits:
  - find: if (status() == Status.SOLVED) {
    with: if (status() == Status.SOLVED && blockAt(row, column) == Block.LARGE) {
- id: save-does-not-truncate
  requirement: own-save
  what: Saving over a longer save leaves its last bytes in the file, and loadFrom then refuses it.
  edits:
  - find: Files.writeString(file, text);
    with: Files.writeString(file, text, java.nio.file.StandardOpenOption.CREATE, java.nio.file.StandardOpenOption.WRITE);
- id: save-needs-two-empty-squares
  requirement: own-save
  what: A saved position is refused unless it has exactly two empty squares.
  edits:
  - find: return large == 1 && position.toText().equals(rows);
    with: "int empty = rows.length() - rows.replace(\"0\", \"\").length();\n        return large == 1 && empty == 2 && position.toText().equals(rows);"
- id: zero-steps-refused
  requirement: own-save
  what: A game saved before its first move is refused, because the step count may not begin with 0.
  edits:
  - find: '"steps=[0-9]{1,9}"'
    with: '"steps=[1-9][0-9]{0,8}"'
- id: broken-blocks-accepted
  requirement: damaged-save
  what: A garbled save with no large block, or with a block that hangs off the board, is loaded.
  edits:
  - find: if (!isSound(position, rows)) {
    with: if (position.getBlocks().isEmpty()) {
- id: missing-last-line-crashes
  requirement: damaged-save
  what: loadFrom crashes on a save that has lost only its last line.
  edits:
  - find: if (lines.size() != 8) {
    with: if (lines.size() < 7) {
- id: taken-name-changes-password
  requirement: login
  what: Registering a taken name returns false, but replaces that user's password until the next restart.
  edits:
  - find: if (passwords.containsKey(name)) {
    with: if (passwords.put(name, password) != null) {
- id: unknown-name-keeps-login
  requirement: login
  what: A logIn with an unknown name leaves the earlier user logged in.
  edits:
  - find: "current = null;\n        String stored = passwords.get(name);"
    with: "if (!passwords.containsKey(name)) {\n            return false;\n        }\n        current = null;\n        String stored = passwords.get(name);"
- id: save-path-worked-out-once
  requirement: user-save
  what: A second user who logs in saves to and loads from the first user's file, because the path is worked out only once.
  edits:
  - find: private final Path list;
    with: "private final Path list;\n    private Path savePath;"
  - find: return folder.resolve(HexFormat.of().formatHex(current.getBytes()) + ".save");
    with: "if (savePath == null) {\n            savePath = folder.resolve(HexFormat.of().formatHex(current.getBytes()) + \".save\");\n        }\n        return savePath;"
- id: load-game-deletes-save
  requirement: user-save
  what: loadGame deletes the save once it has read it, so a second loadGame returns false.
  edits:
  - find: return loadFrom(users.ownSave());
    with: "boolean loaded = loadFrom(users.ownSave());\n        users.ownSave().toFile().delete();\n        return loaded;"
- id: history-used-as-queue
  requirement: undo
  what: After two or more moves, undo goes back to the oldest position instead of the last one.
  edits:
  - find: history.push(before);
    with: history.add(before);
- id: solver-drops-first-slide
  requirement: solver
  what: The solution from solve lacks its first slide.
  edits:
  - find: for (Node node = last; node.parent() != null; node = node.parent()) {
    with: for (Node node = last; node.parent() != null && node.parent().parent() != null; node = node.parent()) {

faults:
  - id: level-index-shifted
    requirement: opening
    what: 'One is taken from the level number although Levels.text does that itself, so levels 2 to 5 start the level before.'
    edits:
      - {find: "Levels.text(level);", with: "Levels.text(Math.max(1, level - 1));"}
  - id: restart-keeps-steps
    requirement: restart
    what: 'newGame sets up the blocks again but keeps the step count of the game before.'
    edits:
      - {find: "start(Board.fromText(text), 0);", with: "start(Board.fromText(text), steps);"}
  - id: load-keeps-steps
    requirement: loading
    what: 'load sets up the position but does not set the steps to 0.'
    edits:
      - {find: "start(given, 0);", with: "start(given, steps);"}
  - id: lower-half-cannot-be-given
    requirement: sliding
    what: 'A block is moved only by a square of its top row, so the lower squares of a standing or large block are refused.'
    edits:
      - {find: "if (moving == null) {", with: "if (moving == null || moving.top != row) {"}
  - id: slide-from-given-column
    requirement: sliding
    what: 'The new column is worked out from the given square instead of the block''s left edge, so a wide block given by its right half goes to the wrong place or is refused.'
    edits:
      - {find: "int newLeft = moving.left;", with: "int newLeft = column;"}
  - id: same-kind-not-an-obstacle
    requirement: refusing-moves
    what: 'A block recognises its own squares by their kind, so it can slide onto another block of the same kind.'
    edits:
      - {find: "there != null && there != block", with: "there != null && there.kind != block.kind"}
  - id: collision-checks-left-column-only
    requirement: refusing-moves
    what: 'Only the left column of the new place is checked, so the right half of a wide block can slide onto another block.'
    edits:
      - {find: "for (int c = left; c < left + block.width; c++) {", with: "for (int c = left; c < left + 1; c++) {"}
  - id: bottom-edge-ignores-height
    requirement: refusing-moves
    what: 'The bottom edge is checked against the block''s top row only, so a tall block can slide half off the board.'
    edits:
      - {find: "return top + block.height <= ROWS &&", with: "return top < ROWS &&"}
  - id: same-block-counts-once
    requirement: steps
    what: 'Slides of one block in a row are counted as a single step, as in the traditional way of counting.'
    edits:
      - {find: "private UserStore users;", with: "private UserStore users;\n    private Block lastMoved;"}
      - {find: "boolean moved = board.slide(row, column, direction);", with: "Block chosen = board.find(row, column);\n        boolean moved = board.slide(row, column, direction);"}
      - {find: "steps++;", with: "if (chosen != lastMoved) {\n                steps++;\n            }\n            lastMoved = chosen;"}
  - id: blocked-slide-returns-true
    requirement: answers
    what: 'move returns true whenever a block was given, even if it is blocked and nothing moves.'
    edits:
      - {find: "return moved;", with: "return before.find(row, column) != null;"}
  - id: bottom-right-solves
    requirement: ending
    what: 'The test looks only for the large block on the square in row 4 and column 2, so the bottom right corner solves the puzzle too.'
    edits:
      - {find: "return block.top == 3 && block.left == 1;", with: "return block.covers(4, 2);"}
  - id: others-move-after-solving
    requirement: ending
    what: 'Once the puzzle is solved only the large block is locked, and the other blocks can still be moved.'
    edits:
      - {find: "if (status() == Status.SOLVED) {", with: "if (status() == Status.SOLVED && board.kindAt(row, column) == Block.LARGE) {"}
  - id: save-appends
    requirement: own-save
    what: 'saveTo adds to the end of the file, so a second save to the same file cannot be loaded.'
    edits:
      - {find: "Files.writeString(file, text);", with: "Files.writeString(file, text, java.nio.file.StandardOpenOption.CREATE, java.nio.file.StandardOpenOption.APPEND);"}
  - id: solved-save-refused
    requirement: own-save
    what: 'A solved position is taken for a damaged one, so the save of a finished game is refused.'
    edits:
      - {find: "if (!isSound(position, rows)) {", with: "if (!isSound(position, rows) || position.isSolved()) {"}
  - id: save-needs-two-gaps
    requirement: own-save
    what: 'The check of a save demands exactly two empty squares, as in the levels, so good saves of other loaded positions are refused.'
    edits:
      - {find: "return large == 1 && position", with: "return large == 1 && rows.replaceAll(\"[^0]\", \"\").length() == 2 && position"}
  - id: any-digit-accepted
    requirement: damaged-save
    what: 'A saved row may hold any digit, so a small block or a gap garbled into 5 to 9 loads as a block of no known kind.'
    edits:
      - {find: "\"[0-4]{4}\"", with: "\"[0-9]{4}\""}
  - id: refused-save-starts-level-one
    requirement: damaged-save
    what: 'When a file is refused, loadFrom falls back to level 1 and the game in hand is lost.'
    edits:
      - {find: "} catch (IOException e) {", with: "} catch (IOException e) {\n            if (java.nio.file.Files.exists(file)) {\n                newGame(1);\n            }"}
  - id: user-lines-run-together
    requirement: login
    what: 'No line break is written after a user, so once two have registered neither can log in after a restart.'
    edits:
      - {find: "name + \",\" + password + \"\\n\"", with: "name + \",\" + password"}
  - id: taken-name-changes-password
    requirement: login
    what: 'register tests for a taken name with put, so a refused registration still replaces the password until the next restart.'
    edits:
      - {find: "if (passwords.containsKey(name)) {", with: "if (passwords.put(name, password) != null) {"}
  - id: load-game-always-true
    requirement: user-save
    what: 'loadGame drops the result of loadFrom, so it returns true for a user who has saved nothing.'
    edits:
      - {find: "return loadFrom(users.ownSave());", with: "loadFrom(users.ownSave());\n        return true;"}
  - id: save-path-fixed-at-first-use
    requirement: user-save
    what: 'The path of the save is worked out once and kept, so a second user in the same run saves to and loads from the first user''s file.'
    edits:
      - {find: "private String current; // null for a guest", with: "private String current; // null for a guest\n    private Path savePath;"}
      - {find: "return folder.resolve(HexFormat.of().formatHex(current.getBytes()) + \".save\");", with: "if (savePath == null) {\n            savePath = folder.resolve(HexFormat.of().formatHex(current.getBytes()) + \".save\");\n        }\n        return savePath;"}
  - id: refused-move-in-history
    requirement: undo
    what: 'The position is remembered for a refused move too, so the next undo takes back no slide and lowers the steps.'
    edits:
      - {find: "if (moved) {\n            history.push(before);", with: "history.push(before);\n        if (moved) {"}
  - id: undo-takes-oldest
    requirement: undo
    what: 'undo takes from the wrong end of the history, so after two or more moves it jumps to the first position.'
    edits:
      - {find: "board = history.pop();", with: "board = history.removeLast();"}
  - id: solution-lacks-first-slide
    requirement: solver
    what: 'The walk back along the search tree stops one node early, so the solution lacks its first slide.'
    edits:
      - {find: "node.parent() != null; node", with: "node.parent() != null && node.parent().parent() != null; node"}

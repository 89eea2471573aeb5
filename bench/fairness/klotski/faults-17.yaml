faults:
- id: level-number-wraps-early
  requirement: opening
  what: The level number is wrapped with the wrong modulus, so newGame(5) starts level 1.
  edits:
  - find: String text = Levels.text(level);
    with: String text = Levels.text((level - 1) % 4 + 1);
- id: same-level-not-restarted
  requirement: restart
  what: newGame returns early when it is given the level that it last started, so starting that level again changes nothing.
  edits:
  - find: private UserStore users;
    with: "private UserStore users;\n    private String levelText = \"\";"
  - find: start(Board.fromText(text), 0);
    with: "if (text.equals(levelText)) {\n            return;\n        }\n        levelText = text;\n        start(Board.fromText(text), 0);"
- id: load-keeps-steps
  requirement: loading
  what: load passes on the old step count, so the steps are not set to 0.
  edits:
  - find: start(given, 0);
    with: start(given, steps);
- id: move-needs-top-left-square
  requirement: sliding
  what: A block is moved only when its top left square is given, so a move from any other of its squares is refused.
  edits:
  - find: int newTop = moving.top;
    with: "if (moving.top != row || moving.left != column) {\n            return false;\n        }\n        int newTop = moving.top;"
- id: new-left-from-given-square
  requirement: sliding
  what: The new column is worked out from the square that is given and not from the block's left edge, so a wide block moved by its right half goes to the wrong place or is refused.
  edits:
  - find: int newLeft = moving.left;
    with: int newLeft = column;
- id: lying-blocks-only-sideways
  requirement: sliding
  what: Lying blocks are allowed to slide only along their length, so they cannot move up or down.
  edits:
  - find: switch (direction) {
    with: "if (moving.kind == Block.LYING && (direction == Direction.UP || direction == Direction.DOWN)) {\n            return false;\n        }\n        switch (direction) {"
- id: same-kind-counts-as-self
  requirement: refusing-moves
  what: The collision test compares kinds and not blocks, so a block slides onto another block of its own kind.
  edits:
  - find: there != null && there != block
    with: there != null && there.kind != block.kind
- id: right-edge-ignores-width
  requirement: refusing-moves
  what: The test of the right edge ignores the block's width, so a lying or large block slides half off the board.
  edits:
  - find: left + block.width <= COLUMNS
    with: left < COLUMNS
- id: empty-square-throws
  requirement: refusing-moves
  what: slide does not test whether it found a block, so a move from an empty square or from off the board throws NullPointerException.
  edits:
  - find: "        if (moving == null) {\n            return false;\n        }\n"
    with: ''
- id: large-block-far-corner-unchecked
  requirement: refusing-moves
  what: The collision test covers only the top row and left column of the new place, so the large block's bottom right square can land on another block.
  edits:
  - find: Block there = find(r, c);
    with: "if (r != top && c != left) {\n                    continue;\n                }\n                Block there = find(r, c);"
- id: same-block-counts-once
  requirement: steps
  what: Slides of one block in a row are counted as one step, as in the traditional puzzle, so the count is too low.
  edits:
  - find: private int steps;
    with: "private int steps;\n    private Block lastMoved;"
  - find: Board before = board.copy();
    with: "Block chosen = board.find(row, column);\n        Board before = board.copy();"
  - find: steps++;
    with: "if (chosen != lastMoved) {\n                steps++;\n            }\n            lastMoved = chosen;"
- id: move-after-end-returns-true
  requirement: answers
  what: A move on a solved puzzle changes nothing but returns true.
  edits:
  - find: "if (status() == Status.SOLVED) {\n            return false;"
    with: "if (status() == Status.SOLVED) {\n            return true;"
- id: exit-tests-one-square
  requirement: ending
  what: The status looks at only one square of the exit, so the large block in the bottom left corner also solves the puzzle.
  edits:
  - find: 'return board.isSolved() ? Status.SOLVED : Status.PLAYING;'
    with: 'return board.kindAt(4, 1) == Block.LARGE ? Status.SOLVED : Status.PLAYING;'
- id: only-large-block-frozen
  requirement: ending
  what: After the puzzle is solved only moves of the large block are refused, so the other blocks still slide.
  edits:
  - find: "Direction direction) {\n        if (status()"
    with: "Direction direction) {\n        if (board.kindAt(row, column) == Block.LARGE && status()"
- id: save-appends
  requirement: own-save
  what: The save is appended to the file, so a second save to the same file cannot be loaded.
  edits:
  - find: Files.writeString(file, text);
    with: Files.writeString(file, text, java.nio.file.StandardOpenOption.CREATE, java.nio.file.StandardOpenOption.APPEND);
- id: solved-save-refused
  requirement: own-save
  what: The reader treats a solved position as impossible, so a game saved after its end is refused.
  edits:
  - find: if (!isSound(position, rows)) {
    with: if (!isSound(position, rows) || position.isSolved()) {
- id: step-line-unchecked
  requirement: damaged-save
  what: The step line of a save is parsed without a check of its digits, so a garbled count throws NumberFormatException.
  edits:
  - find: '!lines.get(6).matches("steps=[0-9]{1,9}")'
    with: '!lines.get(6).startsWith("steps=")'
- id: saved-row-allows-any-digit
  requirement: damaged-save
  what: The check of a saved row allows any digit, so a garbled row can load a block of a kind from 5 to 9.
  edits:
  - find: '"[0-4]{4}"'
    with: '"[0-9]{4}"'
- id: user-line-without-newline
  requirement: login
  what: A new user is appended without a line break, so once there are two users nobody can log in after a restart.
  edits:
  - find: name + "," + password + "\n"
    with: name + "," + password
- id: password-ignores-case
  requirement: login
  what: Passwords are compared with equalsIgnoreCase, so a password in the wrong letter case logs in.
  edits:
  - find: '!stored.equals(password)'
    with: '!stored.equalsIgnoreCase(password)'
- id: save-named-by-password
  requirement: user-save
  what: The save file is named after the password and not the name, so two users with one password share a save.
  edits:
  - find: current.getBytes()
    with: passwords.get(current).getBytes()
- id: load-game-always-true
  requirement: user-save
  what: loadGame ignores the result of loadFrom, so it returns true for a user who has saved nothing.
  edits:
  - find: return loadFrom(users.ownSave());
    with: "loadFrom(users.ownSave());\n        return true;"
- id: history-added-at-wrong-end
  requirement: undo
  what: Positions are added at the back of the history and taken from the front, so undo after several moves jumps to the oldest position.
  edits:
  - find: history.push(before);
    with: history.add(before);
- id: solver-gives-up-early
  requirement: solver
  what: The search stops after 10,000 positions as a guard against running too long, so it returns no moves for the classic level.
  edits:
  - find: while (!queue.isEmpty()) {
    with: while (!queue.isEmpty() && seen.size() < 10000) {

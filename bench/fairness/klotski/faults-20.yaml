faults:
- id: always-classic-level
  requirement: opening
  what: newGame ignores its number and sets up the classic position from the handout, so levels 1 to 4 are wrong.
  edits:
  - find: Levels.text(level);
    with: Levels.text(5);
- id: solved-flag-survives-restart
  requirement: restart
  what: A flag set by the solving move is cleared by load, loadFrom and undo but not by newGame, so a level started after a win is still SOLVED and refuses moves.
  edits:
  - find: private UserStore users;
    with: "private UserStore users;\n    private boolean won;"
  - find: return board.isSolved() ? Status.SOLVED
    with: return won || board.isSolved() ? Status.SOLVED
  - find: steps++;
    with: "steps++;\n            won = board.isSolved();"
  - find: start(given, 0);
    with: "won = false;\n        start(given, 0);"
  - find: start(saved.board, saved.steps);
    with: "won = false;\n            start(saved.board, saved.steps);"
  - find: steps--;
    with: "steps--;\n        won = false;"
- id: load-keeps-steps
  requirement: loading
  what: load replaces the board but leaves the counter, so the steps of the game before carry over.
  edits:
  - find: start(given, 0);
    with: start(given, steps);
- id: large-not-held-by-far-corner
  requirement: sliding
  what: The search for a block's top left looks up or left but never both, so the large block cannot be moved by its bottom right square.
  edits:
  - find: if (moving == null) {
    with: if (moving == null || (row != moving.top && column != moving.left)) {
- id: given-column-taken-as-left
  requirement: sliding
  what: The new place is worked out from the given column instead of the left edge of the block, so a wide block held by its right half goes to the wrong place or is refused.
  edits:
  - find: int newLeft = moving.left;
    with: int newLeft = column;
- id: lying-block-only-sideways
  requirement: sliding
  what: A lying block has only the cases for left and right, so it never slides up or down.
  edits:
  - find: int newTop = moving.top;
    with: "if (moving.kind == Block.LYING && (direction == Direction.UP || direction == Direction.DOWN)) {\n            return false;\n        }\n        int newTop = moving.top;"
- id: same-kind-taken-for-itself
  requirement: refusing-moves
  what: A square with the same digit is taken for a part of the moving block, so a block slides onto another of its kind.
  edits:
  - find: there != null && there != block
    with: there != null && there.kind != block.kind
- id: large-down-checks-one-square
  requirement: refusing-moves
  what: Going down, the large block checks only the square under its left half, so it slides onto a block under its right half.
  edits:
  - find: Block there = find(r, c);
    with: "if (block.kind == Block.LARGE && top > block.top && c > left) {\n                    continue;\n                }\n                Block there = find(r, c);"
- id: right-edge-ignores-width
  requirement: refusing-moves
  what: The right edge is checked for the top left square only, so a lying or large block slides half off the board.
  edits:
  - find: left + block.width <= COLUMNS;
    with: left < COLUMNS;
- id: steps-count-squares-of-block
  requirement: steps
  what: The counter goes up once for each row of the block that is moved, so a standing or large block adds 2 for one slide.
  edits:
  - find: steps++;
    with: steps += before.find(row, column).height;
  - find: steps--;
    with: steps = earlierSteps.pop();
  - find: history.push(before);
    with: "history.push(before);\n            earlierSteps.push(steps);"
  - find: private UserStore users;
    with: "private final Deque<Integer> earlierSteps = new ArrayDeque<>();\n    private UserStore users;"
- id: true-whenever-block-found
  requirement: answers
  what: move returns true whenever there is a block on the square, even if it was blocked and stayed where it was.
  edits:
  - find: return moved;
    with: return before.find(row, column) != null;
- id: exit-tested-by-one-square
  requirement: ending
  what: The win looks only for a 4 at row 4, column 1, so the large block in the bottom left corner also solves the puzzle.
  edits:
  - find: return block.top == 3 && block.left == 1;
    with: return block.covers(4, 1);
- id: win-noticed-only-going-down
  requirement: ending
  what: The win is tested only after a slide down, so the large block that comes sideways to the exit leaves the game PLAYING.
  edits:
  - find: "private int steps;\n    private final Deque<Board> history"
    with: "private int steps;\n    private boolean won;\n    private final Deque<Board> history"
  - find: return board.isSolved() ? Status.SOLVED
    with: return won ? Status.SOLVED
  - find: steps++;
    with: "steps++;\n            if (direction == Direction.DOWN && before.kindAt(row, column) == Block.LARGE) {\n                won = board.isSolved();\n            }"
  - find: board = first;
    with: "board = first;\n        won = first.isSolved();"
  - find: steps--;
    with: "steps--;\n        won = false;"
- id: saves-history-size-as-steps
  requirement: own-save
  what: The save takes its steps from the size of the undo stack, so a game that was itself loaded from a save loses its earlier steps when saved again.
  edits:
  - find: new SaveFile(board, steps).write(file);
    with: new SaveFile(board, history.size()).write(file);
- id: steps-read-as-one-digit
  requirement: own-save
  what: The steps are read as one character, so a save with 10 or more steps comes back with the first digit only.
  edits:
  - find: Integer.parseInt(lines.get(6).substring(6));
    with: lines.get(6).charAt(6) - '0';
- id: garbled-steps-crash
  requirement: damaged-save
  what: The steps line is checked for its prefix only, so a garbled number throws NumberFormatException.
  edits:
  - find: '!lines.get(6).matches("steps=[0-9]{1,9}")'
    with: '!lines.get(6).startsWith("steps=")'
- id: refused-save-zeroes-steps
  requirement: damaged-save
  what: loadFrom resets the counter before it reads, so a refused file leaves the game in hand with 0 steps.
  edits:
  - find: SaveFile saved = SaveFile.read(file);
    with: "steps = 0;\n            SaveFile saved = SaveFile.read(file);"
- id: taken-name-changes-password
  requirement: login
  what: register finds a taken name by what put returns, so the refused call replaces the password of that user until the next restart.
  edits:
  - find: if (passwords.containsKey(name)) {
    with: if (passwords.put(name, password) != null) {
- id: failed-login-keeps-user
  requirement: login
  what: A failed logIn does not clear the current user, so whoever was logged in stays so instead of becoming a guest.
  edits:
  - find: "current = null;\n        String stored"
    with: String stored
- id: first-save-never-replaced
  requirement: user-save
  what: saveGame writes only when the user's file does not exist yet, so a later save returns true but loadGame brings back the first.
  edits:
  - find: saveTo(users.ownSave());
    with: "if (!java.nio.file.Files.exists(users.ownSave())) {\n            saveTo(users.ownSave());\n        }"
- id: history-used-as-queue
  requirement: undo
  what: Boards are added at the back of the deque but popped from the front, so an undo after several moves jumps to the first position.
  edits:
  - find: history.push(before);
    with: history.add(before);
- id: undo-counts-as-step
  requirement: undo
  what: undo counts like any other slide, so the steps go up by 1 instead of going back.
  edits:
  - find: steps--;
    with: steps++;
- id: solution-left-backwards
  requirement: solver
  what: The path is collected from the goal to the start and never reversed, so the slides come in the wrong order.
  edits:
  - find: path.add(0, node.slide());
    with: path.add(node.slide());
- id: solver-key-ignores-kinds
  requirement: solver
  what: A position is remembered only by which squares are covered, so different positions count as seen and the search gives up on solvable puzzles.
  edits:
  - find: bits += (long) block.kind << 3 * (block.top * Board.COLUMNS + block.left);
    with: "for (int r = block.top; r < block.top + block.height; r++) {\n                for (int c = block.left; c < block.left + block.width; c++) {\n                    bits += 1L << (r * Board.COLUMNS + c);\n                }\n            }"

faults:
  - id: level-number-ignored
    requirement: opening
    what: 'newGame ignores its argument and always starts the classic fifth level.'
    edits:
      - {find: "Levels.text(level)", with: "Levels.text(5)"}
  - id: restart-keeps-steps
    requirement: restart
    what: 'newGame lays the blocks out again but keeps the step count of the game before.'
    edits:
      - {find: "start(Board.fromText(text), 0);", with: "start(Board.fromText(text), steps);"}
  - id: load-keeps-steps
    requirement: loading
    what: 'load sets up the position but does not set the steps to 0.'
    edits:
      - {find: "start(given, 0);", with: "start(given, steps);"}
  - id: only-top-left-square-moves
    requirement: sliding
    what: 'A block moves only when its top left square is given, and its other squares are refused.'
    edits:
      - {find: "if (moving == null) {", with: "if (moving == null || moving.top != row || moving.left != column) {"}
  - id: lying-block-only-sideways
    requirement: sliding
    what: 'A lying block is allowed to slide only along its length, so it never goes up or down.'
    edits:
      - {find: "int newTop = moving.top;", with: "if (moving.kind == Block.LYING && (direction == Direction.UP || direction == Direction.DOWN)) {\n            return false;\n        }\n        int newTop = moving.top;"}
  - id: new-place-from-given-square
    requirement: sliding
    what: 'The new place is worked out from the given square and not from the corner of the block, so a block given by another square jumps or is refused.'
    edits:
      - {find: "int newTop = moving.top;", with: "int newTop = row;"}
      - {find: "int newLeft = moving.left;", with: "int newLeft = column;"}
  - id: collision-checks-left-column-only
    requirement: refusing-moves
    what: 'Only the left column of the new place is checked, so the right half of a wide block slides over other blocks.'
    edits:
      - {find: "c < left + block.width; c++", with: "c < left + 1; c++"}
  - id: same-kind-is-no-obstacle
    requirement: refusing-moves
    what: 'A square of the same kind is taken for part of the moving block, so a block slides onto another of its kind.'
    edits:
      - {find: "there != null && there != block", with: "there != null && there.kind != block.kind"}
  - id: bottom-edge-ignores-height
    requirement: refusing-moves
    what: 'The bottom edge is checked for the top row of a block only, so a tall block slides half off the board.'
    edits:
      - {find: "top + block.height <= ROWS", with: "top < ROWS"}
  - id: empty-square-throws
    requirement: refusing-moves
    what: 'A move from an empty square or from off the board throws NullPointerException in place of returning false.'
    edits:
      - {find: "if (moving == null) {\n            return false;\n        }", with: ""}
  - id: refused-slide-counted
    requirement: steps
    what: 'The step count goes up after every try, even when the slide is refused.'
    edits:
      - {find: "steps++;\n        }\n        return moved;", with: "}\n        steps++;\n        return moved;"}
  - id: blocked-slide-returns-true
    requirement: answers
    what: 'A slide that is blocked by an edge or another block changes nothing, but move returns true.'
    edits:
      - {find: "return moved;", with: "return moved || board.find(row, column) != null;"}
  - id: exit-test-checks-one-square
    requirement: ending
    what: 'The puzzle counts as solved when the large block covers row 4, column 1, which it also does in the bottom left corner.'
    edits:
      - {find: "return block.top == 3 && block.left == 1;", with: "return block.covers(4, 1);"}
  - id: moves-go-on-after-solved
    requirement: ending
    what: 'Blocks can still be moved after the puzzle is solved.'
    edits:
      - {find: "if (status() == Status.SOLVED) {\n            return false;\n        }", with: ""}
  - id: save-appends
    requirement: own-save
    what: 'saveTo adds to the end of the file, so a second save to the same file cannot be loaded.'
    edits:
      - {find: "Files.writeString(file, text);", with: "Files.writeString(file, text, java.nio.file.StandardOpenOption.CREATE, java.nio.file.StandardOpenOption.APPEND);"}
  - id: loaded-steps-dropped
    requirement: own-save
    what: 'loadFrom brings back the board but starts the step count at 0.'
    edits:
      - {find: "start(saved.board, saved.steps);", with: "start(saved.board, 0);"}
  - id: short-save-crashes
    requirement: damaged-save
    what: 'The number of lines is not checked, so a save that is emptied or cut short throws IndexOutOfBoundsException.'
    edits:
      - {find: "if (lines.size() != 8) {\n            throw new IOException(\"The save has the wrong number of lines\");\n        }", with: ""}
  - id: failed-load-restarts
    requirement: damaged-save
    what: 'When a save cannot be read, loadFrom returns false but also throws the game in hand away for level 1.'
    edits:
      - {find: "} catch (IOException e) {", with: "} catch (IOException e) {\n            newGame(1);"}
  - id: password-ignores-case
    requirement: login
    what: 'Passwords are compared without regard to letter case.'
    edits:
      - {find: "!stored.equals(password)", with: "!stored.equalsIgnoreCase(password)"}
  - id: user-lines-run-together
    requirement: login
    what: 'A new user is added to the file without a line break, so with two or more users nobody can log in after a restart.'
    edits:
      - {find: "name + \",\" + password + \"\\n\"", with: "name + \",\" + password"}
  - id: failed-login-keeps-user
    requirement: login
    what: 'A logIn that fails leaves the earlier user logged in, in place of a guest.'
    edits:
      - {find: "current = null;\n        String stored", with: "String stored"}
  - id: load-game-true-without-save
    requirement: user-save
    what: 'loadGame ignores the result of loading, so it returns true for a user who has saved nothing.'
    edits:
      - {find: "return loadFrom(users.ownSave());", with: "loadFrom(users.ownSave());\n        return true;"}
  - id: refused-move-enters-history
    requirement: undo
    what: 'A refused move is also put into the history, so the next undo does not take back the last real move.'
    edits:
      - {find: "if (moved) {\n            history.push(before);", with: "history.push(before);\n        if (moved) {"}
  - id: solver-plays-its-moves
    requirement: solver
    what: 'solve() plays the solution on the real board before it returns it, so the game is not left as it was.'
    edits:
      - {find: "return Solver.search(board);", with: "List<Slide> path = Solver.search(board);\n        for (Slide slide : path) {\n            move(slide.row(), slide.column(), slide.direction());\n        }\n        return path;"}

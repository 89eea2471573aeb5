faults:
- id: level-number-minus-one
  requirement: opening
  what: The level number is treated as an index from 0 and clamped, so levels 2 to 5 start the level before.
  edits:
  - find: Levels.text(level);
    with: Levels.text(Math.max(1, level - 1));
- id: restart-keeps-steps
  requirement: restart
  what: newGame sets the board up again but keeps the step count of the game before.
  edits:
  - find: start(Board.fromText(text), 0);
    with: start(Board.fromText(text), steps);
- id: load-keeps-steps
  requirement: loading
  what: load does not set the steps to 0.
  edits:
  - find: start(given, 0);
    with: start(given, steps);
- id: only-top-left-square-moves
  requirement: sliding
  what: move looks a block up by its top left square, so giving any other square of it is refused.
  edits:
  - find: if (moving == null) {
    with: if (moving == null || moving.top != row || moving.left != column) {
- id: column-taken-from-given-square
  requirement: sliding
  what: The new place is worked out from the given column and not the block's own, so a wide block given by its right half lands one column off or is refused.
  edits:
  - find: int newLeft = moving.left;
    with: int newLeft = column;
- id: long-blocks-only-lengthwise
  requirement: sliding
  what: Lying blocks may slide only sideways and standing ones only up and down, as in Rush Hour.
  edits:
  - find: int newTop = moving.top;
    with: "boolean vertical = direction == Direction.UP || direction == Direction.DOWN;\n        if (moving.kind == Block.LYING && vertical || moving.kind == Block.STANDING && !vertical) {\n            return false;\n        }\n        int newTop = moving.top;"
- id: same-kind-taken-for-itself
  requirement: refusing-moves
  what: The collision test compares kinds and not blocks, so a block slides onto another of its own kind.
  edits:
  - find: there != null && there != block
    with: there != null && there.kind != block.kind
- id: far-corner-unchecked
  requirement: refusing-moves
  what: The collision test leaves out the large block's bottom right square, so it slides down or right over a block there.
  edits:
  - find: Block there = find(r, c);
    with: "if (r != top && c != left) {\n                    continue;\n                }\n                Block there = find(r, c);"
- id: right-edge-ignores-width
  requirement: refusing-moves
  what: The right edge is checked for the block's left column only, so a lying or large block slides half off the board.
  edits:
  - find: left + block.width <= COLUMNS
    with: left < COLUMNS
- id: refused-slide-counted
  requirement: steps
  what: The counter stands outside the if, so refused moves add a step too.
  edits:
  - find: "            steps++;\n        }"
    with: "        }\n        steps++;"
- id: blocked-slide-returns-true
  requirement: answers
  what: move returns true whenever there is a block on the square, even if it could not slide.
  edits:
  - find: return moved;
    with: return moved || board.find(row, column) != null;
- id: solved-anywhere-at-bottom
  requirement: ending
  what: The column of the large block is not checked, so it solves the puzzle anywhere at the bottom edge.
  edits:
  - find: block.top == 3 && block.left == 1
    with: block.top == 3
- id: moves-after-solved
  requirement: ending
  what: move never asks whether the puzzle is solved, so blocks still slide after the end.
  edits:
  - find: "        if (status() == Status.SOLVED) {\n            return false;\n        }\n"
    with: ''
- id: saved-steps-dropped
  requirement: own-save
  what: loadFrom starts the saved board at 0 steps.
  edits:
  - find: start(saved.board, saved.steps);
    with: start(saved.board, 0);
- id: save-appends
  requirement: own-save
  what: Saving appends to the file, so a second save to the same file cannot be loaded.
  edits:
  - find: Files.writeString(file, text);
    with: Files.writeString(file, text, java.nio.file.StandardOpenOption.CREATE, java.nio.file.StandardOpenOption.APPEND);
- id: broken-blocks-accepted
  requirement: damaged-save
  what: A save is checked only for its digits, so one with broken blocks or without exactly one large block is loaded.
  edits:
  - find: "        if (!isSound(position, rows)) {\n            throw new IOException(\"The saved position is impossible\");\n        }\n"
    with: ''
- id: garbled-steps-crash
  requirement: damaged-save
  what: The line with the steps is parsed unchecked, so garbling it throws NumberFormatException.
  edits:
  - find: "        if (!lines.get(6).matches(\"steps=[0-9]{1,9}\")) {\n            throw new IOException(\"Bad step count in the save\");\n        }\n"
    with: ''
- id: user-list-overwritten
  requirement: login
  what: register writes the user file without appending, so only the last user outlasts a restart.
  edits:
  - find: ', StandardOpenOption.APPEND);'
    with: );
- id: password-ignores-case
  requirement: login
  what: Passwords are compared with equalsIgnoreCase, so one in the wrong letter case logs in.
  edits:
  - find: stored.equals(password)
    with: stored.equalsIgnoreCase(password)
- id: save-file-chosen-at-register
  requirement: user-save
  what: The save file is chosen by the name that registered last, if there is one in this run, so a user who logs in later uses another user's save.
  edits:
  - find: private String current;
    with: "private String owner;\n    private String current;"
  - find: passwords.put(name, password);
    with: "passwords.put(name, password);\n        owner = name;"
  - find: current.getBytes()
    with: '(owner != null ? owner : current).getBytes()'
- id: guest-save-returns-true
  requirement: user-save
  what: saveGame skips the saving for a guest but still returns true.
  edits:
  - find: "if (users.isGuest()) {\n            return false;\n        }\n        saveTo(users.ownSave());"
    with: "if (!users.isGuest()) {\n            saveTo(users.ownSave());\n        }"
- id: undo-keeps-steps
  requirement: undo
  what: undo puts the board back but does not lower the step count.
  edits:
  - find: '        steps--;

      '
    with: ''
- id: history-outlives-game
  requirement: undo
  what: The history is never cleared, so undo after newGame or load goes back into the game before.
  edits:
  - find: '        history.clear();

      '
    with: ''
- id: path-backwards
  requirement: solver
  what: The path is collected from the goal back to the start and never reversed, so the moves come in the wrong order.
  edits:
  - find: path.add(0, node.slide());
    with: path.add(node.slide());

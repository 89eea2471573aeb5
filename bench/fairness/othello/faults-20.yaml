faults:
- id: opening-colours-swapped
  requirement: opening
  what: The rows are counted from the top when the four discs are set, so Black starts on d4 and e5 and White on d5 and e4.
  edits:
  - find: "cells[4][3] = BLACK;\n        cells[3][4] = BLACK;\n        cells[3][3] = WHITE;\n        cells[4][4] = WHITE;"
    with: "cells[3][3] = BLACK;\n        cells[4][4] = BLACK;\n        cells[4][3] = WHITE;\n        cells[3][4] = WHITE;"
- id: new-game-keeps-turn
  requirement: restart
  what: newGame() relies on the field's first value for the turn, so White starts if it was to move in the game before.
  edits:
  - find: resetState(Board.BLACK);
    with: resetState(turn);
- id: load-after-end-stays-over
  requirement: loading
  what: load does not clear the game-over flag, so a board loaded after a finished game shows a result and refuses moves.
  edits:
  - find: resetState(parsed.side);
    with: "turn = parsed.side;\n        history.clear();"
- id: long-row-accepted
  requirement: refusing
  what: Rows are only tested for being too short, so a row of nine squares loads with its end cut off.
  edits:
  - find: lines[at].length() != 8
    with: lines[at].length() < 8
- id: refused-board-half-loaded
  requirement: refusing
  what: The file is read straight into the live board, so the rows before the fault have replaced the position when a board is refused.
  edits:
  - find: parsed.read(boardFile);
    with: "parsed.board = board;\n        parsed.read(boardFile);"
- id: saved-rank-one-first
  requirement: saving
  what: save() writes the rows in array order, so rank 1 comes first and the board is upside down.
  edits:
  - find: for (int rank = 7; rank >= 0; rank--)
    with: for (int rank = 0; rank < 8; rank++)
- id: edge-closes-a-line
  requirement: placing
  what: A run of enemy discs that reaches the edge counts as closed, so a disc may be placed where it closes nothing.
  edits:
  - find: "if (!Board.inside(r, c)) {\n            return false;"
    with: "if (!Board.inside(r, c)) {\n            return true;"
- id: one-diagonal-pasted-twice
  requirement: placing
  what: One diagonal is pasted twice in the legality test, so a disc whose only line runs down and to the right is refused.
  edits:
  - find: closes(side, row, col, -1, 1)
    with: closes(side, row, col, 1, -1)
- id: only-first-line-turns
  requirement: turning
  what: The loop over the directions stops at the first closed line, so the other lines stay as they were.
  edits:
  - find: turnOver(mover, row, col, d, length);
    with: "turnOver(mover, row, col, d, length);\n                break;"
- id: turning-scan-crosses-gaps
  requirement: turning
  what: The turning scan does not stop at an empty square, so a legal move also fills and turns a broken line up to a distant own disc.
  edits:
  - find: "            if (disc == Board.EMPTY) return 0;\n"
    with: ''
- id: six-disc-line-not-turned
  requirement: turning
  what: The turning scan looks only six squares out, so a line of six discs from edge to edge is not turned over.
  edits:
  - find: distance < 8
    with: distance < 7
- id: only-white-passes
  requirement: passing
  what: The pass always hands the move to Black, so when Black cannot place a disc it stays to move and the game is stuck.
  edits:
  - find: 'turn = turn == Board.BLACK ? Board.WHITE : Board.BLACK;'
    with: turn = Board.BLACK;
- id: pass-test-skips-file-h
  requirement: passing
  what: The pass test has its own scan that stops before file h, so a side whose only moves are on that file loses its turn.
  edits:
  - find: boolean stuck = !rules.hasMove(turn);
    with: "boolean stuck = true;\n        for (int row = 0; row < 8; row++) {\n            for (int col = 0; col < 7; col++) {\n                if (rules.check(turn, row, col) == null) {\n                    stuck = false;\n                }\n            }\n        }"
- id: enemy-square-counts-as-free
  requirement: turns
  what: As in chess, only a square with one's own disc is refused as taken, so a disc on an enemy disc gets the wrong error or is even accepted.
  edits:
  - find: board.cells[row][col] != Board.EMPTY
    with: board.cells[row][col] == side
- id: file-i-not-out-of-range
  requirement: turns
  what: The file's upper bound is one too high, so a disc on file i crashes instead of giving POSITION_OUT_OF_RANGE.
  edits:
  - find: col < 0 || col > 7
    with: col < 0 || col > 8
- id: malformed-line-not-counted
  requirement: move-files
  what: The step counter grows only after a line has been read as a move, so a malformed line and every later skipped step get too low a number.
  edits:
  - find: "            step++;\n"
    with: ''
  - find: "            try {\n"
    with: "            step++;\n            try {\n"
- id: off-board-step-called-malformed
  requirement: move-files
  what: The pattern for a step allows only a1 to h8, so a square off the board is reported as MALFORMED_STEP instead of POSITION_OUT_OF_RANGE.
  edits:
  - find: '"[a-z][0-9]{1,2}"'
    with: '"[a-h][1-8]"'
- id: ends-only-when-full-or-wiped-out
  requirement: ending
  what: The game ends only when the board is full or a colour is gone, so it goes on when both sides have discs but neither can place one.
  edits:
  - find: return !blackCan && !whiteCan;
    with: "int blacks = board.count(Board.BLACK);\n        int whites = board.count(Board.WHITE);\n        return blacks + whites == 64 || blacks == 0 || whites == 0;"
- id: tie-goes-to-white
  requirement: ending
  what: The second comparison includes equality, so equal counts give White the win instead of a draw.
  edits:
  - find: if (white > black) {
    with: if (white >= black) {
- id: targets-for-black-always
  requirement: targets
  what: targets always tests the square for Black, so on White's turn it shows Black's moves.
  edits:
  - find: if (judge(from) == null) {
    with: if (new MoveValidator(board).check(Board.BLACK, from.rank() - 1, from.file() - 'a') == null) {
- id: undo-toggles-turn
  requirement: undo
  what: undo() flips the turn instead of restoring it, so after a move that forced a pass the wrong side is to move.
  edits:
  - find: turn = before.turn;
    with: turn = -turn;
- id: machine-skips-rank-eight
  requirement: machine
  what: The machine's rank loop starts at 1 but stops before 8, so it returns null when the only legal moves are on rank 8.
  edits:
  - find: number <= 8
    with: number < 8

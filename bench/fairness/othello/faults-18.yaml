faults:
- id: opening-colours-swapped
  requirement: opening
  what: The four opening discs have their colours swapped, with Black on d4 and e5.
  edits:
  - find: "cells[4][3] = BLACK;\n        cells[3][4] = BLACK;\n        cells[3][3] = WHITE;\n        cells[4][4] = WHITE;"
    with: "cells[4][3] = WHITE;\n        cells[3][4] = WHITE;\n        cells[3][3] = BLACK;\n        cells[4][4] = BLACK;"
- id: new-game-stays-over
  requirement: restart
  what: Only load clears the game-over flag, so newGame() after a finished game reports a draw and refuses every move.
  edits:
  - find: "        gameOver = false;\n        history.clear();"
    with: '        history.clear();'
  - find: board = parsed.board;
    with: "board = parsed.board;\n        gameOver = false;"
- id: load-compares-side-with-double-equals
  requirement: loading
  what: The side's name is compared with == when the turn is set, so a board with White to move loads with Black to move.
  edits:
  - find: side = last.equals("white") ?
    with: side = last == "white" ?
- id: long-row-accepted
  requirement: refusing
  what: Only rows that are too short are refused, so a row of nine squares is cut off and accepted.
  edits:
  - find: lines[at].length() != 8
    with: lines[at].length() < 8
- id: refused-board-half-loaded
  requirement: refusing
  what: The file is read straight into the live board, so the rows before a bad one overwrite the position although the board is refused.
  edits:
  - find: parsed.read(boardFile);
    with: "parsed.board = board;\n        parsed.read(boardFile);"
- id: save-upside-down
  requirement: saving
  what: save() writes rank 1 first, so the saved board is upside down.
  edits:
  - find: for (int rank = 7; rank >= 0; rank--) {
    with: for (int rank = 0; rank < 8; rank++) {
- id: placing-misses-one-diagonal
  requirement: placing
  what: One diagonal is listed twice and another left out, so a disc whose only line runs down and to the right is refused.
  edits:
  - find: closes(side, row, col, -1, 1)
    with: closes(side, row, col, 1, -1)
- id: edge-closes-a-line
  requirement: placing
  what: A run that reaches the edge counts as closed, so a disc that closes no line is accepted.
  edits:
  - find: "if (!Board.inside(r, c)) {\n            return false;"
    with: "if (!Board.inside(r, c)) {\n            return true;"
- id: own-neighbour-counts-as-line
  requirement: placing
  what: The run may be empty, so a disc is accepted next to any disc of the mover's own.
  edits:
  - find: "        if (seen == 0) {\n            return false;\n        }\n"
    with: ''
- id: only-first-line-turns
  requirement: turning
  what: The loop over directions stops at the first closed line, so the other lines do not turn over.
  edits:
  - find: turnOver(mover, row, col, d, length);
    with: "turnOver(mover, row, col, d, length);\n                break;"
- id: longest-line-not-turned
  requirement: turning
  what: The scan for discs to turn stops one square early, so a line of six discs from edge to edge is not turned over.
  edits:
  - find: distance < 8
    with: distance < 7
- id: turning-runs-across-gaps
  requirement: turning
  what: The scan for discs to turn does not stop at an empty square, so a broken run up to a far disc of the mover's is turned and its gaps filled.
  edits:
  - find: '            if (disc == Board.EMPTY) return 0;

      '
    with: ''
- id: only-white-passes
  requirement: passing
  what: A pass always hands the turn to Black, so Black stays to move when it cannot place a disc.
  edits:
  - find: 'turn = turn == Board.BLACK ? Board.WHITE : Board.BLACK;'
    with: turn = Board.BLACK;
- id: pass-tests-the-mover
  requirement: passing
  what: The test for a pass looks at the side that has just moved, so a stuck side keeps the turn and a side that could play may be skipped.
  edits:
  - find: boolean stuck = !rules.hasMove(turn);
    with: 'boolean stuck = !rules.hasMove(history.isEmpty() ? turn : history.peek().turn);'
- id: ends-only-when-board-full
  requirement: ending
  what: The game ends only on a full board, so it goes on when neither side can place a disc and squares are empty.
  edits:
  - find: return !blackCan && !whiteCan;
    with: return board.count(Board.EMPTY) == 0;
- id: tie-goes-to-white
  requirement: ending
  what: White wins whenever Black does not, so equal counts are never a draw.
  edits:
  - find: if (white > black) {
    with: if (white >= black) {
- id: file-i-in-range
  requirement: turns
  what: The range test for files is off by one, so a move on file i crashes instead of giving POSITION_OUT_OF_RANGE.
  edits:
  - find: if (col < 0 || col > 7) {
    with: if (col < 0 || col > 8) {
- id: malformed-line-not-reported
  requirement: move-files
  what: A line that is no move is skipped without being reported as MALFORMED_STEP.
  edits:
  - find: '                skipped.add(new SkippedMove(step, MoveError.MALFORMED_STEP));

      '
    with: ''
- id: targets-always-for-black
  requirement: targets
  what: targets() always judges the square for Black, so it is wrong on White's turn.
  edits:
  - find: if (judge(from) == null) {
    with: if (new MoveValidator(board).check(Board.BLACK, from.rank() - 1, from.file() - 'a') == null) {
- id: undo-flips-turn-after-pass
  requirement: undo
  what: undo() switches the turn instead of restoring it, so the wrong side is to move when the move was followed by a pass.
  edits:
  - find: turn = before.turn;
    with: turn = -turn;
- id: snapshot-shares-rows
  requirement: undo
  what: The snapshot shares its rows with the live board, so undo() restores the turn but no discs.
  edits:
  - find: result.cells[k] = cells[k].clone();
    with: result.cells[k] = cells[k];
- id: machine-skips-file-h
  requirement: machine
  what: chooseMove() never tries file h, so it returns null when the only legal moves are there.
  edits:
  - find: name <= 'h'
    with: name < 'h'

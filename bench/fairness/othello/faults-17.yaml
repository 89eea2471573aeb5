faults:
- id: opening-colours-swapped
  requirement: opening
  what: The set-up counts rows from the top, so Black opens on d4 and e5 and White on d5 and e4.
  edits:
  - find: cells[4][3] = BLACK;
    with: cells[3][3] = BLACK;
  - find: cells[3][4] = BLACK;
    with: cells[4][4] = BLACK;
  - find: cells[3][3] = WHITE;
    with: cells[4][3] = WHITE;
  - find: cells[4][4] = WHITE;
    with: cells[3][4] = WHITE;
- id: new-game-keeps-turn
  requirement: restart
  what: newGame resets the state with the current turn, so a restart while White is to move lets White begin.
  edits:
  - find: resetState(Board.BLACK);
    with: resetState(turn);
- id: clear-shadows-field
  requirement: restart
  what: clear declares a local array instead of assigning the field, so the discs of the old game stay after newGame.
  edits:
  - find: "public void clear() {\n        cells ="
    with: "public void clear() {\n        int[][] cells ="
- id: side-compared-by-identity
  requirement: loading
  what: The side line is compared with == instead of equals, so a board with White to move loads with Black to move.
  edits:
  - find: side = last.equals("white") ?
    with: side = last == "white" ?
- id: load-keeps-game-over
  requirement: loading
  what: load sets the turn and clears the history but not the game-over flag, so a board loaded after a finished game counts as finished.
  edits:
  - find: resetState(parsed.side);
    with: "turn = parsed.side;\n        history.clear();"
- id: long-row-accepted
  requirement: refusing
  what: The width check looks only for short rows, so a row of nine squares is accepted.
  edits:
  - find: lines[at].length() != 8
    with: lines[at].length() < 8
- id: parse-into-live-board
  requirement: refusing
  what: The file is read straight into the board in play, so a refused board leaves the rows before the error overwritten.
  edits:
  - find: parsed.read(boardFile);
    with: "parsed.board = board;\n        parsed.read(boardFile);"
- id: save-transposed
  requirement: saving
  what: save swaps the two array indices, so the board is written reflected in a diagonal.
  edits:
  - find: position.cells[rank][file]
    with: position.cells[file][rank]
- id: diagonal-checked-twice
  requirement: placing
  what: One diagonal is listed twice in place of its opposite, so a disc whose only line runs down and to the right is refused.
  edits:
  - find: closes(side, row, col, -1, 1)
    with: closes(side, row, col, 1, -1)
- id: edge-closes-line
  requirement: placing
  what: A run that reaches the edge counts as closed, so a disc is accepted with no disc of its own at the far end.
  edits:
  - find: "if (!Board.inside(r, c)) {\n            return false;"
    with: "if (!Board.inside(r, c)) {\n            return true;"
- id: six-disc-line-not-turned
  requirement: turning
  what: The flipping scan stops one square early, so a closed line of six discs does not turn over.
  edits:
  - find: distance < 8
    with: distance < 7
- id: flip-scan-skips-gaps
  requirement: turning
  what: The flipping scan passes over empty squares instead of giving up, so squares in a line with a gap become the mover's.
  edits:
  - find: if (disc == Board.EMPTY) return 0;
    with: if (disc == Board.EMPTY) continue;
- id: flip-scan-passes-own-neighbour
  requirement: turning
  what: The flipping scan stops at an own disc only after it has seen an enemy, so enemy discs behind an own neighbour turn over too.
  edits:
  - find: if (disc == mover) return run;
    with: if (disc == mover && run > 0) return run;
- id: black-never-passes
  requirement: passing
  what: A pass always gives the turn to Black, so Black stays to move when it cannot place a disc.
  edits:
  - find: 'turn = turn == Board.BLACK ? Board.WHITE : Board.BLACK;'
    with: turn = Board.BLACK;
- id: count-misses-last-file
  requirement: ending
  what: The disc count leaves out file h, so a close game can get the wrong result.
  edits:
  - find: j < 8; j++
    with: j < 7; j++
- id: ends-only-when-full-or-wiped-out
  requirement: ending
  what: The game ends only on a full board or when a colour is gone, so it goes on when both sides have discs and neither can use the empty squares.
  edits:
  - find: return !blackCan && !whiteCan;
    with: return board.count(Board.EMPTY) == 0 || board.count(Board.BLACK) == 0 || board.count(Board.WHITE) == 0;
- id: file-i-in-range
  requirement: turns
  what: The column check allows index 8, so a move on file i crashes instead of giving POSITION_OUT_OF_RANGE.
  edits:
  - find: col < 0 || col > 7
    with: col < 0 || col > 8
- id: only-own-disc-occupies
  requirement: turns
  what: Only the mover's own disc counts as occupying a square, so a move onto an enemy disc is accepted or gets the wrong error.
  edits:
  - find: board.cells[row][col] != Board.EMPTY
    with: board.cells[row][col] == side
- id: off-board-step-malformed
  requirement: move-files
  what: The pattern for a step allows only squares of the board, so a step such as i4 is reported as MALFORMED_STEP instead of POSITION_OUT_OF_RANGE.
  edits:
  - find: '"[a-z][0-9]{1,2}"'
    with: '"[a-h][1-8]"'
- id: targets-ignores-occupied
  requirement: targets
  what: targets rules out only a square that closes no line, so it offers squares that already hold a disc.
  edits:
  - find: if (judge(from) == null) {
    with: if (judge(from) != MoveError.INVALID_MOVE_PATTERN && !gameOver) {
- id: undo-toggles-turn
  requirement: undo
  what: undo switches the side instead of restoring it, so the wrong side is to move after taking back a move that caused a pass.
  edits:
  - find: turn = before.turn;
    with: turn = -turn;
- id: machine-skips-rank-eight
  requirement: machine
  what: The machine's loop stops before rank 8, so it returns null when all the legal moves are there.
  edits:
  - find: number <= 8
    with: number < 8

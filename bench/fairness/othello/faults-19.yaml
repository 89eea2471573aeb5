faults:
- id: opening-colours-swapped
  requirement: opening
  what: The four opening discs have the opposite colours, with Black on d4 and e5.
  edits:
  - find: "cells[4][3] = BLACK;\n        cells[3][4] = BLACK;\n        cells[3][3] = WHITE;\n        cells[4][4] = WHITE;"
    with: "cells[3][3] = BLACK;\n        cells[4][4] = BLACK;\n        cells[4][3] = WHITE;\n        cells[3][4] = WHITE;"
- id: new-game-stays-over
  requirement: restart
  what: Only load() clears the game-over flag, so newGame() after a finished game reports a draw and refuses every move.
  edits:
  - find: "turn = first;\n        gameOver = false;"
    with: turn = first;
  - find: resetState(parsed.side);
    with: "resetState(parsed.side);\n        gameOver = false;"
- id: side-compared-by-identity
  requirement: loading
  what: The side is compared with ==, so every loaded board has Black to move.
  edits:
  - find: side = last.equals("white") ?
    with: side = last == "white" ?
- id: long-rows-accepted
  requirement: refusing
  what: Only short rows are refused, so a row of nine squares is cut off and accepted.
  edits:
  - find: lines[at].length() != 8
    with: lines[at].length() < 8
- id: refused-board-overwrites-game
  requirement: refusing
  what: The file is read straight into the live board, so a refused file leaves the rows read before the error.
  edits:
  - find: parsed.read(boardFile);
    with: "parsed.board = board;\n        parsed.read(boardFile);"
- id: saved-side-from-move-count
  requirement: saving
  what: save() works the side out from the number of discs, which is wrong after a pass and for many loaded boards.
  edits:
  - find: return BoardFile.write(board, turn);
    with: "int discs = board.count(Board.BLACK) + board.count(Board.WHITE);\n        return BoardFile.write(board, discs % 2 == 0 ? Board.BLACK : Board.WHITE);"
- id: one-diagonal-tested-twice
  requirement: placing
  what: A copied sign tests one diagonal twice, so a disc that only closes a line towards lower ranks and later files is refused.
  edits:
  - find: closes(side, row, col, -1, 1)
    with: closes(side, row, col, 1, -1)
- id: edge-closes-line
  requirement: placing
  what: A run that reaches the edge counts as closed, so a disc is accepted where it turns nothing.
  edits:
  - find: "if (!Board.inside(r, c)) {\n            return false;"
    with: "if (!Board.inside(r, c)) {\n            return true;"
- id: own-neighbour-is-enough
  requirement: placing
  what: The run may be empty, so a disc is accepted merely for touching one of the mover's own.
  edits:
  - find: "        if (seen == 0) {\n            return false;\n        }\n"
    with: ''
- id: turning-skips-gaps
  requirement: turning
  what: The scan for discs to turn does not stop at an empty square, so lines with a gap are turned and filled in.
  edits:
  - find: if (disc == Board.EMPTY) return 0;
    with: ''
- id: six-disc-line-not-turned
  requirement: turning
  what: The scan stops one square early, so a line of six discs from edge to edge is not turned.
  edits:
  - find: distance < 8
    with: distance < 7
- id: only-first-line-turned
  requirement: turning
  what: The loop over directions ends at the first closed line, so any other lines stay as they are.
  edits:
  - find: turnOver(mover, row, col, d, length);
    with: "turnOver(mover, row, col, d, length);\n                break;"
- id: only-white-passes
  requirement: passing
  what: A pass always hands the turn to Black, so a Black that cannot place a disc stays to move.
  edits:
  - find: 'turn = turn == Board.BLACK ? Board.WHITE : Board.BLACK;'
    with: turn = Board.BLACK;
- id: move-search-misses-file-h
  requirement: passing
  what: The search for a possible move leaves out file h, so a side whose only moves are there is taken to have none.
  edits:
  - find: x < 8; x++
    with: x < 7; x++
- id: ends-only-when-full-or-wiped
  requirement: ending
  what: The game ends only on a full board or when a colour is gone, so a position that blocks both sides goes on.
  edits:
  - find: return !blackCan && !whiteCan;
    with: "int blacks = board.count(Board.BLACK);\n        int whites = board.count(Board.WHITE);\n        return blacks + whites == 64 || blacks == 0 || whites == 0;"
- id: winner-needs-thirty-three
  requirement: ending
  what: White's count is taken as 64 minus Black's, so empty squares count for White at the end.
  edits:
  - find: int white = board.count(Board.WHITE);
    with: int white = 64 - black;
- id: file-i-passes-range-check
  requirement: turns
  what: The column bound is one too high, so a move on file i crashes instead of giving POSITION_OUT_OF_RANGE.
  edits:
  - find: col < 0 || col > 7
    with: col < 0 || col > 8
- id: only-own-disc-occupies
  requirement: turns
  what: Only the mover's own discs count as occupying a square, so a move onto the other side's disc is accepted or gets the wrong error.
  edits:
  - find: if (board.cells[row][col] != Board.EMPTY) {
    with: if (board.cells[row][col] == side) {
- id: malformed-line-not-counted
  requirement: move-files
  what: The step counter grows only for well-formed lines, so steps after a malformed line are numbered too low.
  edits:
  - find: "step++;\n            if (!line.matches"
    with: if (!line.matches
  - find: "skipped.add(new SkippedMove(step, MoveError.MALFORMED_STEP));\n                continue;\n            }"
    with: "skipped.add(new SkippedMove(step + 1, MoveError.MALFORMED_STEP));\n                continue;\n            }\n            step++;"
- id: targets-for-either-side
  requirement: targets
  what: targets() lists a square where either colour could place a disc, not only the side to move.
  edits:
  - find: if (judge(from) == null) {
    with: "if (judge(from) == null\n                || new MoveValidator(board).check(-turn, from.rank() - 1, from.file() - 'a') == null) {"
- id: undo-toggles-turn
  requirement: undo
  what: undo() switches sides instead of restoring the turn, so the wrong side is to move after taking back a move that forced a pass.
  edits:
  - find: turn = before.turn;
    with: turn = -turn;
- id: machine-skips-rank-eight
  requirement: machine
  what: chooseMove() scans ranks 1 to 7, so it returns null when the only moves are on rank 8.
  edits:
  - find: number <= 8
    with: number < 8

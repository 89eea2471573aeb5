faults:
  - id: opening-colours-swapped
    requirement: opening
    what: 'The game opens with black discs on d4 and e5 and white ones on d5 and e4.'
    edits:
      - {find: "cells[4][3] = BLACK;\n        cells[3][4] = BLACK;\n        cells[3][3] = WHITE;\n        cells[4][4] = WHITE;", with: "cells[3][3] = BLACK;\n        cells[4][4] = BLACK;\n        cells[4][3] = WHITE;\n        cells[3][4] = WHITE;"}
  - id: white-starts
    requirement: first-turn
    what: 'White is to move in a new game.'
    edits:
      - {find: "resetState(Board.BLACK);", with: "resetState(Board.WHITE);"}
  - id: new-game-stays-over
    requirement: restart
    what: 'newGame does not clear the game-over flag, so after a finished game the opening position counts as drawn.'
    edits:
      - {find: "resetState(Board.BLACK);", with: "turn = Board.BLACK;\n        history.clear();"}
  - id: load-keeps-old-discs
    requirement: loading
    what: 'load copies only the file''s discs onto the current board, so old discs stay on squares that the file leaves empty.'
    edits:
      - {find: "board = parsed.board;", with: "for (int r = 0; r < 8; r++) {\n            for (int c = 0; c < 8; c++) {\n                if (parsed.board.cells[r][c] != Board.EMPTY) {\n                    board.cells[r][c] = parsed.board.cells[r][c];\n                }\n            }\n        }"}
  - id: long-row-accepted
    requirement: refusing
    what: 'A row of more than eight squares is accepted and its extra squares are ignored.'
    edits:
      - {find: "lines[at].length() != 8", with: "lines[at].length() < 8"}
  - id: refused-board-half-loaded
    requirement: refusing
    what: 'The file is read straight into the live board, so the rows read before an error stay after the board is refused.'
    edits:
      - {find: "parsed.read(boardFile);", with: "parsed.board = board;\n        parsed.read(boardFile);"}
  - id: save-side-from-move-count
    requirement: saving
    what: 'save works out the side from the number of moves played, which is wrong after a pass or after loading a board with White to move.'
    edits:
      - {find: "return BoardFile.write(board, turn);", with: "return BoardFile.write(board, history.size() % 2 == 0 ? Board.BLACK : Board.WHITE);"}
  - id: one-diagonal-checked-twice
    requirement: placing
    what: 'One diagonal is checked twice and another never, so a disc whose only line runs towards lower ranks and later files is refused.'
    edits:
      - {find: "closes(side, row, col, -1, 1)", with: "closes(side, row, col, 1, -1)"}
  - id: line-skips-gaps
    requirement: placing
    what: 'The legality scan walks on over empty squares once it has seen an enemy disc, so an own disc beyond a gap closes the line.'
    edits:
      - {find: "while (Board.inside(r, c) && board.cells[r][c] == -side) {", with: "while (Board.inside(r, c) && (board.cells[r][c] == -side || (seen > 0 && board.cells[r][c] == Board.EMPTY))) {"}
  - id: six-disc-line-not-turned
    requirement: turning
    what: 'The turning scan stops one square early, so a line of six discs is accepted but does not turn over.'
    edits:
      - {find: "distance < 8", with: "distance < 7"}
  - id: run-to-edge-turned
    requirement: turning
    what: 'A legal move also turns over a run of enemy discs that reaches the edge without being closed.'
    edits:
      - {find: "if (!Board.inside(nextRow, nextCol)) return 0;", with: "if (!Board.inside(nextRow, nextCol)) return run;"}
  - id: turning-goes-past-adjacent-own-disc
    requirement: turning
    what: 'The turning scan does not stop at an own disc next to the new one, so enemy discs behind it turn over if another own disc follows them.'
    edits:
      - {find: "if (disc == mover) return run;", with: "if (disc == mover && run > 0) return run;"}
  - id: only-white-passes
    requirement: passing
    what: 'Two ifs without an else hand the turn back to Black when Black should pass, so only White ever passes.'
    edits:
      - {find: "turn = turn == Board.BLACK ? Board.WHITE : Board.BLACK;", with: "if (turn == Board.BLACK) {\n            turn = Board.WHITE;\n        }\n        if (turn == Board.WHITE) {\n            turn = Board.BLACK;\n        }"}
  - id: move-search-skips-file-h
    requirement: passing
    what: 'The search for a possible move leaves out file h, so a side whose only moves are there is made to pass.'
    edits:
      - {find: "for (int x = 0; x < 8; x++) {", with: "for (int x = 0; x < 7; x++) {"}
  - id: win-needs-more-than-half
    requirement: ending
    what: 'A side wins only with more than 32 discs, so a game that ends with empty squares and a smaller lead is called a draw.'
    edits:
      - {find: "if (black > white) {", with: "if (black > 32) {"}
      - {find: "if (white > black) {", with: "if (white > 32) {"}
  - id: count-skips-rank-eight
    requirement: ending
    what: 'The final count leaves out rank 8, so a close game gets the wrong result.'
    edits:
      - {find: "for (int i = 0; i < 8; i++) {", with: "for (int i = 0; i < 7; i++) {"}
  - id: own-disc-not-occupied
    requirement: turns
    what: 'Only an enemy disc makes a square occupied, so a move onto an own disc is accepted or refused with the wrong error.'
    edits:
      - {find: "if (board.cells[row][col] != Board.EMPTY) {", with: "if (board.cells[row][col] == -side) {"}
  - id: file-i-not-out-of-range
    requirement: turns
    what: 'The range check lets file i through, so a move there crashes instead of giving POSITION_OUT_OF_RANGE.'
    edits:
      - {find: "col < 0 || col > 7", with: "col < 0 || col > 8"}
  - id: play-stops-at-game-end
    requirement: move-files
    what: 'play stops reading when the game ends, so the steps after the end are not returned as skipped.'
    edits:
      - {find: "while (index < lines.length) {", with: "while (index < lines.length && !gameOver) {"}
  - id: targets-for-either-side
    requirement: targets
    what: 'targets offers a square if either side could place a disc there.'
    edits:
      - {find: "if (judge(from) == null) {", with: "if (judge(from) == null\n                || new MoveValidator(board).check(-turn, from.rank() - 1, from.file() - 'a') == null) {"}
  - id: undo-flips-turn
    requirement: undo
    what: 'undo switches sides instead of restoring the turn, which is wrong when the move was followed by a pass.'
    edits:
      - {find: "turn = before.turn;", with: "turn = -turn;"}
  - id: machine-skips-rank-eight
    requirement: machine
    what: 'chooseMove never looks at rank 8 and returns null when the only legal moves are there.'
    edits:
      - {find: "number <= 8", with: "number < 8"}

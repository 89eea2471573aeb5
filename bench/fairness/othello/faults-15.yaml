faults:
  - id: opening-rows-counted-from-top
    requirement: opening
    what: 'The opening has black on d4 and e5 and white on d5 and e4.'
    edits:
      - {find: "cells[4][3] = BLACK;\n        cells[3][4] = BLACK;\n        cells[3][3] = WHITE;\n        cells[4][4] = WHITE;", with: "cells[3][3] = BLACK;\n        cells[4][4] = BLACK;\n        cells[4][3] = WHITE;\n        cells[3][4] = WHITE;"}
  - id: white-opens
    requirement: first-turn
    what: 'A new game starts with White to move.'
    edits:
      - {find: "resetState(Board.BLACK);", with: "resetState(Board.WHITE);"}
  - id: new-game-stays-over
    requirement: restart
    what: 'After a finished game, newGame sets up the discs but the game is still over.'
    edits:
      - {find: "resetState(Board.BLACK);", with: "turn = Board.BLACK;\n        history.clear();"}
  - id: clear-fills-a-local
    requirement: restart
    what: 'newGame leaves the earlier game''s discs everywhere outside the four centre squares.'
    edits:
      - {find: "public void clear() {\n        cells = new int[8][8];", with: "public void clear() {\n        int[][] cells = new int[8][8];"}
  - id: side-compared-by-identity
    requirement: loading
    what: 'A board file with white to move is loaded with Black to move.'
    edits:
      - {find: "side = last.equals(\"white\") ?", with: "side = last == \"white\" ?"}
  - id: load-installs-before-checking
    requirement: refusing
    what: 'A refused board wipes or partly overwrites the current position.'
    edits:
      - {find: "parsed.read(boardFile);\n        board = parsed.board;", with: "board = parsed.board;\n        parsed.read(boardFile);"}
  - id: extra-rank-accepted
    requirement: refusing
    what: 'A board with more than eight ranks is accepted and its extra ranks are ignored.'
    edits:
      - {find: "if (height != 8) {", with: "if (height < 8) {"}
  - id: save-ranks-upside-down
    requirement: saving
    what: 'save writes rank 1 first and rank 8 last.'
    edits:
      - {find: "for (int rank = 7; rank >= 0; rank--) {", with: "for (int rank = 0; rank <= 7; rank++) {"}
  - id: one-diagonal-checked-twice
    requirement: placing
    what: 'A disc whose only closed line runs down and to the right is refused.'
    edits:
      - {find: "|| closes(side, row, col, -1, 1)", with: "|| closes(side, row, col, 1, -1)"}
  - id: edge-closes-a-line
    requirement: placing
    what: 'A disc is accepted when a run of the other colour reaches the edge with no disc to close it.'
    edits:
      - {find: "if (!Board.inside(r, c)) {\n            return false;\n        }\n        return board.cells[r][c] == side;", with: "return !Board.inside(r, c) || board.cells[r][c] == side;"}
  - id: closing-disc-on-file-a-unseen
    requirement: placing
    what: 'A disc is refused when its only line is closed by a disc on file a.'
    edits:
      - {find: "if (!Board.inside(r, c)) {", with: "if (r < 0 || r > 7 || c <= 0 || c > 7) {"}
  - id: six-disc-line-not-turned
    requirement: turning
    what: 'A closed line of six discs, from edge to edge, is not turned over.'
    edits:
      - {find: "distance < 8;", with: "distance < 7;"}
  - id: turning-scans-across-gaps
    requirement: turning
    what: 'The search for discs to turn goes on across empty squares, so discs and empty squares in an unclosed line become the mover''s.'
    edits:
      - {find: "if (disc == Board.EMPTY) return 0;\n            ", with: ""}
  - id: last-direction-never-turned
    requirement: turning
    what: 'A closed line running down and to the right is never turned over.'
    edits:
      - {find: "for (int[] d : DIRECTIONS) {", with: "for (int i = 0; i < DIRECTIONS.length - 1; i++) {\n            int[] d = DIRECTIONS[i];"}
  - id: pass-two-ifs-no-else
    requirement: passing
    what: 'When Black cannot place a disc the turn stays with Black, although White passes properly.'
    edits:
      - {find: "turn = turn == Board.BLACK ? Board.WHITE : Board.BLACK;", with: "if (turn == Board.BLACK) turn = Board.WHITE;\n        if (turn == Board.WHITE) turn = Board.BLACK;"}
  - id: file-i-crashes
    requirement: turns
    what: 'A move on file i throws an array index exception instead of POSITION_OUT_OF_RANGE.'
    edits:
      - {find: "if (col < 0 || col > 7) {", with: "if (col < 0 || col > 8) {"}
  - id: two-digit-rank-malformed
    requirement: move-files
    what: 'A step such as d10 is reported as MALFORMED_STEP instead of POSITION_OUT_OF_RANGE.'
    edits:
      - {find: "\"[a-z][0-9]{1,2}\"", with: "\"[a-z][0-9]\""}
  - id: malformed-line-stops-play
    requirement: move-files
    what: 'play stops at the first line that is no move and ignores the steps after it.'
    edits:
      - {find: "MoveError.MALFORMED_STEP));\n                continue;", with: "MoveError.MALFORMED_STEP));\n                break;"}
  - id: count-misses-file-h
    requirement: ending
    what: 'Discs on file h are not counted, so a close game gets the wrong result.'
    edits:
      - {find: "for (int j = 0; j < 8; j++) {", with: "for (int j = 0; j < 7; j++) {"}
  - id: targets-always-for-black
    requirement: targets
    what: 'targets answers for Black even when White is to move.'
    edits:
      - {find: "if (judge(from) == null) {", with: "if (new MoveValidator(board).check(Board.BLACK, from.rank() - 1, from.file() - 'a') == null) {"}
  - id: undo-just-swaps-turn
    requirement: undo
    what: 'Undoing a move after which the other side had to pass gives the turn to the wrong side.'
    edits:
      - {find: "turn = before.turn;", with: "turn = -turn;"}
  - id: machine-skips-rank-eight
    requirement: machine
    what: 'chooseMove returns null when the only legal moves are on rank 8.'
    edits:
      - {find: "number <= 8;", with: "number < 8;"}

faults:
  - id: opening-colours-swapped
    requirement: opening
    what: 'The four opening discs have the wrong colours.'
    edits:
      - {find: "cells[4][3] = BLACK;\n        cells[3][4] = BLACK;\n        cells[3][3] = WHITE;\n        cells[4][4] = WHITE;", with: "cells[3][3] = BLACK;\n        cells[4][4] = BLACK;\n        cells[4][3] = WHITE;\n        cells[3][4] = WHITE;"}
  - id: new-game-keeps-turn
    requirement: restart
    what: 'newGame keeps the turn of the game before.'
    edits:
      - {find: "resetState(Board.BLACK);", with: "resetState(turn);"}
  - id: side-compared-by-identity
    requirement: loading
    what: 'The side''s name is compared with ==, so Black is to move on every loaded board.'
    edits:
      - {find: "side = last.equals(\"white\") ?", with: "side = last == \"white\" ?"}
  - id: long-row-accepted
    requirement: refusing
    what: 'A row of more than eight squares is accepted.'
    edits:
      - {find: "lines[at].length() != 8", with: "lines[at].length() < 8"}
  - id: refused-board-overwrites-game
    requirement: refusing
    what: 'The file is read straight into the live board, so a refused board leaves its first rows behind.'
    edits:
      - {find: "parsed.read(boardFile);", with: "parsed.board = board;\n        parsed.read(boardFile);"}
  - id: save-transposed
    requirement: saving
    what: 'save writes the board with ranks and files exchanged.'
    edits:
      - {find: "position.cells[rank][file]", with: "position.cells[file][rank]"}
  - id: diagonal-listed-twice
    requirement: placing
    what: 'A disc whose only line runs down and to the right is refused.'
    edits:
      - {find: "closes(side, row, col, -1, 1)", with: "closes(side, row, col, 1, -1)"}
  - id: empty-square-closes-line
    requirement: placing
    what: 'A run of enemy discs that ends in an empty square counts as closed.'
    edits:
      - {find: "return board.cells[r][c] == side;", with: "return board.cells[r][c] != -side;"}
  - id: run-to-edge-crashes
    requirement: placing
    what: 'Checking a run of enemy discs that reaches the edge crashes.'
    edits:
      - {find: "        if (!Board.inside(r, c)) {\n            return false;\n        }\n", with: ""}
  - id: longest-line-not-turned
    requirement: turning
    what: 'A line of six discs, from one edge to the other, does not turn over.'
    edits:
      - {find: "distance < 8", with: "distance < 7"}
  - id: turning-skips-gaps
    requirement: turning
    what: 'When discs are turned, an empty square does not end a line, so gaps are filled and discs beyond them turn.'
    edits:
      - {find: "            if (disc == Board.EMPTY) return 0;\n", with: ""}
  - id: only-first-line-turns
    requirement: turning
    what: 'Only the first closed line that is found turns over.'
    edits:
      - {find: "turnOver(mover, row, col, d, length);", with: "turnOver(mover, row, col, d, length);\n                break;"}
  - id: only-white-passes
    requirement: passing
    what: 'The pass always hands the turn to Black, so Black never passes.'
    edits:
      - {find: "turn = turn == Board.BLACK ? Board.WHITE : Board.BLACK;", with: "turn = Board.BLACK;"}
  - id: move-scan-misses-file-h
    requirement: passing
    what: 'The search for a legal move leaves out file h, so a side whose only moves are there is made to pass.'
    edits:
      - {find: "x < 8; x++", with: "x < 7; x++"}
  - id: file-i-crashes
    requirement: turns
    what: 'A move on file i crashes instead of being refused as off the board.'
    edits:
      - {find: "col < 0 || col > 7", with: "col < 0 || col > 8"}
  - id: malformed-line-not-reported
    requirement: move-files
    what: 'A line that is no move is skipped without being reported.'
    edits:
      - {find: "                skipped.add(new SkippedMove(step, MoveError.MALFORMED_STEP));\n", with: ""}
  - id: play-stops-at-refusal
    requirement: move-files
    what: 'play stops at the first refused step.'
    edits:
      - {find: "skipped.add(new SkippedMove(step, e.error()));", with: "skipped.add(new SkippedMove(step, e.error()));\n                return skipped;"}
  - id: ends-only-on-full-board
    requirement: ending
    what: 'The game ends only when the board is full.'
    edits:
      - {find: "return !blackCan && !whiteCan;", with: "return board.count(Board.EMPTY) == 0;"}
  - id: tie-goes-to-white
    requirement: ending
    what: 'White wins when both sides have as many discs.'
    edits:
      - {find: "if (white > black) {", with: "if (white >= black) {"}
  - id: targets-always-for-black
    requirement: targets
    what: 'targets answers for Black whichever side is to move.'
    edits:
      - {find: "if (judge(from) == null) {", with: "if (new MoveValidator(board).check(Board.BLACK, from.rank() - 1, from.file() - 'a') == null) {"}
  - id: undo-flips-turn
    requirement: undo
    what: 'undo just swaps the turn, which is wrong after an automatic pass.'
    edits:
      - {find: "turn = before.turn;", with: "turn = -turn;"}
  - id: machine-misses-rank-eight
    requirement: machine
    what: 'chooseMove never looks at rank 8, and gives null when the only moves are there.'
    edits:
      - {find: "number <= 8", with: "number < 8"}

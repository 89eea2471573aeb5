faults:
  - id: opening-colours-swapped
    requirement: opening
    what: 'The game opens with black discs on d4 and e5 and white ones on d5 and e4.'
    edits:
      - {find: "cells[4][3] = BLACK;\n        cells[3][4] = BLACK;\n        cells[3][3] = WHITE;\n        cells[4][4] = WHITE;", with: "cells[4][3] = WHITE;\n        cells[3][4] = WHITE;\n        cells[3][3] = BLACK;\n        cells[4][4] = BLACK;"}
  - id: white-starts
    requirement: first-turn
    what: 'A new game gives the first move to White.'
    edits:
      - {find: 'resetState(Board.BLACK);', with: 'resetState(Board.WHITE);'}
  - id: game-over-survives-restart
    requirement: restart
    what: 'The game-over flag is not reset, so a game begun after a finished one is already over.'
    edits:
      - {find: "turn = first;\n        gameOver = false;", with: 'turn = first;'}
  - id: load-upside-down
    requirement: loading
    what: 'load takes the first line as rank 1.'
    edits:
      - {find: 'board.cells[7 - at][pos]', with: 'board.cells[at][pos]'}
  - id: long-row-accepted
    requirement: refusing
    what: 'A row of more than eight squares is accepted.'
    edits:
      - {find: 'lines[at].length() != 8', with: 'lines[at].length() < 8'}
  - id: refused-load-overwrites
    requirement: refusing
    what: 'load reads straight into the live board, so a refused file leaves its earlier rows behind.'
    edits:
      - {find: "parsed.read(boardFile);\n        board = parsed.board;", with: "parsed.board = board;\n        parsed.read(boardFile);"}
  - id: save-transposed
    requirement: saving
    what: 'save swaps the rank and the file.'
    edits:
      - {find: 'position.cells[rank][file]', with: 'position.cells[file][rank]'}
  - id: diagonal-listed-twice
    requirement: placing
    what: 'One diagonal is tested twice, so a line that runs down and to the right does not make a move legal.'
    edits:
      - {find: 'closes(side, row, col, -1, 1)', with: 'closes(side, row, col, 1, -1)'}
  - id: empty-square-closes
    requirement: placing
    what: 'An empty square closes a line when a move is judged.'
    edits:
      - {find: 'return board.cells[r][c] == side;', with: 'return true;'}
  - id: first-line-only
    requirement: turning
    what: 'Only the first closed line turns over.'
    edits:
      - {find: 'turnOver(mover, row, col, d, length);', with: "turnOver(mover, row, col, d, length);\n                break;"}
  - id: six-disc-line-stays
    requirement: turning
    what: 'The scan stops one square early, so a line of six discs does not turn over.'
    edits:
      - {find: 'distance < 8', with: 'distance < 7'}
  - id: flips-up-to-edge
    requirement: turning
    what: 'A run that reaches the edge turns over although nothing closes it.'
    edits:
      - {find: 'if (!Board.inside(nextRow, nextCol)) return 0;', with: 'if (!Board.inside(nextRow, nextCol)) return run;'}
  - id: only-white-passes
    requirement: passing
    what: 'A pass always gives the turn to Black, so Black never passes.'
    edits:
      - {find: 'turn = turn == Board.BLACK ? Board.WHITE : Board.BLACK;', with: 'turn = Board.BLACK;'}
  - id: move-search-skips-file-h
    requirement: passing
    what: 'The search for a move leaves out file h, so a side that can play only there is passed over.'
    edits:
      - {find: 'x < 8; x++', with: 'x < 7; x++'}
  - id: file-i-not-refused
    requirement: turns
    what: 'A square on file i throws an array exception instead of POSITION_OUT_OF_RANGE.'
    edits:
      - {find: 'col < 0 || col > 7', with: 'col < 0 || col > 8'}
  - id: malformed-line-not-counted
    requirement: move-files
    what: 'A malformed line does not advance the step number, so later steps are numbered too low.'
    edits:
      - {find: "            step++;\n            if (!line.matches", with: '            if (!line.matches'}
      - {find: "new SkippedMove(step, MoveError.MALFORMED_STEP));\n                continue;\n            }", with: "new SkippedMove(step + 1, MoveError.MALFORMED_STEP));\n                continue;\n            }\n            step++;"}
  - id: play-stops-at-refusal
    requirement: move-files
    what: 'play stops at the first refused step.'
    edits:
      - {find: 'skipped.add(new SkippedMove(step, e.error()));', with: "skipped.add(new SkippedMove(step, e.error()));\n                break;"}
  - id: tie-goes-to-black
    requirement: ending
    what: 'Equal counts are a win for Black.'
    edits:
      - {find: 'if (black > white) {', with: 'if (black >= white) {'}
  - id: ends-only-when-full
    requirement: ending
    what: 'The game ends only when the board is full.'
    edits:
      - {find: 'return !blackCan && !whiteCan;', with: 'return board.count(Board.EMPTY) == 0;'}
  - id: targets-always-for-black
    requirement: targets
    what: 'targets judges the square for Black, whoever is to move.'
    edits:
      - {find: 'if (judge(from) == null) {', with: 'if (new MoveValidator(board).check(Board.BLACK, from.rank() - 1, from.file() - ''a'') == null) {'}
  - id: undo-toggles-turn
    requirement: undo
    what: 'undo switches the turn instead of restoring it, which is wrong after a pass.'
    edits:
      - {find: 'turn = before.turn;', with: 'turn = -turn;'}
  - id: machine-skips-rank-eight
    requirement: machine
    what: 'chooseMove never looks at rank 8, and gives null when the only moves are there.'
    edits:
      - {find: 'number <= 8', with: 'number < 8'}

faults:
  - id: opening-colours-swapped
    requirement: opening
    what: 'The game opens with black discs on d4 and e5 and white ones on d5 and e4.'
    edits:
      - {find: "cells[4][3] = BLACK;", with: "cells[4][3] = WHITE;"}
      - {find: "cells[3][4] = BLACK;", with: "cells[3][4] = WHITE;"}
      - {find: "cells[3][3] = WHITE;", with: "cells[3][3] = BLACK;"}
      - {find: "cells[4][4] = WHITE;", with: "cells[4][4] = BLACK;"}
  - id: new-game-keeps-discs
    requirement: restart
    what: 'newGame() sets the four centre discs but leaves the other discs of the game before.'
    edits:
      - {find: "board.clear();", with: ""}
  - id: load-ignores-side
    requirement: loading
    what: 'Black is to move after a load, even when the file says white.'
    edits:
      - {find: "resetState(parsed.side);", with: "resetState(Board.BLACK);"}
  - id: long-row-accepted
    requirement: refusing
    what: 'A board with a row of more than eight squares is accepted.'
    edits:
      - {find: "lines[at].length() != 8", with: "lines[at].length() < 8"}
  - id: refused-load-overwrites
    requirement: refusing
    what: 'load reads straight into the live board, so a file refused part of the way through still changes the position.'
    edits:
      - {find: "parsed.read(boardFile);", with: "parsed.board = board;\n        parsed.read(boardFile);"}
  - id: save-upside-down
    requirement: saving
    what: 'save() writes rank 1 first.'
    edits:
      - {find: "for (int rank = 7; rank >= 0; rank--) {", with: "for (int rank = 0; rank < 8; rank++) {"}
  - id: edge-closes-line
    requirement: placing
    what: 'A run of enemy discs that reaches the edge counts as closed, so the disc is accepted.'
    edits:
      - {find: "if (!Board.inside(r, c)) {\n            return false;", with: "if (!Board.inside(r, c)) {\n            return true;"}
  - id: one-diagonal-unchecked
    requirement: placing
    what: 'A disc whose only line runs down and to the right is refused, because another direction is listed twice.'
    edits:
      - {find: "closes(side, row, col, -1, 1)", with: "closes(side, row, col, 1, -1)"}
  - id: own-neighbour-is-enough
    requirement: placing
    what: 'A disc next to one of the mover''s own is accepted even with no enemy disc in between.'
    edits:
      - {find: "if (seen == 0) {\n            return false;\n        }", with: ""}
  - id: only-first-line-turns
    requirement: turning
    what: 'When a disc closes several lines, only the first one found turns over.'
    edits:
      - {find: "turnOver(mover, row, col, d, length);", with: "turnOver(mover, row, col, d, length);\n                break;"}
  - id: turning-crosses-gap
    requirement: turning
    what: 'The search for the closing disc goes on over empty squares, so unclosed runs and their gaps take the mover''s colour.'
    edits:
      - {find: "if (disc == Board.EMPTY) return 0;", with: ""}
  - id: six-discs-not-turned
    requirement: turning
    what: 'A line of six discs, from edge to edge, does not turn over.'
    edits:
      - {find: "distance < 8;", with: "distance < 7;"}
  - id: no-automatic-pass
    requirement: passing
    what: 'A side that cannot place a disc stays to move, so the game is stuck.'
    edits:
      - {find: "if (stuck) {\n            pass();\n        }", with: ""}
  - id: move-search-skips-file-h
    requirement: passing
    what: 'The search for a legal move leaves out file h, so a side whose only moves are there is made to pass.'
    edits:
      - {find: "for (int x = 0; x < 8; x++) {", with: "for (int x = 0; x < 7; x++) {"}
  - id: file-i-crashes
    requirement: turns
    what: 'A move on file i crashes with an index error and is not refused with POSITION_OUT_OF_RANGE.'
    edits:
      - {find: "col > 7", with: "col > 8"}
  - id: occupied-wrong-error
    requirement: turns
    what: 'A move onto a disc is refused with INVALID_MOVE_PATTERN and not INVALID_TO_POSITION.'
    edits:
      - {find: "return MoveError.INVALID_TO_POSITION;", with: "return MoveError.INVALID_MOVE_PATTERN;"}
  - id: play-stops-at-refusal
    requirement: move-files
    what: 'play stops at the first refused step and ignores the rest of the file.'
    edits:
      - {find: "skipped.add(new SkippedMove(step, e.error()));", with: "skipped.add(new SkippedMove(step, e.error()));\n                break;"}
  - id: ends-only-when-full
    requirement: ending
    what: 'The game ends only when the board is full, even if neither side can place a disc before that.'
    edits:
      - {find: "return !blackCan && !whiteCan;", with: "return board.count(Board.EMPTY) == 0;"}
  - id: tie-goes-to-white
    requirement: ending
    what: 'White wins when both sides have as many discs.'
    edits:
      - {find: "if (white > black) {", with: "if (white >= black) {"}
  - id: targets-always-for-black
    requirement: targets
    what: 'targets() answers for Black even when it is White''s turn.'
    edits:
      - {find: "if (judge(from) == null) {", with: "if (new MoveValidator(board).check(Board.BLACK, from.rank() - 1, from.file() - 'a') == null) {"}
  - id: undo-toggles-turn
    requirement: undo
    what: 'undo() just switches sides, so the wrong side is to move after undoing a move that was followed by a pass.'
    edits:
      - {find: "turn = before.turn;", with: "turn = -turn;"}
  - id: machine-skips-rank-eight
    requirement: machine
    what: 'chooseMove() never looks at rank 8 and returns null when the only legal moves are there.'
    edits:
      - {find: "number <= 8;", with: "number < 8;"}

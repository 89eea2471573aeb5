faults:
  - id: opening-colours-swapped
    requirement: opening
    what: 'The game opens with black discs on d4 and e5 and white ones on d5 and e4.'
    edits:
      - {find: "cells[4][3] = BLACK;\n        cells[3][4] = BLACK;\n        cells[3][3] = WHITE;\n        cells[4][4] = WHITE;", with: "cells[3][3] = BLACK;\n        cells[4][4] = BLACK;\n        cells[4][3] = WHITE;\n        cells[3][4] = WHITE;"}
  - id: new-game-stays-over
    requirement: restart
    what: 'After a finished game, newGame sets up the discs but the game is still over.'
    edits:
      - {find: "resetState(Board.BLACK);", with: "turn = Board.BLACK;\n        history.clear();"}
  - id: load-keeps-old-turn
    requirement: loading
    what: 'Loading a board ignores the side in the file and keeps the side that was to move before.'
    edits:
      - {find: "resetState(parsed.side);", with: "resetState(turn);"}
  - id: load-stays-over
    requirement: loading
    what: 'A playable board loaded after a finished game still counts as over.'
    edits:
      - {find: "resetState(parsed.side);", with: "turn = parsed.side;\n        history.clear();"}
  - id: long-row-accepted
    requirement: refusing
    what: 'A board with a row of more than eight squares is accepted.'
    edits:
      - {find: "lines[at].length() != 8", with: "lines[at].length() < 8"}
  - id: refused-board-half-loaded
    requirement: refusing
    what: 'The file is read straight into the live board, so a refused file leaves behind the rows read before the error.'
    edits:
      - {find: "parsed.read(boardFile);", with: "parsed.board = board;\n        parsed.read(boardFile);"}
  - id: save-rank-and-file-swapped
    requirement: saving
    what: 'The saved board has its ranks and files exchanged.'
    edits:
      - {find: "position.cells[rank][file]", with: "position.cells[file][rank]"}
  - id: down-right-diagonal-unchecked
    requirement: placing
    what: 'A disc is refused when its only closed line runs diagonally towards rank 1 and file h.'
    edits:
      - {find: "|| closes(side, row, col, -1, 1)", with: "|| closes(side, row, col, 1, -1)"}
  - id: closing-disc-on-first-edge-missed
    requirement: placing
    what: 'A disc is refused when its only line is closed by a disc on rank 1 or file a.'
    edits:
      - {find: "if (!Board.inside(r, c)) {", with: "if (r <= 0 || r > 7 || c <= 0 || c > 7) {"}
  - id: line-to-edge-allows-move
    requirement: placing
    what: 'A disc may be placed next to a run of enemy discs that reaches the edge with nothing to close it.'
    edits:
      - {find: "if (!Board.inside(r, c)) {\n            return false;", with: "if (!Board.inside(r, c)) {\n            return true;"}
  - id: six-disc-line-not-turned
    requirement: turning
    what: 'A closed line of six discs does not turn over.'
    edits:
      - {find: "distance < 8", with: "distance < 7"}
  - id: turning-crosses-gaps
    requirement: turning
    what: 'Turning passes over empty squares to a further own disc, so it turns unclosed runs and fills the gaps.'
    edits:
      - {find: "if (disc == Board.EMPTY) return 0;", with: "if (disc == Board.EMPTY && run == 0) return 0;"}
  - id: turning-goes-past-own-disc
    requirement: turning
    what: 'Turning goes on to the last own disc in an unbroken row, so enemy discs beyond the closing disc turn over too.'
    edits:
      - {find: "int run = 0;", with: "int run = 0;\n        int closed = 0;"}
      - {find: "if (!Board.inside(nextRow, nextCol)) return 0;", with: "if (!Board.inside(nextRow, nextCol)) return closed;"}
      - {find: "if (disc == Board.EMPTY) return 0;", with: "if (disc == Board.EMPTY) return closed;"}
      - {find: "if (disc == mover) return run;", with: "if (disc == mover) closed = run;"}
      - {find: "run++;\n        }\n        return 0;", with: "run++;\n        }\n        return closed;"}
  - id: black-never-passes
    requirement: passing
    what: 'White passes when it cannot place a disc, but Black stays to move.'
    edits:
      - {find: "turn = turn == Board.BLACK ? Board.WHITE : Board.BLACK;", with: "if (turn == Board.BLACK) {\n            turn = Board.WHITE;\n        }\n        if (turn == Board.WHITE) {\n            turn = Board.BLACK;\n        }"}
  - id: file-i-crashes
    requirement: turns
    what: 'A move on file i throws an array exception instead of being refused with POSITION_OUT_OF_RANGE.'
    edits:
      - {find: "col < 0 || col > 7", with: "col < 0 || col > 8"}
  - id: white-moves-first
    requirement: first-turn
    what: 'White is to move at the start of a new game.'
    edits:
      - {find: "resetState(Board.BLACK);", with: "resetState(Board.WHITE);"}
  - id: malformed-line-not-counted
    requirement: move-files
    what: 'A malformed line does not advance the step count, so skipped steps after it are numbered too low.'
    edits:
      - {find: "step++;\n            if (!line.matches(\"[a-z][0-9]{1,2}\")) {\n                skipped.add(new SkippedMove(step, MoveError.MALFORMED_STEP));\n                continue;\n            }", with: "if (!line.matches(\"[a-z][0-9]{1,2}\")) {\n                skipped.add(new SkippedMove(step + 1, MoveError.MALFORMED_STEP));\n                continue;\n            }\n            step++;"}
  - id: winner-needs-over-half-the-board
    requirement: ending
    what: 'A side wins only with more than 32 discs, so a game that ends early with fewer is called a draw.'
    edits:
      - {find: "if (black > white) {", with: "if (black > 32) {"}
      - {find: "if (white > black) {", with: "if (white > 32) {"}
  - id: tie-goes-to-white
    requirement: ending
    what: 'A game that ends with equal numbers of discs is won by White.'
    edits:
      - {find: "if (white > black) {", with: "if (white >= black) {"}
  - id: targets-always-for-black
    requirement: targets
    what: 'The targets method gives the squares where Black could place a disc even when White is to move.'
    edits:
      - {find: "if (judge(from) == null) {", with: "if (!gameOver && new MoveValidator(board).check(Board.BLACK, from.rank() - 1, from.file() - 'a') == null) {"}
  - id: undo-just-swaps-turn
    requirement: undo
    what: 'Undo always swaps the turn, so the wrong side is to move after taking back a move that forced a pass.'
    edits:
      - {find: "turn = before.turn;", with: "turn = -turn;"}
  - id: machine-misses-file-h
    requirement: machine
    what: 'The machine never looks at file h and returns null when all legal moves are there.'
    edits:
      - {find: "name <= 'h'", with: "name < 'h'"}

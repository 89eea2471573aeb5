faults:
  - id: black-king-queen-swapped
    requirement: opening
    what: 'Black''s king starts on d8 and its queen on e8.'
    edits:
      - {find: '"rnbqkbnr"', with: '"rnbkqbnr"'}
  - id: status-names-last-mover
    requirement: first-turn
    what: 'status names the side that is not to move.'
    edits:
      - {find: 'board.whiteToMove ? Status.WHITE_TURN : Status.BLACK_TURN', with: 'board.whiteToMove ? Status.BLACK_TURN : Status.WHITE_TURN'}
  - id: repetitions-survive-restart
    requirement: restart
    what: 'The list of positions is not cleared, so positions of earlier games count towards a fivefold repetition.'
    edits:
      - {find: "        positions.clear();\n", with: ''}
  - id: load-drops-halfmove-clock
    requirement: loading
    what: 'load checks field 5 but does not store it.'
    edits:
      - {find: 'b.halfMoves = number(fields[4], 0);', with: 'number(fields[4], 0);'}
  - id: extra-kings-accepted
    requirement: refusing
    what: 'A board with two kings of one side is accepted.'
    edits:
      - {find: 'whiteKings != 1 || blackKings != 1', with: 'whiteKings == 0 || blackKings == 0'}
  - id: move-number-after-white
    requirement: saving
    what: 'The saved move number grows after White''s move instead of Black''s.'
    edits:
      - {find: "if (!whiteToMove) {\n            moveNumber++;", with: "if (whiteToMove) {\n            moveNumber++;"}
  - id: king-gap-or
    requirement: king
    what: 'The king may make any move in which either the rank or the file changes by one.'
    edits:
      - {find: 'return Math.max(rowGap, colGap) == 1;', with: 'return rowGap == 1 || colGap == 1;'}
  - id: queen-misses-last-blocker
    requirement: queen
    what: 'The queen passes a piece that stands just before its destination.'
    edits:
      - {find: 's < steps; s++', with: 's < steps - 1; s++'}
  - id: rook-passes-downwards
    requirement: rook
    what: 'The rook passes pieces when it moves towards rank 1.'
    edits:
      - {find: 'for (int r = Math.min(r1, r2) + 1; r < Math.max(r1, r2); r++) {', with: 'for (int r = r1 + 1; r < r2; r++) {'}
  - id: bishop-misses-first-blocker
    requirement: bishop
    what: 'The bishop passes a piece that stands next to it.'
    edits:
      - {find: 'for (int i = 1; i < distance; i++) {', with: 'for (int i = 2; i < distance; i++) {'}
  - id: knight-any-three
    requirement: knight
    what: 'The knight may also go three cells in a straight line.'
    edits:
      - {find: 'return (tall == 2 && wide == 1) || (tall == 1 && wide == 2);', with: 'return tall + wide == 3;'}
  - id: long-move-jumps
    requirement: pawn
    what: 'A pawn''s long move passes over a piece.'
    edits:
      - {find: 'return grid[r1 + forward()][c1] == null && ahead == null;', with: 'return ahead == null;'}
  - id: empty-origin-only
    requirement: turns
    what: 'Only an empty first cell is refused, so the other side''s pieces can be moved to empty cells.'
    edits:
      - {find: 'if (!board.ownPiece(r1, c1)) {', with: 'if (board.grid[r1][c1] == null) {'}
  - id: promotion-step-malformed
    requirement: move-files
    what: 'A step with a promotion letter is skipped as malformed.'
    edits:
      - {find: '[qrbn]?")', with: '")'}
  - id: long-castling-ignores-b-file
    requirement: castling
    what: 'Castling on the queen''s side does not need the b-file cell to be empty.'
    edits:
      - {find: 'int first = kingSide ? 5 : 1;', with: 'int first = kingSide ? 5 : 2;'}
  - id: en-passant-never-expires
    requirement: en-passant
    what: 'The passed cell is kept until the next long move, so en passant stays open on later moves.'
    edits:
      - {find: "        } else {\n            passedRow = passedCol = -1;\n        }", with: '        }'}
  - id: only-king-moves-tested
    requirement: check
    what: 'move tests for check only when the king moves or is already attacked, so a pinned piece may leave its line.'
    edits:
      - {find: 'if (board.leavesCheck(r1, c1, r2, c2)) {', with: 'if ((board.grid[r1][c1] instanceof King || inCheck()) && board.leavesCheck(r1, c1, r2, c2)) {'}
  - id: bishop-colour-by-file
    requirement: ending
    what: 'A bishop''s colour is taken from its file alone in the draw for too few pieces.'
    edits:
      - {find: '(r + c) % 2 == 0', with: 'c % 2 == 0'}
  - id: targets-ignore-check
    requirement: targets
    what: 'targets lists moves that would leave the king attacked.'
    edits:
      - {find: 'if (board.isLegal(row, col, tr, tc)) {', with: 'if (board.ownPiece(row, col) && !board.ownPiece(tr, tc) && board.fitsPattern(row, col, tr, tc)) {'}
  - id: check-warning-white-only
    requirement: in-check
    what: 'inCheck always looks at White''s king.'
    edits:
      - {find: 'return board.kingAttacked(board.whiteToMove);', with: 'return board.kingAttacked(true);'}
  - id: undo-keeps-position-count
    requirement: undo
    what: 'undo leaves the undone position in the repetition list, so replaying a move leads to a false draw.'
    edits:
      - {find: "        positions.remove(positions.size() - 1);\n", with: ''}
  - id: machine-drops-promotion
    requirement: machine
    what: 'chooseMove leaves the promotion letter off its move, which move then refuses.'
    edits:
      - {find: 'best = candidate;', with: 'best = new Move(candidate.from(), candidate.to());'}

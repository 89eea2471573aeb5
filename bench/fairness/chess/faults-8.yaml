faults:
  - id: black-king-queen-swapped
    requirement: opening
    what: 'Black''s back rank is typed as seen from Black''s side, so its king starts on d8 and its queen on e8.'
    edits:
      - {find: '"rnbqkbnr"', with: '"rnbkqbnr"'}
  - id: passed-cell-loaded-too-high
    requirement: loading
    what: 'The rank in FEN field 4 is not converted to a row index, so the passed cell is loaded one rank too high.'
    edits:
      - {find: 'fields[3].charAt(1) - ''1''', with: 'fields[3].charAt(1) - ''0'''}
  - id: extra-kings-accepted
    requirement: refusing
    what: 'The king count only tests for a missing king, so a board with two kings on one side is accepted.'
    edits:
      - {find: 'whiteKings != 1 || blackKings != 1', with: 'whiteKings == 0 || blackKings == 0'}
  - id: last-single-empty-dropped
    requirement: saving
    what: 'save() writes a rank''s final run of empty cells only when it is longer than one, so some ranks come out a cell short.'
    edits:
      - {find: 'if (empty != 0) out.append(empty);', with: 'if (empty > 1) out.append(empty);'}
  - id: king-has-no-diagonal
    requirement: king
    what: 'The king''s row and column gaps are added, so it cannot step diagonally.'
    edits:
      - {find: 'Math.max(rowGap, colGap) == 1', with: 'rowGap + colGap == 1'}
  - id: queen-misses-last-blocker
    requirement: queen
    what: 'The queen''s path scan ends one cell early, so it passes a piece that stands just before its target.'
    edits:
      - {find: 's < steps; s++', with: 's < steps - 1; s++'}
  - id: rook-scan-includes-end
    requirement: rook
    what: 'The rook''s scan along a rank includes its right end, so the rook cannot move towards file a or capture towards file h.'
    edits:
      - {find: 'c < Math.max(c1, c2);', with: 'c <= Math.max(c1, c2);'}
  - id: bishop-column-step-copied
    requirement: bishop
    what: 'The bishop''s column step is copied from its row step, so long moves up-left or down-right scan the wrong cells and can crash at the edge.'
    edits:
      - {find: 'int colStep = c2 > c1 ? 1 : -1;', with: 'int colStep = r2 > r1 ? 1 : -1;'}
  - id: knight-three-straight
    requirement: knight
    what: 'The knight accepts any move whose gaps add up to three, so it can also jump three cells in a straight line.'
    edits:
      - {find: '(tall == 2 && wide == 1) || (tall == 1 && wide == 2)', with: 'tall + wide == 3'}
  - id: long-move-jumps
    requirement: pawn
    what: 'The pawn''s long move tests only the target cell, so the pawn can jump over a piece.'
    edits:
      - {find: 'grid[r1 + forward()][c1] == null && ahead == null', with: 'ahead == null'}
  - id: own-target-wrong-error
    requirement: turns
    what: 'A copied throw gives INVALID_FROM_POSITION instead of INVALID_TO_POSITION for a move onto the mover''s own piece.'
    edits:
      - {find: 'MoveError.INVALID_TO_POSITION', with: 'MoveError.INVALID_FROM_POSITION'}
  - id: promotion-step-malformed
    requirement: move-files
    what: 'The pattern for a step has no promotion letter, so a line such as e7e8q is skipped as malformed.'
    edits:
      - {find: '{1,9}[qrbn]?"', with: '{1,9}"'}
  - id: long-castling-ignores-b-file
    requirement: castling
    what: 'Queen-side castling tests only files c and d, so it is allowed with a piece on file b.'
    edits:
      - {find: 'int first = kingSide ? 5 : 1;', with: 'int first = kingSide ? 5 : 2;'}
  - id: passed-cell-never-cleared
    requirement: en-passant
    what: 'The passed cell is not cleared by an ordinary move, so en passant stays possible until the next long move.'
    edits:
      - {find: 'passedRow = passedCol = -1;', with: ''}
  - id: pinned-piece-may-move
    requirement: check
    what: 'The king''s safety is tested only when the king moves or is already attacked, so a pinned piece may expose it.'
    edits:
      - {find: 'boolean mover = whiteToMove;', with: 'boolean mover = whiteToMove; if (!(grid[r1][c1] instanceof King) && !kingAttacked(mover)) return false;'}
  - id: stalemate-loses
    requirement: ending
    what: 'The stalemate case is missing, so a side with no legal move loses even when it is not in check.'
    edits:
      - {find: 'if (!board.kingAttacked(board.whiteToMove)) return Status.DRAW;', with: ''}
  - id: fifth-repetition-missed
    requirement: ending
    what: 'The repetition test uses > instead of >=, so the game is drawn only when a position arises for the sixth time.'
    edits:
      - {find: 'repeats >= 5', with: 'repeats > 5'}
  - id: targets-ignore-check
    requirement: targets
    what: 'targets() tests only the piece''s pattern, so it lists cells that move refuses with LEAVES_CHECK.'
    edits:
      - {find: 'if (board.isLegal(row, col, tr, tc)) {', with: 'if (board.ownPiece(row, col) && !board.ownPiece(tr, tc) && board.fitsPattern(row, col, tr, tc)) {'}
  - id: in-check-white-only
    requirement: in-check
    what: 'inCheck() always looks at White''s king, so it is false when Black is in check.'
    edits:
      - {find: 'return board.kingAttacked(board.whiteToMove);', with: 'return board.kingAttacked(true);'}
  - id: undo-keeps-repetitions
    requirement: undo
    what: 'undo() leaves the position in the repetition list, so moves that were taken back still count towards a draw.'
    edits:
      - {find: 'positions.remove(positions.size() - 1);', with: ''}
  - id: no-mate-at-last-level
    requirement: search
    what: 'The search does not test for mate at its last level, so the machine misses a mate in two.'
    edits:
      - {find: 'if (checked && !board.hasLegalMove()) {', with: 'if (depth > 0 && checked && !board.hasLegalMove()) {'}
  - id: new-game-reuses-board
    requirement: restart
    what: 'newGame() sets the pieces up on the old board, so pieces on ranks 3 to 6, the turn and the counters carry over.'
    edits:
      - {find: 'Board fresh = new Board();', with: 'Board fresh = board;'}

faults:
  - id: black-pawns-on-rank-6
    requirement: opening
    what: 'Black''s pawns start on rank 6.'
    edits:
      - {find: 'grid[6][col] = new Pawn(false);', with: 'grid[5][col] = new Pawn(false);'}
  - id: load-drops-move-number
    requirement: loading
    what: 'load checks the move number but always starts it at 1.'
    edits:
      - {find: 'b.moveNumber = number(fields[5], 1);', with: 'number(fields[5], 1);'}
  - id: unknown-letter-empty-cell
    requirement: refusing
    what: 'An unknown letter is read as an empty cell.'
    edits:
      - {find: 'throw bad(BoardError.UNKNOWN_PIECE);', with: ''}
  - id: save-run-not-reset
    requirement: saving
    what: 'save does not reset its count of empty cells after a piece, so the later numbers of that rank are too high.'
    edits:
      - {find: "out.append(p.letter());\n                    empty = 0;", with: 'out.append(p.letter());'}
  - id: king-either-gap
    requirement: king
    what: 'The king may make any move that spans one rank or one file, however far it goes the other way.'
    edits:
      - {find: 'Math.max(rowGap, colGap) == 1', with: 'rowGap == 1 || colGap == 1'}
  - id: queen-passes-enemies
    requirement: queen
    what: 'Only pieces of her own colour block the queen.'
    edits:
      - {find: 'if (between != null)', with: 'if (between != null && between.white == white)'}
  - id: rook-jumps-downwards
    requirement: rook
    what: 'The rook passes pieces when it moves towards rank 1.'
    edits:
      - {find: 'int r = Math.min(r1, r2) + 1; r < Math.max(r1, r2);', with: 'int r = r1 + 1; r < r2;'}
  - id: bishop-misses-first-blocker
    requirement: bishop
    what: 'The bishop passes a piece that stands right next to it.'
    edits:
      - {find: 'int i = 1; i < distance;', with: 'int i = 2; i < distance;'}
  - id: knight-can-be-blocked
    requirement: knight
    what: 'The knight is blocked by a piece next to it in the direction of its longer distance.'
    edits:
      - {find: 'int wide = Math.abs(c2 - c1);', with: 'int wide = Math.abs(c2 - c1); if (grid[r1 + (r2 - r1) / 2][c1 + (c2 - c1) / 2] != null) return false;'}
  - id: no-promotion-on-capture
    requirement: pawn
    what: 'A pawn that reaches the last rank by a capture stays a pawn.'
    edits:
      - {find: 'if (promotes(r1, c1, r2)) {', with: 'if (c1 == c2 && promotes(r1, c1, r2)) {'}
  - id: waiting-side-may-move
    requirement: turns
    what: 'A piece of the side that is not to move may be moved.'
    edits:
      - {find: 'if (!board.ownPiece(r1, c1)) {', with: 'if (board.grid[r1][c1] == null) {'}
  - id: refused-step-passes-turn
    requirement: move-files
    what: 'After play skips a refused step, the other side is to move.'
    edits:
      - {find: 'skipped.add(new SkippedMove(step, e.error()));', with: 'skipped.add(new SkippedMove(step, e.error())); board.whiteToMove = !board.whiteToMove;'}
  - id: long-castling-b-file-attacked
    requirement: castling
    what: 'Every cell between the king and the rook must be safe, so an attack on file b stops castling on the queen side.'
    edits:
      - {find: 'if (grid[row][c] != null) {', with: 'if (grid[row][c] != null || (c == 1 && isAttacked(row, c, !whiteToMove))) {'}
  - id: any-piece-takes-en-passant
    requirement: en-passant
    what: 'A piece other than a pawn that moves from the pawn''s rank onto the passed cell also captures en passant.'
    edits:
      - {find: '!(taker instanceof Pawn) ||', with: 'taker == null ||'}
  - id: king-shields-own-retreat
    requirement: check
    what: 'A king''s move is tested with the king still on its old cell, so it may step away along the line of the check.'
    edits:
      - {find: 'boolean mover = whiteToMove;', with: 'boolean mover = whiteToMove; if (grid[r1][c1] instanceof King) return isAttacked(r2, c2, !mover);'}
  - id: pawns-give-no-check
    requirement: check
    what: 'Pawns are left out of the attackers, so a king may be left attacked by one.'
    edits:
      - {find: 'enemy.white == byWhite &&', with: 'enemy.white == byWhite && !(enemy instanceof Pawn) &&'}
  - id: draw-after-151
    requirement: ending
    what: 'The game is drawn after 151 quiet half-moves instead of 150.'
    edits:
      - {find: 'board.halfMoves >= 150 ?', with: 'board.halfMoves > 150 ?'}
  - id: pawns-not-material
    requirement: ending
    what: 'Pawns are overlooked in the test for too few pieces, so kings with only pawns draw.'
    edits:
      - {find: 'p instanceof Pawn || p instanceof Rook', with: 'p instanceof Rook'}
  - id: targets-omit-en-passant
    requirement: targets
    what: 'targets leaves out a capture en passant.'
    edits:
      - {find: 'if (board.isLegal(row, col, tr, tc)) {', with: 'if (board.isLegal(row, col, tr, tc) && !board.isEnPassant(row, col, tr, tc)) {'}
  - id: warning-misses-discovered-check
    requirement: in-check
    what: 'After a move, inCheck asks only whether the piece that moved attacks the king.'
    edits:
      - {find: 'return board.kingAttacked(board.whiteToMove);', with: 'if (history.isEmpty()) return board.kingAttacked(board.whiteToMove); MoveRecord last = history.peek(); for (int k = 0; k < 64; k++) { if (board.ownPiece(k / 8, k % 8) && board.grid[k / 8][k % 8] instanceof King) return board.grid[last.toRow][last.toCol].attacks(board.grid, last.toRow, last.toCol, k / 8, k % 8); } return false;'}
  - id: undo-leaves-castled-rook
    requirement: undo
    what: 'Undoing a castling puts the king back but not the rook.'
    edits:
      - {find: 'board.takeBack(history.pop());', with: 'history.peek().castled = false; board.takeBack(history.pop());'}
  - id: machine-ignores-check
    requirement: machine
    what: 'The machine''s list of moves is not tested for check, so chooseMove may leave its king attacked.'
    edits:
      - {find: 'if (isLegal(r1, c1, r2, c2)) {', with: 'if (!ownPiece(r2, c2) && fitsPattern(r1, c1, r2, c2)) {'}

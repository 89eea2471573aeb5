faults:
  - id: restart-keeps-rights-lost
    requirement: restart
    what: 'The castling rights are granted only when the object is made, so a second newGame keeps those lost in the game before.'
    edits:
      - {find: 'private Board board = new Board();', with: 'private Board board = new Board(); { board.setUp(); }'}
      - {find: 'fresh.setUp();', with: 'fresh.setUp(); fresh.rights = board.rights;'}
  - id: load-swaps-castling-wings
    requirement: loading
    what: 'load reads a king-side right as the queen-side one, and the other way round.'
    edits:
      - {find: 'RIGHTS.indexOf(letter)', with: '"QKqk".indexOf(letter)'}
  - id: refused-board-keeps-new-pieces
    requirement: refusing
    what: 'load replaces the pieces before it checks the other fields and the kings, so a board refused for those still changes the position.'
    edits:
      - {find: 'public static Board read(String text)', with: 'public static Board read(String text, Board current)'}
      - {find: 'readRanks(fields[0], result);', with: 'readRanks(fields[0], result); current.grid = result.grid;'}
      - {find: 'Fen.read(boardFile)', with: 'Fen.read(boardFile, board)'}
  - id: save-passed-cell-only-if-capturable
    requirement: saving
    what: 'save writes the passed cell only when a pawn can capture there.'
    edits:
      - {find: 'b.passedRow < 0 ? "-"', with: '!b.enPassantPossible() ? "-"'}
  - id: king-gaps-add-to-two
    requirement: king
    what: 'The king tests that its two distances add up to at most two, so it may also go two cells along a rank or file.'
    edits:
      - {find: 'Math.max(rowGap, colGap) == 1', with: 'rowGap + colGap > 0 && rowGap + colGap <= 2'}
  - id: queen-misses-last-blocker
    requirement: queen
    what: 'The queen passes a piece that stands just before her destination.'
    edits:
      - {find: 's < steps;', with: 's < steps - 1;'}
  - id: rook-rank-scan-returns-early
    requirement: rook
    what: 'Along a rank the rook''s loop returns after its first cell, so only the leftmost cell of the path can block.'
    edits:
      - {find: "if (grid[r1][c] != null) {\n                    return false;\n                }", with: 'return grid[r1][c] == null;'}
  - id: bishop-passes-own-pieces
    requirement: bishop
    what: 'Only enemy pieces block the bishop.'
    edits:
      - {find: 'grid[r1 + i * rowStep][c1 + i * colStep] != null', with: 'grid[r1 + i * rowStep][c1 + i * colStep] != null && grid[r1 + i * rowStep][c1 + i * colStep].white != white'}
  - id: knight-any-unequal-gaps
    requirement: knight
    what: 'The knight tests only that its two distances differ and are at most two, so it may also go one or two cells along a rank or file.'
    edits:
      - {find: '(tall == 2 && wide == 1) || (tall == 1 && wide == 2)', with: 'tall <= 2 && wide <= 2 && tall != wide'}
  - id: black-pawn-never-promotes
    requirement: pawn
    what: 'Promotion is tested on rank 8 only, so a black pawn stays a pawn on rank 1.'
    edits:
      - {find: 'r2 == pawn.lastRow()', with: 'r2 == 7'}
  - id: second-cell-tested-first
    requirement: turns
    what: 'The second cell is tested before the first, so a move from an empty or enemy cell onto the mover''s piece gives INVALID_TO_POSITION.'
    edits:
      - {find: 'if (!board.ownPiece(r1, c1)) {', with: 'if (!board.ownPiece(r2, c2) && !board.ownPiece(r1, c1)) {'}
  - id: malformed-line-unreported
    requirement: move-files
    what: 'play skips a line that is no move without reporting it.'
    edits:
      - {find: 'skipped.add(new SkippedMove(step, MoveError.MALFORMED_STEP));', with: ''}
  - id: rook-move-loses-both-rights
    requirement: castling
    what: 'One flag stands for both rooks, so moving either from its corner ends castling on both sides.'
    edits:
      - {find: 'loseCornerRight(r1, c1);', with: 'if (piece instanceof Rook && r1 == (piece.white ? 0 : 7) && (c1 == 0 || c1 == 7)) { loseCornerRight(r1, 0); loseCornerRight(r1, 7); }'}
  - id: en-passant-takes-wrong-pawn
    requirement: en-passant
    what: 'After a long move on any file, a pawn may capture en passant whichever enemy pawn stands beside it.'
    edits:
      - {find: 'r2 != passedRow || c2 != passedCol ||', with: 'r2 != passedRow ||'}
  - id: pinned-piece-frozen
    requirement: check
    what: 'A pin is tested by lifting the piece off the board, so a pinned piece cannot move along the pin or capture the pinner.'
    edits:
      - {find: 'boolean mover = whiteToMove;', with: 'boolean mover = whiteToMove; Piece lifted = grid[r1][c1]; if (!(lifted instanceof King) && !kingAttacked(mover)) { grid[r1][c1] = null; boolean pinned = kingAttacked(mover); grid[r1][c1] = lifted; if (pinned) return true; }'}
  - id: first-position-not-counted
    requirement: ending
    what: 'The position that a game starts from is not recorded, so it must arise six times to draw.'
    edits:
      - {find: "positions.clear();\n        positions.add(positionKey());", with: 'positions.clear();'}
  - id: targets-after-draw
    requirement: targets
    what: 'targets still lists cells after the game is drawn, although move refuses them.'
    edits:
      - {find: 'gameOver || !onBoard(from)', with: '!onBoard(from)'}
  - id: warning-off-at-mate
    requirement: in-check
    what: 'inCheck gives false once the game is over, even for a checkmated king.'
    edits:
      - {find: 'return board.kingAttacked(board.whiteToMove);', with: 'return !gameOver && board.kingAttacked(board.whiteToMove);'}
  - id: undo-misplaces-en-passant-victim
    requirement: undo
    what: 'Undoing a capture en passant puts the captured pawn on the cell where the capturer landed.'
    edits:
      - {find: 'board.takeBack(history.pop());', with: 'history.peek().capturedRow = history.peek().toRow; board.takeBack(history.pop());'}
  - id: machine-searches-too-deep
    requirement: machine
    what: 'The machine searches eight half-moves with no clock, so on a full board chooseMove takes far longer than five seconds.'
    edits:
      - {find: 'DEPTH = 3;', with: 'DEPTH = 8;'}
  - id: machine-in-no-hurry-to-mate
    requirement: greedy
    what: 'Every mate scores the same, so the machine may pass over a mate in one for a move that mates later.'
    edits:
      - {find: 'return -MATE - depth;', with: 'return -MATE;'}
  - id: search-first-reply-only
    requirement: search
    what: 'The search leaves its loop after the first reply, so it misses most threats and wins in two.'
    edits:
      - {find: "if (alpha >= beta) {\n                break;\n            }", with: 'break;'}

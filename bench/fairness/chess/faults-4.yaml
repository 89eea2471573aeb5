faults:
  - id: opening-no-h-pawns
    requirement: opening
    what: Neither side starts with a pawn on file h.
    edits:
      - {find: 'grid[1][col] = new Pawn(true);', with: 'if (col < 7) grid[1][col] = new Pawn(true);'}
      - {find: 'grid[6][col] = new Pawn(false);', with: 'if (col < 7) grid[6][col] = new Pawn(false);'}
  - id: restart-keeps-middle-ranks
    requirement: restart
    what: A second newGame leaves the pieces on ranks 3 to 6 where they were.
    edits:
      - {find: 'fresh.setUp();', with: 'fresh.grid = board.grid; fresh.setUp();'}
  - id: load-passed-cell-too-high
    requirement: loading
    what: load reads the cell that a pawn has passed one rank too high.
    edits:
      - {find: 'fields[3].charAt(1) - ''1''', with: 'fields[3].charAt(1) - ''0'''}
  - id: last-rank-pawn-accepted
    requirement: refusing
    what: A board with a pawn where it would have promoted is accepted.
    edits:
      - {find: 'checkPawns(result);', with: ''}
  - id: seven-ranks-crash
    requirement: refusing
    what: A board with too few ranks crashes with an index exception.
    edits:
      - {find: 'ranks.length != 8', with: 'ranks.length > 8'}
  - id: any-side-letter-accepted
    requirement: refusing
    what: A board whose side is neither w nor b is accepted with Black to move.
    edits:
      - {find: '|| !fields[1].matches("[wb]")', with: ''}
  - id: queen-no-ranks
    requirement: queen
    what: The queen cannot move along a rank.
    edits:
      - {find: 'boolean straight = r1 == r2 || c1 == c2;', with: 'boolean straight = c1 == c2;'}
  - id: queen-jumps-on-lines
    requirement: queen
    what: The queen passes pieces when she moves along a rank or file.
    edits:
      - {find: 'int steps = Math.max(Math.abs(r2 - r1), Math.abs(c2 - c1));', with: 'if (straight) return r1 != r2 || c1 != c2; int steps = Math.abs(r2 - r1);'}
  - id: rook-path-transposed
    requirement: rook
    what: Along a rank the rook looks for blockers with row and column swapped.
    edits:
      - {find: 'grid[r1][c] != null', with: 'grid[c][r1] != null'}
  - id: knight-only-tall-jumps
    requirement: knight
    what: The knight lacks the jumps of two files and one rank.
    edits:
      - {find: '(tall == 1 && wide == 2)', with: '(wide == 1 && tall == 2)'}
  - id: play-starts-new-game
    requirement: move-files
    what: play starts from the opening position instead of the current one.
    edits:
      - {find: 'int next = 0;', with: 'int next = 0; newGame();'}
  - id: black-cannot-castle
    requirement: castling
    what: Black cannot castle, because its home rank is off by one.
    edits:
      - {find: 'int home = whiteToMove ? 0 : 7;', with: 'int home = whiteToMove ? 0 : 8;'}
  - id: black-uses-white-rights
    requirement: castling
    what: Black's castling is decided by White's rights.
    edits:
      - {find: 'rights[(whiteToMove ? 0 : 2) + (kingSide ? 0 : 1)]', with: 'rights[kingSide ? 0 : 1]'}
  - id: en-passant-rightwards-only
    requirement: en-passant
    what: A pawn can capture en passant only towards file h.
    edits:
      - {find: 'return taker.attacks(grid, r1, c1, r2, c2);', with: 'return r2 - r1 == ((Pawn) taker).forward() && c2 - c1 == 1;'}
  - id: knights-give-no-check
    requirement: check
    what: Knights are left out of the attackers, so a king may be left attacked by one.
    edits:
      - {find: 'enemy.white == byWhite &&', with: 'enemy.white == byWhite && !(enemy instanceof Knight) &&'}
  - id: only-king-answers-check
    requirement: check
    what: A check cannot be answered by blocking or capturing with another piece.
    edits:
      - {find: 'if (board.leavesCheck(r1, c1, r2, c2))', with: 'if (board.leavesCheck(r1, c1, r2, c2) || (board.kingAttacked(board.whiteToMove) && !(board.grid[r1][c1] instanceof King)))'}
  - id: lone-knight-plays-on
    requirement: ending
    what: The game is not drawn when the kings have only one knight with them.
    edits:
      - {find: 'return knights == 1 && darkBishops + lightBishops == 0;', with: 'return false;'}
  - id: mate-ignores-defenders
    requirement: ending
    what: A side in check loses when its king cannot move, even if another piece could block or capture.
    edits:
      - {find: 'if (!ownPiece(from / 8, from % 8)) {', with: 'if (!ownPiece(from / 8, from % 8) || (kingAttacked(whiteToMove) && !(grid[from / 8][from % 8] instanceof King))) {'}
  - id: targets-omit-castling
    requirement: targets
    what: targets leaves out the cells that the king reaches by castling.
    edits:
      - {find: 'if (board.isLegal(row, col, tr, tc)) {', with: 'if (board.isLegal(row, col, tr, tc) && !board.isCastling(row, col, tr, tc)) {'}
  - id: warning-wrong-side
    requirement: in-check
    what: inCheck looks at the king of the side that has just moved.
    edits:
      - {find: 'return board.kingAttacked(board.whiteToMove);', with: 'return board.kingAttacked(!board.whiteToMove);'}
  - id: undo-keeps-promoted-piece
    requirement: undo
    what: Undoing a promotion moves the new piece back instead of the pawn.
    edits:
      - {find: 'board.takeBack(history.pop());', with: 'MoveRecord last = history.pop(); last.moved = board.grid[last.toRow][last.toCol]; board.takeBack(last);'}
  - id: search-sees-no-deep-mate
    requirement: search
    what: The search stops before testing for mate at its last level, and misses a win in two.
    edits:
      - {find: 'if (checked && !board.hasLegalMove()) {', with: 'if (depth > 0 && checked && !board.hasLegalMove()) {'}

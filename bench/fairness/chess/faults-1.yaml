faults:
  - id: king-no-diagonal
    requirement: king
    what: The king steps only along ranks and files.
    edits:
      - {find: 'Math.max(rowGap, colGap) == 1', with: 'rowGap + colGap == 1'}
  - id: queen-jumps-diagonally
    requirement: queen
    what: The queen passes pieces on diagonals.
    edits:
      - {find: 'if (between != null)', with: 'if (straight && between != null)'}
  - id: rook-jumps-leftwards
    requirement: rook
    what: The rook passes pieces when it moves towards file a.
    edits:
      - {find: 'int c = Math.min(c1, c2) + 1; c < Math.max(c1, c2);', with: 'int c = c1 + 1; c < c2;'}
  - id: bishop-misses-last-blocker
    requirement: bishop
    what: The bishop passes a piece that stands just before its destination.
    edits:
      - {find: 'i < distance;', with: 'i < distance - 1;'}
  - id: knight-three-straight
    requirement: knight
    what: The knight may also jump three cells in a straight line.
    edits:
      - {find: '(tall == 2 && wide == 1) || (tall == 1 && wide == 2)', with: 'tall + wide == 3'}
  - id: pawn-long-move-jumps
    requirement: pawn
    what: The pawn's long move passes over a piece.
    edits:
      - {find: 'grid[r1 + forward()][c1] == null && ahead == null', with: 'ahead == null'}
  - id: always-queen
    requirement: pawn
    what: A promoted pawn becomes a queen whichever piece the move names.
    edits:
      - {find: 'history.push(board.apply(r1, c1, r2, c2, promotion));', with: 'history.push(board.apply(r1, c1, r2, c2, ''q''));'}
  - id: destination-range-unchecked
    requirement: turns
    what: A move to a cell off the board crashes instead of being refused.
    edits:
      - {find: '!onBoard(move.from()) || !onBoard(move.to())', with: '!onBoard(move.from())'}
  - id: castles-across-attack
    requirement: castling
    what: The king may castle across an attacked cell.
    edits:
      - {find: 'return !isAttacked(row, kingSide ? 5 : 3, !whiteToMove);', with: 'return true;'}
  - id: king-move-keeps-long-right
    requirement: castling
    what: A king that has moved keeps its right to castle on the queen side.
    edits:
      - {find: 'rights[piece.white ? 1 : 3] = false;', with: ''}
  - id: en-passant-victim-stays
    requirement: en-passant
    what: A pawn captured en passant stays on the board.
    edits:
      - {find: 'isEnPassant(r1, c1, r2, c2) ? r1 : r2;', with: 'r2;'}
  - id: only-king-moves-tested
    requirement: check
    what: A move by a piece other than the king is accepted even if it leaves the king attacked.
    edits:
      - {find: 'if (board.leavesCheck(r1, c1, r2, c2))', with: 'if (board.grid[r1][c1] instanceof King && board.leavesCheck(r1, c1, r2, c2))'}
  - id: stalemate-loses
    requirement: ending
    what: A stalemated side loses.
    edits:
      - {find: 'if (!board.kingAttacked(board.whiteToMove)) return Status.DRAW;', with: ''}
  - id: third-repetition-draws
    requirement: ending
    what: The game is drawn when a position arises for the third time.
    edits:
      - {find: 'repeats >= 5', with: 'repeats >= 3'}
  - id: black-king-queen-swapped
    requirement: opening
    what: Black's king and queen start on each other's cells.
    edits:
      - {find: '"rnbqkbnr"', with: '"rnbkqbnr"'}
  - id: load-ignores-side
    requirement: loading
    what: A loaded board always has White to move.
    edits:
      - {find: 'b.whiteToMove = fields[1].equals("w");', with: ''}
  - id: extra-king-accepted
    requirement: refusing
    what: A board with two kings of one colour is accepted.
    edits:
      - {find: 'whiteKings != 1 || blackKings != 1', with: 'whiteKings == 0 || blackKings == 0'}
  - id: move-number-grows-early
    requirement: saving
    what: The saved move number grows after White's move instead of Black's.
    edits:
      - {find: 'if (!whiteToMove) {', with: 'if (whiteToMove) {'}
  - id: steps-from-zero
    requirement: move-files
    what: Skipped steps are numbered from 0.
    edits:
      - {find: 'int step = 0;', with: 'int step = -1;'}
  - id: targets-ignore-check
    requirement: targets
    what: targets lists moves that would leave the king attacked.
    edits:
      - {find: 'board.isLegal(row, col, tr, tc)', with: 'board.ownPiece(row, col) && !board.ownPiece(tr, tc) && board.fitsPattern(row, col, tr, tc)'}
  - id: undo-keeps-result
    requirement: undo
    what: The game stays over after its last move is taken back.
    edits:
      - {find: 'gameOver = false;', with: ''}
  - id: search-two-half-moves
    requirement: search
    what: The machine searches only two half-moves and misses a win in two.
    edits:
      - {find: 'DEPTH = 3;', with: 'DEPTH = 2;'}

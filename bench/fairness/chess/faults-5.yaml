faults:
  - id: opening-white-rook-on-h8
    requirement: opening
    what: The rook that starts on h8 is White's.
    edits:
      - {find: '"rnbqkbnr"', with: '"rnbqkbnR"'}
  - id: black-moves-first
    requirement: first-turn
    what: Black is to move in a new game.
    edits:
      - {find: 'boolean whiteToMove = true;', with: 'boolean whiteToMove;'}
  - id: load-grants-all-rights
    requirement: loading
    what: A loaded board has all four castling rights, whatever its third field says.
    edits:
      - {find: 'b.moveNumber = number(fields[5], 1);', with: 'b.moveNumber = number(fields[5], 1); b.rights = new boolean[] {true, true, true, true};'}
  - id: save-drops-trailing-run
    requirement: saving
    what: save leaves out the empty cells at the end of a rank.
    edits:
      - {find: 'if (empty != 0) out.append(empty);', with: ''}
  - id: save-no-dash-for-rights
    requirement: saving
    what: save writes nothing instead of a dash when no castling right is left.
    edits:
      - {find: 'return text.isEmpty() ? "-" : text;', with: 'return text;'}
  - id: king-no-sideways
    requirement: king
    what: The king cannot step along its rank.
    edits:
      - {find: 'return Math.max(rowGap, colGap) == 1;', with: 'return rowGap == 1 && colGap <= 1;'}
  - id: rook-misses-last-blocker
    requirement: rook
    what: On a file the rook passes a piece that stands just below the upper end of its move.
    edits:
      - {find: 'r < Math.max(r1, r2);', with: 'r < Math.max(r1, r2) - 1;'}
  - id: bishop-only-upwards
    requirement: bishop
    what: The bishop cannot move towards rank 1.
    edits:
      - {find: 'int distance = Math.abs(r2 - r1);', with: 'int distance = r2 - r1;'}
  - id: bishop-blocked-by-target
    requirement: bishop
    what: The bishop cannot capture, because its destination counts as a blocker.
    edits:
      - {find: 'i < distance;', with: 'i <= distance;'}
  - id: knight-two-by-two
    requirement: knight
    what: The knight may also jump two cells diagonally.
    edits:
      - {find: '(tall == 2 && wide == 1)', with: '(tall == 2 && wide >= 1 && wide <= 2)'}
  - id: pawn-long-move-captures
    requirement: pawn
    what: The pawn's long move captures a piece on the cell where it lands.
    edits:
      - {find: 'grid[r1 + forward()][c1] == null && ahead == null', with: 'grid[r1 + forward()][c1] == null'}
  - id: black-pawn-no-long-move
    requirement: pawn
    what: A black pawn has no long move, because its starting rank is off by one.
    edits:
      - {find: 'white ? 1 : 6', with: 'white ? 1 : 7'}
  - id: pawn-captures-backwards
    requirement: pawn
    what: A pawn may also capture diagonally backwards.
    edits:
      - {find: 'r2 - r1 == forward() &&', with: 'Math.abs(r2 - r1) == 1 &&'}
  - id: empty-from-wrong-error
    requirement: turns
    what: A move from an empty cell is refused with INVALID_MOVE_PATTERN.
    edits:
      - {find: 'if (!board.ownPiece(r1, c1)) {', with: 'if (board.grid[r1][c1] == null) throw new IllegalMoveException(MoveError.INVALID_MOVE_PATTERN); if (!board.ownPiece(r1, c1)) {'}
  - id: captures-own-piece
    requirement: turns
    what: A piece may capture one of its own side.
    edits:
      - {find: 'if (board.ownPiece(r2, c2)) {', with: 'if (r1 == r2 && c1 == c2) {'}
  - id: play-rejects-promotions
    requirement: move-files
    what: play skips a line that names a promotion as MALFORMED_STEP.
    edits:
      - {find: '[0-9]{1,9}[qrbn]?"', with: '[0-9]{1,9}"'}
  - id: rook-move-keeps-right
    requirement: castling
    what: A rook that has moved and come back may still castle.
    edits:
      - {find: 'loseCornerRight(r1, c1);', with: ''}
  - id: en-passant-from-any-file
    requirement: en-passant
    what: A pawn may capture en passant from any file, not only a neighbouring one.
    edits:
      - {find: 'return taker.attacks(grid, r1, c1, r2, c2);', with: 'return r2 - r1 == ((Pawn) taker).forward();'}
  - id: check-tested-only-in-check
    requirement: check
    what: A move is tested only when the king is already attacked, so a side may move into check.
    edits:
      - {find: 'if (board.leavesCheck(r1, c1, r2, c2))', with: 'if (board.kingAttacked(board.whiteToMove) && board.leavesCheck(r1, c1, r2, c2))'}
  - id: repetition-never-draws
    requirement: ending
    what: Positions are compared with ==, so repetition never draws the game.
    edits:
      - {find: 'int repeats = Collections.frequency(positions, positionKey());', with: 'int repeats = 0; for (String seen : positions) { if (seen == positionKey()) repeats++; }'}
  - id: undo-keeps-rights-lost
    requirement: undo
    what: undo does not give back the castling rights that the move lost.
    edits:
      - {find: 'board.takeBack(history.pop());', with: 'history.peek().rights = board.rights; board.takeBack(history.pop());'}
  - id: machine-names-no-promotion
    requirement: machine
    what: chooseMove names no piece when it promotes a pawn, so its move is refused.
    edits:
      - {find: 'return best;', with: 'return best == null ? null : new Move(best.from(), best.to());'}

faults:
- id: black-king-and-queen-swapped
  requirement: opening
  what: Black's back rank is written as Black sees it, so its king starts on d8 and its queen on e8.
  edits:
  - find: '"rnbqkbnr"'
    with: '"rnbkqbnr"'
- id: new-game-reuses-board
  requirement: restart
  what: newGame() sets the pieces up on the old board, so pieces on ranks 3 to 6, the turn and the counters survive.
  edits:
  - find: Board fresh = new Board();
    with: Board fresh = board;
- id: loaded-counters-swapped
  requirement: loading
  what: load() stores field 5 as the move number and field 6 as the count of quiet moves.
  edits:
  - find: b.halfMoves = number(fields[4], 0);
    with: b.moveNumber = number(fields[4], 0);
  - find: b.moveNumber = number(fields[5], 1);
    with: b.halfMoves = number(fields[5], 1);
- id: only-total-of-kings-checked
  requirement: refusing
  what: Only the total of two kings is checked, so a board with two kings of one colour and none of the other is accepted.
  edits:
  - find: if (whiteKings != 1 || blackKings != 1) {
    with: if (whiteKings + blackKings != 2) {
- id: no-dash-for-lost-rights
  requirement: saving
  what: save() writes an empty third field instead of a dash when no castling right is left.
  edits:
  - find: 'return text.isEmpty() ? "-" : text;'
    with: return text;
- id: king-gaps-joined-by-or
  requirement: king
  what: The king's two distances are joined by or, so it may go any distance one way if it goes exactly one square the other way.
  edits:
  - find: return Math.max(rowGap, colGap) == 1;
    with: return rowGap == 1 || colGap == 1;
- id: queen-misses-last-blocker
  requirement: queen
  what: The queen's path check stops one square early, so she passes a piece that stands just before her target.
  edits:
  - find: for (int s = 1; s < steps; s++) {
    with: for (int s = 1; s < steps - 1; s++) {
- id: rook-passes-downwards
  requirement: rook
  what: The scan along a file only counts upwards, so a rook passes pieces when it moves towards rank 1.
  edits:
  - find: for (int r = Math.min(r1, r2) + 1; r < Math.max(r1, r2); r++) {
    with: for (int r = r1 + 1; r < r2; r++) {
- id: bishop-passes-enemies
  requirement: bishop
  what: Only pieces of its own side block the bishop, so it passes enemy pieces.
  edits:
  - find: if (grid[r1 + i * rowStep][c1 + i * colStep] != null) {
    with: "Piece inWay = grid[r1 + i * rowStep][c1 + i * colStep];\n            if (inWay != null && inWay.white == white) {"
- id: knight-distances-sum-to-three
  requirement: knight
  what: Any move whose distances add up to three counts as a jump, so the knight also goes three squares straight.
  edits:
  - find: return (tall == 2 && wide == 1) || (tall == 1 && wide == 2);
    with: return tall + wide == 3;
- id: long-move-hops-blocker
  requirement: pawn
  what: The pawn's long move tests only the landing square, so it hops over a piece right in front.
  edits:
  - find: return grid[r1 + forward()][c1] == null && ahead == null;
    with: return ahead == null;
- id: black-promotes-to-white
  requirement: pawn
  what: The promotion letter is always made a capital, so a black pawn becomes a white piece.
  edits:
  - find: 'piece.white ? Character.toUpperCase(promotion) : promotion'
    with: Character.toUpperCase(promotion)
- id: own-piece-gives-pattern-error
  requirement: turns
  what: A move onto one of the mover's own pieces is refused with INVALID_MOVE_PATTERN instead of INVALID_TO_POSITION.
  edits:
  - find: MoveError.INVALID_TO_POSITION
    with: MoveError.INVALID_MOVE_PATTERN
- id: promotion-step-malformed
  requirement: move-files
  what: The pattern for a step has no promotion letter, so e7e8q is skipped as MALFORMED_STEP.
  edits:
  - find: '{1,9}[qrbn]?"'
    with: '{1,9}"'
- id: long-castling-ignores-b-file
  requirement: castling
  what: Queenside castling tests only the squares that the king uses, so it is allowed with a piece on the b-file.
  edits:
  - find: 'int first = kingSide ? 5 : 1;'
    with: 'int first = kingSide ? 5 : 2;'
- id: captured-rook-keeps-right
  requirement: castling
  what: A right is not lost when its rook is captured at home, so it is still saved and the other rook can castle from that corner.
  edits:
  - find: loseCornerRight(r2, c2);
    with: ''
- id: en-passant-never-expires
  requirement: en-passant
  what: The passed square is forgotten only at the next long move, so en passant is still allowed moves later.
  edits:
  - find: "        } else {\n            passedRow = passedCol = -1;\n        }"
    with: '        }'
- id: check-tested-only-when-needed
  requirement: check
  what: The trial move is skipped unless the king moves or is already attacked, so a pinned piece may expose its king.
  edits:
  - find: boolean mover = whiteToMove;
    with: "boolean mover = whiteToMove;\n        if (!(grid[r1][c1] instanceof King) && !kingAttacked(mover)) {\n            return false;\n        }"
- id: bishops-colour-by-file
  requirement: ending
  what: A bishop's colour is taken from its file alone, so some boards with bishops on one colour go on and some with both colours are drawn.
  edits:
  - find: (r + c) % 2 == 0
    with: c % 2 == 0
- id: targets-ignore-check
  requirement: targets
  what: targets() tests only the piece's pattern, so it lists moves that would leave the king attacked.
  edits:
  - find: if (board.isLegal(row, col, tr, tc)) {
    with: if (board.ownPiece(row, col) && !board.ownPiece(tr, tc) && board.fitsPattern(row, col, tr, tc)) {
- id: undone-positions-still-counted
  requirement: undo
  what: undo() leaves the position in the repetition list, so playing and taking back one move repeatedly draws the game.
  edits:
  - find: positions.remove(positions.size() - 1);
    with: ''
- id: machine-names-no-promotion
  requirement: machine
  what: The machine builds its answer from the two squares only, so a promotion that it chooses names no piece and is refused.
  edits:
  - find: best = candidate;
    with: best = new Move(candidate.from(), candidate.to());

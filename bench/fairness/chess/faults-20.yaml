faults:
- id: black-king-and-queen-swapped
  requirement: opening
  what: Black's back rank is typed as Black sees it, so its king starts on d8 and its queen on e8.
  edits:
  - find: '"rnbqkbnr"'
    with: '"rnbkqbnr"'
- id: new-game-keeps-counters
  requirement: restart
  what: newGame() resets the old board's pieces, turn, rights and passed cell but not its two counters, so the clock and move number carry over into the new game.
  edits:
  - find: Board fresh = new Board();
    with: "Board fresh = board;\n        fresh.grid = new Piece[8][8];\n        fresh.whiteToMove = true;\n        fresh.passedRow = -1;\n        fresh.passedCol = -1;"
- id: loaded-passed-cell-one-rank-up
  requirement: loading
  what: The rank of FEN's fourth field is not turned into a zero-based row, so the passed cell is loaded one rank too high and the en passant capture is lost.
  edits:
  - find: fields[3].charAt(1) - '1'
    with: fields[3].charAt(1) - '0'
- id: extra-king-accepted
  requirement: refusing
  what: The board is only tested for a missing king, so one with two kings of a colour loads.
  edits:
  - find: whiteKings != 1 || blackKings != 1
    with: whiteKings == 0 || blackKings == 0
- id: no-dash-for-no-rights
  requirement: saving
  what: With no castling right left, save() writes an empty third field instead of a dash.
  edits:
  - find: 'return text.isEmpty() ? "-" : text;'
    with: return text;
- id: king-distance-summed
  requirement: king
  what: The king's two gaps are added and allowed up to 2 to cover diagonals, so it can also go two squares straight.
  edits:
  - find: return Math.max(rowGap, colGap) == 1;
    with: return rowGap + colGap == 1 || rowGap + colGap == 2;
- id: queen-passes-enemies
  requirement: queen
  what: Only pieces of its own colour block the queen, so it slides through enemy pieces.
  edits:
  - find: if (between != null) {
    with: if (between != null && between.white == white) {
- id: rook-passes-going-down
  requirement: rook
  what: The file loop only counts upwards from the start, so a rook moving towards rank 1 passes pieces.
  edits:
  - find: for (int r = Math.min(r1, r2) + 1; r < Math.max(r1, r2); r++)
    with: for (int r = r1 + 1; r < r2; r++)
- id: bishop-misses-last-blocker
  requirement: bishop
  what: The path loop stops one square early, so the bishop jumps a piece that stands just before its destination.
  edits:
  - find: i < distance; i++
    with: i < distance - 1; i++
- id: knight-gaps-add-to-three
  requirement: knight
  what: The knight's test only asks that the two gaps add up to 3, so it also jumps three squares straight.
  edits:
  - find: (tall == 2 && wide == 1) || (tall == 1 && wide == 2)
    with: tall + wide == 3
- id: long-move-jumps-a-piece
  requirement: pawn
  what: The long move tests only its landing square for a piece, so a pawn jumps over one directly in front of it.
  edits:
  - find: return grid[r1 + forward()][c1] == null && ahead == null;
    with: return ahead == null;
- id: black-promotes-to-white
  requirement: pawn
  what: The promotion letter is always made a capital, so Black's pawn becomes a White piece.
  edits:
  - find: 'piece.white ? Character.toUpperCase(promotion) : promotion'
    with: Character.toUpperCase(promotion)
- id: destination-error-first
  requirement: turns
  what: The second cell is tested before the first, so moving from an empty or enemy cell onto one's own piece gives INVALID_TO_POSITION instead of INVALID_FROM_POSITION.
  edits:
  - find: "        if (!board.ownPiece(r1, c1)) {\n            throw new IllegalMoveException(MoveError.INVALID_FROM_POSITION);\n        }\n        if (board.ownPiece(r2, c2)) {\n            throw new IllegalMoveException(MoveError.INVALID_TO_POSITION);\n        }"
    with: "        if (board.ownPiece(r2, c2)) {\n            throw new IllegalMoveException(MoveError.INVALID_TO_POSITION);\n        }\n        if (!board.ownPiece(r1, c1)) {\n            throw new IllegalMoveException(MoveError.INVALID_FROM_POSITION);\n        }"
- id: promotion-step-malformed
  requirement: move-files
  what: The pattern for a step has no promotion letter, so a line such as e7e8q is skipped as MALFORMED_STEP.
  edits:
  - find: '{1,9}[qrbn]?"'
    with: '{1,9}"'
- id: long-castling-ignores-b-file
  requirement: castling
  what: Only the cells that the king travels over must be empty, so it castles long with a piece still on the b-file.
  edits:
  - find: 'int first = kingSide ? 5 : 1;'
    with: 'int first = kingSide ? 5 : 2;'
- id: captured-rook-keeps-right
  requirement: castling
  what: A right is lost when a rook leaves its corner but not when it is captured there, so the right is still saved and a rook that recaptures there can castle.
  edits:
  - find: "        loseCornerRight(r2, c2);\n"
    with: ''
- id: passed-cell-cleared-by-pawns-only
  requirement: en-passant
  what: The passed cell is cleared only by another pawn move, so en passant is still allowed after moves by other pieces.
  edits:
  - find: "} else {\n            passedRow = passedCol = -1;"
    with: "} else if (piece instanceof Pawn) {\n            passedRow = passedCol = -1;"
- id: kings-may-touch
  requirement: check
  what: The enemy king is left out of the attackers, so a king may step next to the other king.
  edits:
  - find: enemy != null && enemy.white == byWhite
    with: enemy != null && !(enemy instanceof King) && enemy.white == byWhite
- id: repetition-ignores-side-to-move
  requirement: ending
  what: The key for repeated positions leaves out the side to move, so the same placement with either side to move is counted together and the draw comes early.
  edits:
  - find: Fen.ranksText(board) + board.whiteToMove + Fen.rightsText(board)
    with: Fen.ranksText(board) + Fen.rightsText(board)
- id: targets-without-special-moves
  requirement: targets
  what: targets asks the piece's own pattern instead of the board's, so castling and en passant cells are never listed.
  edits:
  - find: if (board.isLegal(row, col, tr, tc)) {
    with: "if (board.ownPiece(row, col) && !board.ownPiece(tr, tc)\n                        && board.grid[row][col].canMove(board.grid, row, col, tr, tc)\n                        && !board.leavesCheck(row, col, tr, tc)) {"
- id: undone-positions-still-counted
  requirement: undo
  what: undo() leaves the position in the repetition list, so playing and undoing the same move several times ends in a false draw.
  edits:
  - find: "        positions.remove(positions.size() - 1);\n"
    with: ''
- id: machine-drops-promotion-letter
  requirement: machine
  what: The machine rebuilds its answer from the two cells only, so a promotion that it picks names no piece and is refused.
  edits:
  - find: best = candidate;
    with: best = new Move(candidate.from(), candidate.to());

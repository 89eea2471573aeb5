faults:
  - id: black-king-and-queen-swapped
    requirement: opening
    what: 'The opening position has the black king on d8 and the black queen on e8.'
    edits:
      - {find: "\"rnbqkbnr\"", with: "\"rnbkqbnr\""}
  - id: new-game-keeps-counters
    requirement: restart
    what: 'A new game keeps the move number and the count of moves without a capture or pawn move from the game before.'
    edits:
      - {find: "Board fresh = new Board();\n        fresh.setUp();\n        startFrom(fresh);", with: "board.grid = new Piece[8][8];\n        board.whiteToMove = true;\n        board.passedRow = -1;\n        board.passedCol = -1;\n        board.setUp();\n        startFrom(board);"}
  - id: passed-cell-read-one-rank-high
    requirement: loading
    what: 'Loading reads the cell that a pawn has just passed one rank too high.'
    edits:
      - {find: "fields[3].charAt(1) - '1'", with: "fields[3].charAt(1) - '0'"}
  - id: kings-counted-together
    requirement: refusing
    what: 'A board with two kings of one colour and none of the other is accepted.'
    edits:
      - {find: "whiteKings != 1 || blackKings != 1", with: "whiteKings + blackKings != 2"}
  - id: passed-cell-saved-only-if-capturable
    requirement: saving
    what: 'Saving writes a dash for the passed cell unless a pawn can really capture there.'
    edits:
      - {find: "String passed = b.passedRow < 0 ?", with: "String passed = !b.enPassantPossible() ?"}
  - id: king-two-cells-straight
    requirement: king
    what: 'The king can also move two cells along a file or a rank.'
    edits:
      - {find: "return Math.max(rowGap, colGap) == 1;", with: "return rowGap + colGap == 1 || rowGap + colGap == 2;"}
  - id: queen-passes-enemies
    requirement: queen
    what: 'The queen is blocked only by pieces of its own side and passes over enemy pieces.'
    edits:
      - {find: "if (between != null) {", with: "if (between != null && between.white == white) {"}
  - id: rook-passes-towards-rank-one
    requirement: rook
    what: 'A rook that moves along a file towards rank 1 passes over pieces.'
    edits:
      - {find: "for (int r = Math.min(r1, r2) + 1; r < Math.max(r1, r2); r++)", with: "for (int r = r1 + 1; r < r2; r++)"}
  - id: bishop-misses-last-cell-between
    requirement: bishop
    what: 'The bishop passes a piece that stands on the cell just before its destination.'
    edits:
      - {find: "i < distance; i++", with: "i < distance - 1; i++"}
  - id: knight-three-cells-straight
    requirement: knight
    what: 'The knight can also jump three cells along a file or a rank.'
    edits:
      - {find: "return (tall == 2 && wide == 1) || (tall == 1 && wide == 2);", with: "return tall + wide == 3;"}
  - id: promotion-always-white
    requirement: pawn
    what: 'A promoted black pawn becomes a white piece.'
    edits:
      - {find: "piece.white ? Character.toUpperCase(promotion) : promotion", with: "Character.toUpperCase(promotion)"}
  - id: rank-zero-counts-as-on-board
    requirement: turns
    what: 'A move to or from rank 0 crashes instead of being refused with POSITION_OUT_OF_RANGE.'
    edits:
      - {find: "s.rank() >= 1", with: "s.rank() >= 0"}
  - id: promotion-line-called-malformed
    requirement: move-files
    what: 'A line with a promotion letter, such as e7e8q, is skipped as MALFORMED_STEP.'
    edits:
      - {find: "[0-9]{1,9}[qrbn]?", with: "[0-9]{1,9}"}
  - id: captured-rook-keeps-right
    requirement: castling
    what: 'The right to castle survives when the rook is captured in its corner.'
    edits:
      - {find: "        loseCornerRight(r2, c2);\n", with: ""}
  - id: en-passant-lasts-until-pawn-move
    requirement: en-passant
    what: 'An en passant capture stays allowed until some pawn moves, instead of for one move only.'
    edits:
      - {find: "} else {\n            passedRow = passedCol = -1;", with: "} else if (piece instanceof Pawn) {\n            passedRow = passedCol = -1;"}
  - id: enemy-king-attacks-nothing
    requirement: check
    what: 'The enemy king is not counted as an attacker, so a king may step next to it.'
    edits:
      - {find: "enemy != null && enemy.white == byWhite", with: "enemy != null && !(enemy instanceof King) && enemy.white == byWhite"}
  - id: bishop-colour-from-cell-number
    requirement: ending
    what: 'The draw with only bishops takes the colour of a cell from its file alone, so it draws some games with bishops on both colours and misses some with bishops on one.'
    edits:
      - {find: "(r + c) % 2 == 0", with: "(r * 8 + c) % 2 == 0"}
  - id: targets-omit-special-moves
    requirement: targets
    what: 'The list of possible moves leaves out castling and en passant.'
    edits:
      - {find: "if (board.isLegal(row, col, tr, tc)) {", with: "if (board.ownPiece(row, col) && !board.ownPiece(tr, tc)\n                        && board.grid[row][col].canMove(board.grid, row, col, tr, tc)\n                        && !board.leavesCheck(row, col, tr, tc)) {"}
  - id: check-warning-misses-discovered-check
    requirement: in-check
    what: 'After a move, the check warning looks only at the piece that moved, so it misses a discovered check.'
    edits:
      - {find: "return board.kingAttacked(board.whiteToMove);", with: "if (history.isEmpty()) {\n            return board.kingAttacked(board.whiteToMove);\n        }\n        MoveRecord last = history.peek();\n        Piece moved = board.grid[last.toRow][last.toCol];\n        for (int r = 0; r < 8; r++) {\n            for (int c = 0; c < 8; c++) {\n                if (board.grid[r][c] instanceof King && board.ownPiece(r, c)) {\n                    return moved.attacks(board.grid, last.toRow, last.toCol, r, c);\n                }\n            }\n        }\n        return false;"}
  - id: undone-positions-still-count
    requirement: undo
    what: 'Positions that were taken back still count as repetitions, so a move that is played for the fifth time after four undos draws the game.'
    edits:
      - {find: "        positions.remove(positions.size() - 1);\n", with: ""}
  - id: machine-drops-promotion-letter
    requirement: machine
    what: 'When the machine chooses to promote a pawn, its move names no piece and is refused.'
    edits:
      - {find: "best = candidate;", with: "best = new Move(candidate.from(), candidate.to());"}
  - id: no-mate-test-at-search-end
    requirement: search
    what: 'The machine does not test for mate after its own second move, so it does not find a win in two.'
    edits:
      - {find: "        if (depth == 0) {\n            return material() + recapture(previous);\n        }\n", with: ""}
      - {find: "boolean checked = board.kingAttacked(board.whiteToMove);", with: "if (depth == 0) {\n            return material() + recapture(previous);\n        }\n        boolean checked = board.kingAttacked(board.whiteToMove);"}

faults:
  - id: black-king-and-queen-swapped
    requirement: opening
    what: 'Black''s king starts on d8 and its queen on e8.'
    edits:
      - {find: "\"rnbqkbnr\"", with: "\"rnbkqbnr\""}
  - id: load-drops-passed-cell-rank
    requirement: loading
    what: 'The en passant cell of a loaded board is stored one rank too high.'
    edits:
      - {find: "fields[3].charAt(1) - '1'", with: "fields[3].charAt(1) - '0'"}
  - id: extra-king-accepted
    requirement: refusing
    what: 'A board on which a side has two kings is accepted.'
    edits:
      - {find: "whiteKings != 1 || blackKings != 1", with: "whiteKings == 0 || blackKings == 0"}
  - id: short-rank-accepted
    requirement: refusing
    what: 'A rank with fewer than eight cells is accepted.'
    edits:
      - {find: "col + run != 8", with: "col + run > 8"}
  - id: move-number-grows-after-white
    requirement: saving
    what: 'The saved move number grows after White''s move instead of Black''s.'
    edits:
      - {find: "if (!whiteToMove) {\n            moveNumber++;", with: "if (whiteToMove) {\n            moveNumber++;"}
  - id: queen-path-skips-last-cell
    requirement: queen
    what: 'The queen passes a piece that stands just before the cell where it lands.'
    edits:
      - {find: "s < steps; s++", with: "s < steps - 1; s++"}
  - id: rook-path-only-rightwards
    requirement: rook
    what: 'The rook passes over pieces when it moves towards file a.'
    edits:
      - {find: "for (int c = Math.min(c1, c2) + 1; c < Math.max(c1, c2); c++)", with: "for (int c = c1 + 1; c < c2; c++)"}
  - id: knight-any-three-cells
    requirement: knight
    what: 'The knight can also go three cells in a straight line.'
    edits:
      - {find: "(tall == 2 && wide == 1) || (tall == 1 && wide == 2)", with: "tall + wide == 3"}
  - id: long-move-captures
    requirement: pawn
    what: 'A pawn''s long move may land on an enemy piece and capture it.'
    edits:
      - {find: "return grid[r1 + forward()][c1] == null && ahead == null;", with: "return grid[r1 + forward()][c1] == null;"}
  - id: black-promotes-to-white
    requirement: pawn
    what: 'A black pawn is promoted to a white piece.'
    edits:
      - {find: "piece.white ? Character.toUpperCase(promotion) : promotion", with: "Character.toUpperCase(promotion)"}
  - id: own-piece-wrong-error
    requirement: turns
    what: 'A move onto one''s own piece is refused with INVALID_MOVE_PATTERN.'
    edits:
      - {find: "MoveError.INVALID_TO_POSITION", with: "MoveError.INVALID_MOVE_PATTERN"}
  - id: move-file-rejects-promotions
    requirement: move-files
    what: 'A step that names a promotion, such as e7e8q, is skipped as malformed.'
    edits:
      - {find: "[0-9]{1,9}[qrbn]?\"", with: "[0-9]{1,9}\""}
  - id: long-castling-ignores-b-file
    requirement: castling
    what: 'Castling on the queen''s side is allowed with a piece still on file b.'
    edits:
      - {find: "int first = kingSide ? 5 : 1;", with: "int first = kingSide ? 5 : 2;"}
  - id: rook-move-keeps-right
    requirement: castling
    what: 'A rook that has moved and come back may still castle.'
    edits:
      - {find: "        loseCornerRight(r1, c1);\n        loseCornerRight(r2, c2);", with: "        if (rec.captured != null) {\n            loseCornerRight(r2, c2);\n        }"}
  - id: en-passant-victim-stays
    requirement: en-passant
    what: 'A pawn that is captured en passant stays on the board.'
    edits:
      - {find: "        grid[rec.capturedRow][c2] = null;\n", with: ""}
  - id: kings-may-touch
    requirement: check
    what: 'The enemy king is not counted as an attacker, so a king may step next to it.'
    edits:
      - {find: "enemy != null && enemy.white == byWhite &&", with: "enemy != null && !(enemy instanceof King) && enemy.white == byWhite &&"}
  - id: stalemate-loses
    requirement: ending
    what: 'A stalemated side loses instead of drawing.'
    edits:
      - {find: "            if (!board.kingAttacked(board.whiteToMove)) return Status.DRAW;\n", with: ""}
  - id: first-position-not-counted
    requirement: ending
    what: 'The starting position is not counted as an occurrence, so its repetition draws only the sixth time.'
    edits:
      - {find: "        positions.clear();\n        positions.add(positionKey());", with: "        positions.clear();"}
  - id: targets-ignore-check
    requirement: targets
    what: 'targets lists moves that would leave the king attacked.'
    edits:
      - {find: "if (board.isLegal(row, col, tr, tc)) {", with: "if (board.ownPiece(row, col) && !board.ownPiece(tr, tc) && board.fitsPattern(row, col, tr, tc)) {"}
  - id: warning-only-for-white
    requirement: in-check
    what: 'inCheck always looks at White''s king.'
    edits:
      - {find: "return board.kingAttacked(board.whiteToMove);", with: "return board.kingAttacked(true);"}
  - id: undo-leaves-game-over
    requirement: undo
    what: 'Taking back the move that ended the game leaves the game over.'
    edits:
      - {find: "        gameOver = false;\n", with: ""}
  - id: material-sign-reversed
    requirement: greedy
    what: 'The machine counts material with the wrong sign, so it does not take a free piece.'
    edits:
      - {find: "? p.value() : -p.value()", with: "? -p.value() : p.value()"}

faults:
  - id: black-king-and-queen-swapped
    requirement: opening
    what: 'Black''s king starts on d8 and its queen on e8.'
    edits:
      - {find: "String blackRow = \"rnbqkbnr\";", with: "String blackRow = \"rnbkqbnr\";"}
  - id: new-game-keeps-seen-positions
    requirement: restart
    what: 'Only load empties the list of positions seen, so those of earlier games count towards a draw by repetition after newGame.'
    edits:
      - {find: "        positions.clear();\n", with: ""}
      - {find: "startFrom(Fen.read(boardFile));", with: "Board loaded = Fen.read(boardFile);\n        positions.clear();\n        startFrom(loaded);"}
  - id: passed-cell-read-one-rank-high
    requirement: loading
    what: 'load reads the passed cell of field 4 one rank too high.'
    edits:
      - {find: "fields[3].charAt(1) - '1'", with: "fields[3].charAt(1) - '0'"}
  - id: kings-counted-together
    requirement: refusing
    what: 'load only checks that there are two kings in all, so it accepts two of one colour and none of the other.'
    edits:
      - {find: "whiteKings != 1 || blackKings != 1", with: "whiteKings + blackKings != 2"}
  - id: move-number-grows-after-white
    requirement: saving
    what: 'The move number that save writes grows after White''s move instead of Black''s.'
    edits:
      - {find: "if (!whiteToMove) {\n            moveNumber++;", with: "if (whiteToMove) {\n            moveNumber++;"}
  - id: king-moves-like-gap-sum
    requirement: king
    what: 'The king adds its two gaps instead of taking the larger, so it cannot step diagonally.'
    edits:
      - {find: "return Math.max(rowGap, colGap) == 1;", with: "return rowGap + colGap == 1;"}
  - id: queen-passes-along-rank
    requirement: queen
    what: 'The queen''s path loop counts ranks only, so she passes over pieces along a rank.'
    edits:
      - {find: "s < steps; s++", with: "s < Math.abs(r2 - r1); s++"}
  - id: rook-passes-enemies-on-file
    requirement: rook
    what: 'Along a file only its own side''s pieces block the rook.'
    edits:
      - {find: "if (grid[r][c1] != null) {", with: "if (grid[r][c1] != null && grid[r][c1].white == white) {"}
  - id: bishop-path-includes-target
    requirement: bishop
    what: 'The bishop''s path test includes its destination, so it can never capture.'
    edits:
      - {find: "i < distance; i++", with: "i <= distance; i++"}
  - id: knight-any-three-steps
    requirement: knight
    what: 'The knight accepts any move whose gaps add up to three, including three cells in a straight line.'
    edits:
      - {find: "return (tall == 2 && wide == 1) || (tall == 1 && wide == 2);", with: "return tall + wide == 3;"}
  - id: long-move-captures
    requirement: pawn
    what: 'The pawn''s long move does not test its landing cell, so it captures an enemy piece there.'
    edits:
      - {find: "return grid[r1 + forward()][c1] == null && ahead == null;", with: "return grid[r1 + forward()][c1] == null;"}
  - id: black-promotes-to-white-piece
    requirement: pawn
    what: 'A promoted black pawn becomes a white piece.'
    edits:
      - {find: "Piece.create(piece.white ? Character.toUpperCase(promotion) : promotion)", with: "Piece.create(Character.toUpperCase(promotion))"}
  - id: captured-rook-keeps-right
    requirement: castling
    what: 'The right to castle is not lost when the rook is captured on its corner, so the king may castle with another rook that arrives there.'
    edits:
      - {find: "        loseCornerRight(r2, c2);\n", with: ""}
  - id: en-passant-outlives-piece-moves
    requirement: en-passant
    what: 'The passed cell is forgotten only after a pawn move, so en passant is still allowed after other pieces have moved.'
    edits:
      - {find: "} else {\n            passedRow = passedCol = -1;", with: "} else if (piece instanceof Pawn) {\n            passedRow = passedCol = -1;"}
  - id: king-is-no-attacker
    requirement: check
    what: 'The enemy king is left out of the attackers, so a king may step next to the other king.'
    edits:
      - {find: "if (enemy != null && enemy.white == byWhite &&", with: "if (enemy != null && !(enemy instanceof King) && enemy.white == byWhite &&"}
  - id: bishop-colour-from-file
    requirement: ending
    what: 'A bishop''s colour is taken from its file alone, so the draw with only bishops left is given or withheld wrongly.'
    edits:
      - {find: "(r + c) % 2 == 0", with: "c % 2 == 0"}
  - id: move-file-only-queen-promotions
    requirement: move-files
    what: 'A line of a move file that promotes to a rook, bishop or knight is skipped as malformed.'
    edits:
      - {find: "[qrbn]?", with: "q?"}
  - id: undo-keeps-seen-position
    requirement: undo
    what: 'undo leaves the position in the list of those seen, so moves that were taken back count towards a draw by repetition.'
    edits:
      - {find: "        positions.remove(positions.size() - 1);\n", with: ""}
  - id: targets-ignore-check
    requirement: targets
    what: 'targets also lists cells to which the move would leave the king attacked.'
    edits:
      - {find: "if (board.isLegal(row, col, tr, tc)) {", with: "if (board.ownPiece(row, col) && !board.ownPiece(tr, tc) && board.fitsPattern(row, col, tr, tc)) {"}
  - id: destination-tested-before-origin
    requirement: turns
    what: 'A move from a cell without a piece of the mover''s onto one of the mover''s pieces gives INVALID_TO_POSITION instead of INVALID_FROM_POSITION.'
    edits:
      - {find: "if (!board.ownPiece(r1, c1)) {\n            throw new IllegalMoveException(MoveError.INVALID_FROM_POSITION);\n        }\n        if (board.ownPiece(r2, c2)) {\n            throw new IllegalMoveException(MoveError.INVALID_TO_POSITION);", with: "if (board.ownPiece(r2, c2)) {\n            throw new IllegalMoveException(MoveError.INVALID_TO_POSITION);\n        }\n        if (!board.ownPiece(r1, c1)) {\n            throw new IllegalMoveException(MoveError.INVALID_FROM_POSITION);"}
  - id: check-always-about-white
    requirement: in-check
    what: 'inCheck always looks at White''s king, so it is false when Black is in check.'
    edits:
      - {find: "return board.kingAttacked(board.whiteToMove);", with: "return board.kingAttacked(true);"}
  - id: no-mate-test-at-last-level
    requirement: search
    what: 'The search does not test for mate at its last level, so it misses mates in two of its own moves.'
    edits:
      - {find: "if (checked && !board.hasLegalMove()) {", with: "if (depth > 0 && checked && !board.hasLegalMove()) {"}

faults:
  - id: black-king-and-queen-swapped
    requirement: opening
    what: 'In the opening position the black king stands on d8 and the black queen on e8.'
    edits:
      - {find: 'String blackRow = "rnbqkbnr";', with: 'String blackRow = "rnbkqbnr";'}
  - id: new-game-keeps-result
    requirement: restart
    what: 'newGame() after a finished game sets up the pieces but keeps the old result and refuses every move.'
    edits:
      - {find: "startFrom(fresh);", with: "board = fresh;\n        history.clear();\n        positions.clear();\n        positions.add(positionKey());"}
  - id: load-passed-rank-off-by-one
    requirement: loading
    what: 'The en passant cell of a loaded board is read one rank too high, so the capture that it allows is refused.'
    edits:
      - {find: "fields[3].charAt(1) - '1';", with: "fields[3].charAt(1) - '0';"}
  - id: kings-counted-together
    requirement: refusing
    what: 'A board with two kings of one side and none of the other is accepted.'
    edits:
      - {find: "if (whiteKings != 1 || blackKings != 1) {", with: "if (whiteKings + blackKings != 2) {"}
  - id: save-passed-cell-only-if-capturable
    requirement: saving
    what: 'save() writes - for the passed cell after a long move unless a pawn can really capture there.'
    edits:
      - {find: "String passed = b.passedRow < 0 ?", with: "String passed = !b.enPassantPossible() ?"}
  - id: king-one-gap-is-enough
    requirement: king
    what: 'The king can move any distance one way so long as it moves exactly one cell the other way, like a knight for example.'
    edits:
      - {find: "return Math.max(rowGap, colGap) == 1;", with: "return rowGap == 1 || colGap == 1;"}
  - id: queen-path-length-from-ranks-only
    requirement: queen
    what: 'The queen passes over pieces when it moves along a rank.'
    edits:
      - {find: "for (int s = 1; s < steps; s++) {", with: "for (int s = 1; s < Math.abs(r2 - r1); s++) {"}
  - id: rook-jumps-down-a-file
    requirement: rook
    what: 'The rook passes over pieces when it moves along a file towards rank 1.'
    edits:
      - {find: "for (int r = Math.min(r1, r2) + 1; r < Math.max(r1, r2); r++) {", with: "for (int r = r1 + 1; r < r2; r++) {"}
  - id: bishop-misses-last-cell-of-path
    requirement: bishop
    what: 'The bishop passes a piece that stands on the cell just before its destination.'
    edits:
      - {find: "for (int i = 1; i < distance; i++) {", with: "for (int i = 1; i < distance - 1; i++) {"}
  - id: knight-gaps-add-up-to-three
    requirement: knight
    what: 'The knight can also jump three cells straight along a rank or file.'
    edits:
      - {find: "return (tall == 2 && wide == 1) || (tall == 1 && wide == 2);", with: "return tall + wide == 3;"}
  - id: long-move-captures-ahead
    requirement: pawn
    what: 'A pawn making its long move can land on an enemy piece and capture it.'
    edits:
      - {find: "return grid[r1 + forward()][c1] == null && ahead == null;", with: "return grid[r1 + forward()][c1] == null;"}
  - id: black-always-promotes-to-queen
    requirement: pawn
    what: 'A black pawn becomes a queen whatever piece the move names.'
    edits:
      - {find: "Character.toUpperCase(promotion) : promotion);", with: "Character.toUpperCase(promotion) : 'q');"}
  - id: range-test-needs-both-cells-off
    requirement: turns
    what: 'A move with just one cell off the board crashes instead of being refused with POSITION_OUT_OF_RANGE.'
    edits:
      - {find: "if (!onBoard(move.from()) || !onBoard(move.to())) {", with: "if (!onBoard(move.from()) && !onBoard(move.to())) {"}
  - id: move-file-knight-promotion-letter-k
    requirement: move-files
    what: 'A move file line that promotes to a knight, such as e7e8n, is skipped as MALFORMED_STEP.'
    edits:
      - {find: "[qrbn]?", with: "[qrbk]?"}
  - id: queenside-castling-ignores-b-file
    requirement: castling
    what: 'The king can castle on the queen side while a piece stands on b1 or b8.'
    edits:
      - {find: "int first = kingSide ? 5 : 1;", with: "int first = kingSide ? 5 : 2;"}
  - id: en-passant-survives-piece-moves
    requirement: en-passant
    what: 'The chance to capture en passant stays open until the next pawn move, instead of for one move only.'
    edits:
      - {find: "} else {\n            passedRow = passedCol = -1;", with: "} else if (piece instanceof Pawn) {\n            passedRow = passedCol = -1;"}
  - id: king-may-step-beside-king
    requirement: check
    what: 'A king may move next to the other king, because kings are not counted as attackers.'
    edits:
      - {find: "if (enemy != null && enemy.white == byWhite &&", with: "if (enemy != null && !(enemy instanceof King) && enemy.white == byWhite &&"}
  - id: bishop-colour-from-file-only
    requirement: ending
    what: 'The draw for bishops on one colour is decided by whether their files are odd or even, so some dead games go on and some live games are drawn.'
    edits:
      - {find: "(r + c) % 2 == 0", with: "c % 2 == 0"}
  - id: targets-ignores-own-check
    requirement: targets
    what: 'targets() lists cells that move() refuses because the king would be left attacked.'
    edits:
      - {find: "if (board.isLegal(row, col, tr, tc)) {", with: "if (board.ownPiece(row, col) && !board.ownPiece(tr, tc) && board.fitsPattern(row, col, tr, tc)) {"}
  - id: no-check-warning-before-first-move
    requirement: in-check
    what: 'inCheck() is false for a loaded position that is in check, because it answers false until a move has been made.'
    edits:
      - {find: "return board.kingAttacked(board.whiteToMove);", with: "return !history.isEmpty() && board.kingAttacked(board.whiteToMove);"}
  - id: undo-keeps-position-in-repeat-list
    requirement: undo
    what: 'Positions that were taken back still count as repeats, so playing and undoing one move five times draws the game.'
    edits:
      - {find: "positions.remove(positions.size() - 1);", with: ""}
  - id: machine-counts-material-for-black
    requirement: greedy
    what: 'The machine scores material as if Black were to move at the end of every search, so as Black it passes up free pieces and gives its own away.'
    edits:
      - {find: "total += p.white == board.whiteToMove ? p.value() : -p.value();", with: "total += p.white ? -p.value() : p.value();"}

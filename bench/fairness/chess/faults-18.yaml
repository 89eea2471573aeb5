faults:
- id: black-king-and-queen-swapped
  requirement: opening
  what: Black's back rank is turned round instead of mirrored, so its king starts on d8 and its queen on e8.
  edits:
  - find: String blackRow = "rnbqkbnr";
    with: String blackRow = "rnbkqbnr";
- id: new-game-leaves-middle-ranks
  requirement: restart
  what: newGame() sets the pieces up on the old grid without emptying it, so pieces on ranks 3 to 6 stay.
  edits:
  - find: Board fresh = new Board();
    with: "Board fresh = new Board();\n        fresh.grid = board.grid;"
- id: load-drops-move-counters
  requirement: loading
  what: The two counters of a FEN are validated but never stored, so every loaded game counts on from 0 and 1.
  edits:
  - find: b.halfMoves = number(fields[4], 0);
    with: number(fields[4], 0);
  - find: b.moveNumber = number(fields[5], 1);
    with: number(fields[5], 1);
- id: kings-counted-together
  requirement: refusing
  what: Only the total number of kings is tested, so a board with two kings of one colour and none of the other is accepted.
  edits:
  - find: whiteKings != 1 || blackKings != 1
    with: whiteKings + blackKings != 2
- id: save-omits-dash-for-no-rights
  requirement: saving
  what: With no castling rights left, save() writes an empty third field instead of a dash.
  edits:
  - find: 'return text.isEmpty() ? "-" : text;'
    with: return text;
- id: king-limits-one-gap-only
  requirement: king
  what: The king's test joins its two gaps with or, so it may go any distance one way as long as it goes exactly one cell the other way.
  edits:
  - find: return Math.max(rowGap, colGap) == 1;
    with: return rowGap == 1 || colGap == 1;
- id: queen-skips-last-cell-of-path
  requirement: queen
  what: The queen's path loop stops one cell early, so she passes a piece that stands just before her target.
  edits:
  - find: for (int s = 1; s < steps; s++) {
    with: for (int s = 1; s < steps - 1; s++) {
- id: rook-unblocked-downwards
  requirement: rook
  what: The loop along a file only counts upwards, so a rook moving towards rank 1 passes pieces.
  edits:
  - find: for (int r = Math.min(r1, r2) + 1; r < Math.max(r1, r2); r++) {
    with: for (int r = r1 + 1; r < r2; r++) {
- id: bishop-path-includes-target
  requirement: bishop
  what: The bishop's path loop includes the target cell, so a bishop can never capture.
  edits:
  - find: for (int i = 1; i < distance; i++) {
    with: for (int i = 1; i <= distance; i++) {
- id: knight-gaps-sum-to-three
  requirement: knight
  what: The knight only tests that its gaps add up to three, so it also jumps three cells along a rank or file.
  edits:
  - find: return (tall == 2 && wide == 1) || (tall == 1 && wide == 2);
    with: return tall + wide == 3;
- id: pawn-long-move-jumps
  requirement: pawn
  what: The long move tests only the landing cell, so a pawn jumps over a piece in front of it.
  edits:
  - find: return grid[r1 + forward()][c1] == null && ahead == null;
    with: return ahead == null;
- id: black-promotes-to-white-piece
  requirement: pawn
  what: The promotion letter is always put in upper case, so a black pawn becomes a white piece.
  edits:
  - find: 'piece.white ? Character.toUpperCase(promotion) : promotion'
    with: Character.toUpperCase(promotion)
- id: off-board-target-not-tested
  requirement: turns
  what: Only the first cell is tested for range, so a move to a cell off the board crashes instead of giving POSITION_OUT_OF_RANGE.
  edits:
  - find: if (!onBoard(move.from()) || !onBoard(move.to())) {
    with: if (!onBoard(move.from())) {
- id: move-file-rejects-promotions
  requirement: move-files
  what: The pattern for a step has no promotion letter, so a line such as e7e8q is skipped as malformed.
  edits:
  - find: '[0-9]{1,9}[qrbn]?"'
    with: '[0-9]{1,9}"'
- id: long-castling-ignores-b-file
  requirement: castling
  what: Queenside castling tests only the two cells the king uses, so it is allowed with a piece on b1 or b8.
  edits:
  - find: 'int first = kingSide ? 5 : 1;'
    with: 'int first = kingSide ? 5 : 2;'
- id: captured-rook-keeps-right
  requirement: castling
  what: A right is lost when a rook moves but not when it is captured, so the right stays and can be used with another rook brought to that corner.
  edits:
  - find: '        loseCornerRight(r2, c2);

      '
    with: ''
- id: en-passant-never-expires
  requirement: en-passant
  what: The passed cell is not cleared by later moves, so en passant stays possible until the next long move.
  edits:
  - find: "        } else {\n            passedRow = passedCol = -1;\n        }"
    with: '        }'
- id: kings-may-touch
  requirement: check
  what: The enemy king is not counted as an attacker, so a king may step next to the other king.
  edits:
  - find: if (enemy != null && enemy.white == byWhite &&
    with: if (enemy != null && !(enemy instanceof King) && enemy.white == byWhite &&
- id: opposite-bishops-drawn
  requirement: ending
  what: The colours of the bishops' cells are not compared, so kings with bishops on both colours are declared drawn.
  edits:
  - find: return darkBishops == 0 || lightBishops == 0;
    with: return true;
- id: targets-ignore-check
  requirement: targets
  what: targets() tests the piece's pattern but not check, so it lists moves that leave the king attacked.
  edits:
  - find: if (board.isLegal(row, col, tr, tc)) {
    with: if (board.ownPiece(row, col) && !board.ownPiece(tr, tc) && board.fitsPattern(row, col, tr, tc)) {
- id: undo-keeps-game-over
  requirement: undo
  what: undo() does not clear the game-over flag, so after a mate or draw is taken back the result stays and moves are refused.
  edits:
  - find: '        gameOver = false;

      '
    with: ''
- id: machine-omits-promotion-letter
  requirement: machine
  what: chooseMove() rebuilds its answer from the two cells only, so a promotion names no piece and move refuses it.
  edits:
  - find: best = candidate;
    with: best = new Move(candidate.from(), candidate.to());

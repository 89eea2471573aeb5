faults:
- id: white-gets-two-ranks
  requirement: opening
  what: White's first row is tested with > instead of >=, so rank 6 starts empty and White has eight men.
  edits:
  - find: row >= 5
    with: row > 5
- id: new-game-keeps-chain
  requirement: restart
  what: newGame() does not forget the piece that must jump again, so after a restart in mid-chain every opening move is refused.
  edits:
  - find: resetState(Piece.BLACK);
    with: "turn = Piece.BLACK;\n        gameOver = false;\n        history.clear();"
- id: white-king-loaded-as-man
  requirement: loading
  what: The pasted case for W keeps the king flag false, so White's kings load as men.
  edits:
  - find: 'case ''W'': return new Piece(Piece.WHITE, true);'
    with: 'case ''W'': return new Piece(Piece.WHITE, false);'
- id: extra-rank-accepted
  requirement: refusing
  what: The height is only tested for being too small, so a board of nine ranks loads without its last one.
  edits:
  - find: if (height != 8) {
    with: if (height < 8) {
- id: kings-saved-as-men
  requirement: saving
  what: save() picks a letter by colour alone, so kings are written as men.
  edits:
  - find: 'shown == null ? ''.'' : shown.letter()'
    with: 'shown == null ? ''.'' : shown.color == Piece.BLACK ? ''b'' : ''w'''
- id: man-steps-straight-ahead
  requirement: man
  what: The sideways distance only has to be at most 1, so a man may also step straight ahead.
  edits:
  - find: Math.abs(across) != 1
    with: Math.abs(across) > 1
- id: king-steps-onto-enemy
  requirement: king
  what: A king's step does not test that its square is empty, so it steps onto an enemy piece and removes it.
  edits:
  - find: "        if (!kingLandsFree) {\n            return false;\n        }\n"
    with: ''
- id: white-man-jumps-backwards
  requirement: jumps
  what: The direction of a man's jump is tested for Black only, so White's men may jump backwards.
  edits:
  - find: "            if (jumper.color == Piece.WHITE && dr > 0) {\n                return false;\n            }\n"
    with: ''
- id: own-piece-compared-by-letter
  requirement: jumps
  what: The jumped piece is compared with the jumper by letter, so a man may jump its own king and a king its own man.
  edits:
  - find: middle.color == jumper.color
    with: middle.letter() == jumper.letter()
- id: only-moved-piece-must-capture
  requirement: compulsory
  what: Only the piece being moved is tested for a capture, so a side may dodge one by stepping with another piece.
  edits:
  - find: if (mustCapture(side)) {
    with: if (canJump(fromRow, fromCol)) {
- id: backward-capture-not-compulsory
  requirement: compulsory
  what: The search for a compulsory capture tries only the two forward jumps, so a side whose only capture is a king's backward jump may step instead.
  edits:
  - find: if (canJump(r, c)) {
    with: "int ahead = color == Piece.BLACK ? 2 : -2;\n                    if (isJump(r, c, r + ahead, c + 2) || isJump(r, c, r + ahead, c - 2)) {"
- id: no-crown-after-jump
  requirement: crowning
  what: Crowning is the else branch of the capture, so a man that reaches the far rank by a jump stays a man.
  edits:
  - find: if (!moving.king && onFarRank(moving, r2)) {
    with: if (!captured && !moving.king && onFarRank(moving, r2)) {
- id: any-piece-continues-chain
  requirement: chains
  what: In a chain the move must be a jump but not by the same piece, so another piece may capture instead.
  edits:
  - find: "            if (fromRow != chainRow || fromCol != chainCol) {\n                return MoveError.INVALID_MOVE_PATTERN;\n            }\n"
    with: ''
- id: king-recrowned-ends-chain
  requirement: chains
  what: A piece on the far rank counts as newly crowned even if it was a king already, so a king's chain of jumps is cut off there.
  edits:
  - find: '!moving.king && onFarRank(moving, r2)'
    with: onFarRank(moving, r2)
- id: own-square-gives-pattern-error
  requirement: turns
  what: Moving onto one's own piece is left to the rule that the square must be empty, so it gives INVALID_MOVE_PATTERN instead of INVALID_TO_POSITION.
  edits:
  - find: "        if (target != null && target.color == side) {\n            return MoveError.INVALID_TO_POSITION;\n        }\n"
    with: ''
- id: skipped-step-passes-turn
  requirement: move-files
  what: play treats a refused step as a lost turn, so the other side is to move after it.
  edits:
  - find: skipped.add(new SkippedMove(step, e.error()));
    with: "skipped.add(new SkippedMove(step, e.error()));\n                turn = Piece.other(turn);"
- id: only-jumps-left-counts-as-blocked
  requirement: ending
  what: The test for a remaining move looks only at steps, so a side whose only moves are jumps is declared the loser.
  edits:
  - find: canStep(y, x) || canJump(y, x)
    with: canStep(y, x)
- id: blocked-side-wins
  requirement: ending
  what: The blocked side is passed as the winner, so a side with pieces but no move wins.
  edits:
  - find: declare(Piece.other(blocked));
    with: declare(blocked);
- id: targets-ignore-chain
  requirement: targets
  what: targets asks the validator without the chain's piece, so in mid-chain it lists other pieces' jumps, which move refuses.
  edits:
  - find: if (judge(new Move(from, to)) == null) {
    with: "if (new MoveValidator(board).check(turn, from.rank() - 1, from.file() - 'a',\n                        rank - 1, file - 'a', -1, -1) == null) {"
- id: undo-keeps-crown
  requirement: undo
  what: The undo snapshot copies the array but shares its pieces, so a man stays a king when its crowning is taken back.
  edits:
  - find: now.board = board.copy();
    with: "now.board = new Board();\n        for (int i = 0; i < 8; i++) {\n            now.board.cells[i] = board.cells[i].clone();\n        }"
- id: machine-forgets-chain
  requirement: machine
  what: The machine starts from a copy of only the board and the turn, so in mid-chain it may pick another piece's jump, which is illegal.
  edits:
  - find: return new Computer(turn).choose(this);
    with: "DraughtsGame position = new DraughtsGame();\n        position.board = board.copy();\n        position.turn = turn;\n        return new Computer(turn).choose(position);"
- id: search-assumes-helpful-opponent
  requirement: search
  what: The search takes the highest score on the opponent's turn too, so it counts on a helpful reply and passes over forced wins in two.
  edits:
  - find: 'int value = mine ? Integer.MIN_VALUE + 1 : Integer.MAX_VALUE;'
    with: int value = Integer.MIN_VALUE + 1;
  - find: 'value = mine ? Math.max(value, next) : Math.min(value, next);'
    with: value = Math.max(value, next);

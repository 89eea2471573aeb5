faults:
- id: white-has-two-rows
  requirement: opening
  what: The set-up uses > for >=, so White starts with no men on rank 6.
  edits:
  - find: row >= 5
    with: row > 5
- id: new-game-keeps-chain
  requirement: restart
  what: newGame resets everything but the piece that must jump again, so a restart during a chain of jumps refuses the opening moves.
  edits:
  - find: resetState(Piece.BLACK);
    with: "turn = Piece.BLACK;\n        gameOver = false;\n        history.clear();"
- id: white-king-loaded-as-man
  requirement: loading
  what: The case for W was copied from the one for w, so a white king loads as a man.
  edits:
  - find: 'case ''W'': return new Piece(Piece.WHITE, true);'
    with: 'case ''W'': return new Piece(Piece.WHITE, false);'
- id: extra-row-accepted
  requirement: refusing
  what: The height check looks only for too few rows, so a board of nine rows is accepted.
  edits:
  - find: if (height != 8) {
    with: if (height < 8) {
- id: save-drops-crowns
  requirement: saving
  what: save picks the letter from the colour alone, so kings are written as men.
  edits:
  - find: 'shown == null ? ''.'' : shown.letter()'
    with: 'shown == null ? ''.'' : shown.color == Piece.BLACK ? ''b'' : ''w'''
- id: man-steps-straight
  requirement: man
  what: The sideways check refuses only distances above one, so a man may step straight ahead.
  edits:
  - find: Math.abs(across) != 1
    with: Math.abs(across) > 1
- id: white-man-no-row-limit
  requirement: man
  what: A white man's step tests only the direction of the row change, so it may go several ranks forwards while moving one file.
  edits:
  - find: return up == -1;
    with: return up < 0;
- id: king-steps-onto-enemy
  requirement: king
  what: The king's step does not check that the square is empty, so a king can step onto an enemy and remove it.
  edits:
  - find: "        if (!kingLandsFree) {\n            return false;\n        }\n"
    with: ''
- id: jump-lands-on-enemy
  requirement: jumps
  what: The landing check refuses only an own piece, so a jump may land on an enemy and remove it too.
  edits:
  - find: if (landing != null) {
    with: if (landing != null && landing.color == jumper.color) {
- id: white-king-cannot-jump-back
  requirement: jumps
  what: White's direction check stands outside the test for a man, so a white king cannot jump backwards.
  edits:
  - find: "            if (jumper.color == Piece.WHITE && dr > 0) {\n                return false;\n            }\n        }"
    with: "        }\n        if (jumper.color == Piece.WHITE && dr > 0) {\n            return false;\n        }"
- id: capture-scan-misses-file-h
  requirement: compulsory
  what: The search for captures leaves out file h, so a side may step although its piece there can jump.
  edits:
  - find: c < 8; c++
    with: c < 7; c++
- id: only-moved-piece-must-capture
  requirement: compulsory
  what: Only the piece being moved is checked for a capture, so a side can avoid a capture by stepping with another piece.
  edits:
  - find: if (mustCapture(side)) {
    with: if (canJump(fromRow, fromCol)) {
- id: no-crown-after-jump
  requirement: crowning
  what: Crowning is done only for a plain step, so a man that jumps onto the far rank stays a man.
  edits:
  - find: if (!moving.king && onFarRank(moving, r2)) {
    with: if (!captured && !moving.king && onFarRank(moving, r2)) {
- id: far-rank-ends-king-chain
  requirement: chains
  what: The chain stops for any piece on its far rank, not only a newly crowned one, so a king that jumps there loses its next jump.
  edits:
  - find: boolean again = captured && !crowned;
    with: boolean again = captured && !onFarRank(moving, r2);
- id: chain-piece-check-uses-and
  requirement: chains
  what: The check for the chain's piece uses && for ||, so another piece on the same rank or file may jump during a chain.
  edits:
  - find: fromRow != chainRow || fromCol != chainCol
    with: fromRow != chainRow && fromCol != chainCol
- id: enemy-piece-wrong-error
  requirement: turns
  what: Moving the other side's piece is refused with INVALID_MOVE_PATTERN instead of INVALID_FROM_POSITION.
  edits:
  - find: "if (piece.color != side) {\n            return MoveError.INVALID_FROM_POSITION;"
    with: "if (piece.color != side) {\n            return MoveError.INVALID_MOVE_PATTERN;"
- id: malformed-line-stops-play
  requirement: move-files
  what: play uses break for continue after a malformed line, so the rest of the file is not played.
  edits:
  - find: "MoveError.MALFORMED_STEP));\n                continue;"
    with: "MoveError.MALFORMED_STEP));\n                break;"
- id: jumps-not-counted-as-moves
  requirement: ending
  what: The test for a blocked side looks only for steps, so a side whose only moves are jumps loses.
  edits:
  - find: canStep(y, x) || canJump(y, x)
    with: canStep(y, x)
- id: targets-misses-rank-eight
  requirement: targets
  what: The loop in targets stops before rank 8, so squares there are never listed.
  edits:
  - find: rank <= 8; rank++
    with: rank < 8; rank++
- id: snapshot-shares-pieces
  requirement: undo
  what: The snapshot shares its Piece objects with the board in play, so undoing a crowning move leaves the piece a king.
  edits:
  - find: now.board = board.copy();
    with: "now.board = new Board();\n        for (int i = 0; i < 8; i++) {\n            now.board.cells[i] = board.cells[i].clone();\n        }"
- id: machine-forgets-chain
  requirement: machine
  what: The machine thinks on a copy whose chain is cleared, so during a chain it may choose a jump by another piece.
  edits:
  - find: return new Computer(turn).choose(this);
    with: "DraughtsGame scratch = new DraughtsGame();\n        scratch.board = board.copy();\n        scratch.turn = turn;\n        scratch.gameOver = gameOver;\n        return new Computer(turn).choose(scratch);"
- id: depth-tested-before-win
  requirement: search
  what: The search scores a position at its last level by pieces without asking who has won, so it misses a win in two that blocks the other side.
  edits:
  - find: "        if (game.gameOver) {\n            return game.winner == me"
    with: "        if (depth > 0 && game.gameOver) {\n            return game.winner == me"

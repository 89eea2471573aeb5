faults:
- id: white-starts-with-two-rows
  requirement: opening
  what: White's rows are off by one, so rank 6 starts empty and White has eight men.
  edits:
  - find: '} else if (row >= 5) {'
    with: '} else if (row > 5) {'
- id: new-game-keeps-chain
  requirement: restart
  what: Only load clears the chain, so after newGame() in the middle of a chain of jumps every opening move is refused.
  edits:
  - find: "        endChain();\n        history.clear();"
    with: '        history.clear();'
  - find: board = parsed.board;
    with: "board = parsed.board;\n        endChain();"
- id: white-king-loaded-as-man
  requirement: loading
  what: The case for W was copied from w, so a white king is loaded as a man.
  edits:
  - find: 'case ''W'': return new Piece(Piece.WHITE, true);'
    with: 'case ''W'': return new Piece(Piece.WHITE, false);'
- id: unknown-letter-read-as-empty
  requirement: refusing
  what: A letter that is no piece is read as an empty square instead of being refused with UNKNOWN_PIECE.
  edits:
  - find: 'default: throw new InvalidBoardException(BoardError.UNKNOWN_PIECE, line);'
    with: 'default: return null;'
- id: save-always-black
  requirement: saving
  what: save() always names Black as the side to move.
  edits:
  - find: 'out.append(toMove == Piece.BLACK ? "black\n" : "white\n");'
    with: out.append("black\n");
- id: man-steps-straight-ahead
  requirement: man
  what: The sideways distance is only tested for being too large, so a man may also step straight forwards.
  edits:
  - find: if (Math.abs(across) != 1) {
    with: if (Math.abs(across) > 1) {
- id: king-steps-onto-enemy
  requirement: king
  what: A king's step does not test that the square is empty, so it steps onto an enemy piece and replaces it.
  edits:
  - find: "        if (!kingLandsFree) {\n            return false;\n        }\n"
    with: ''
- id: white-man-jumps-backwards
  requirement: jumps
  what: The direction of a jump is tested only for Black, so a white man may jump backwards.
  edits:
  - find: "            if (jumper.color == Piece.WHITE && dr > 0) {\n                return false;\n            }\n"
    with: ''
- id: leftward-jump-removes-wrong-square
  requirement: jumps
  what: The jumped square is always taken to be on the right, so a leftward jump leaves its victim, clears another square and crashes from file h.
  edits:
  - find: board.cells[(r1 + r2) / 2][(c1 + c2) / 2] = null;
    with: board.cells[(r1 + r2) / 2][c1 + 1] = null;
- id: compulsion-only-for-moved-piece
  requirement: compulsory
  what: Only the piece being moved is tested for a capture, so another piece may step while a capture is on.
  edits:
  - find: if (mustCapture(side)) {
    with: if (canJump(fromRow, fromCol)) {
- id: capture-scan-skips-last-file
  requirement: compulsory
  what: The scan for captures stops before file h, so a capture by a piece on that file is not compulsory.
  edits:
  - find: for (int c = 0; c < 8; c++) {
    with: for (int c = 0; c < 7; c++) {
- id: no-crown-after-jump
  requirement: crowning
  what: Crowning is tested only after a step, so a man that jumps onto the far rank stays a man.
  edits:
  - find: if (!moving.king && onFarRank(moving, r2)) {
    with: if (!captured && !moving.king && onFarRank(moving, r2)) {
- id: any-piece-continues-chain
  requirement: chains
  what: A chain does not test which piece moves, so another piece may make the next jump.
  edits:
  - find: "            if (fromRow != chainRow || fromCol != chainCol) {\n                return MoveError.INVALID_MOVE_PATTERN;\n            }\n"
    with: ''
- id: new-king-jumps-on
  requirement: chains
  what: Crowning does not end the turn, so a man crowned by a jump must go on jumping as a king.
  edits:
  - find: boolean again = captured && !crowned;
    with: boolean again = captured;
- id: enemy-piece-gives-pattern-error
  requirement: turns
  what: Moving the other side's piece is refused with INVALID_MOVE_PATTERN instead of INVALID_FROM_POSITION.
  edits:
  - find: "if (piece.color != side) {\n            return MoveError.INVALID_FROM_POSITION;"
    with: "if (piece.color != side) {\n            return MoveError.INVALID_MOVE_PATTERN;"
- id: play-stops-at-refused-step
  requirement: move-files
  what: play stops at the first refused step, so the later steps are neither played nor reported.
  edits:
  - find: skipped.add(new SkippedMove(step, e.error()));
    with: "skipped.add(new SkippedMove(step, e.error()));\n                break;"
- id: only-jumps-counts-as-blocked
  requirement: ending
  what: The test for a move left looks only at steps, so a side whose only moves are jumps is declared the loser.
  edits:
  - find: if (canStep(y, x) || canJump(y, x)) {
    with: if (canStep(y, x)) {
- id: blocked-side-wins
  requirement: ending
  what: The side that has pieces but no move is named the winner instead of the loser.
  edits:
  - find: declare(Piece.other(blocked));
    with: declare(blocked);
- id: targets-ignore-chain
  requirement: targets
  what: targets() does not pass on the chain, so in the middle of one it lists jumps by other pieces.
  edits:
  - find: if (judge(new Move(from, to)) == null) {
    with: "if (new MoveValidator(board).check(turn, from.rank() - 1, from.file() - 'a',\n                        rank - 1, file - 'a', -1, -1) == null) {"
- id: undo-forgets-chain
  requirement: undo
  what: undo() does not restore the chain, so after the first jump of a chain is taken back the side is still tied to its landing square and cannot move.
  edits:
  - find: "        chainRow = before.chainRow;\n        chainCol = before.chainCol;\n"
    with: ''
- id: machine-plays-its-move
  requirement: machine
  what: chooseMove() also plays the move that it returns, so the position changes.
  edits:
  - find: return new Computer(turn).choose(this);
    with: "Move picked = new Computer(turn).choose(this);\n        if (picked != null) {\n            try {\n                move(picked);\n            } catch (IllegalMoveException e) {\n                return null;\n            }\n        }\n        return picked;"
- id: search-maximises-for-opponent
  requirement: search
  what: The search takes the best score on the opponent's turns too, so it expects helpful replies and overlooks threats.
  edits:
  - find: boolean mine = game.turn == me;
    with: boolean mine = true;

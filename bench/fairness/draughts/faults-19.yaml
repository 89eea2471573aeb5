faults:
- id: white-has-two-rows
  requirement: opening
  what: White's rows are tested with > instead of >=, so rank 6 starts empty and White has eight men.
  edits:
  - find: row >= 5
    with: row > 5
- id: new-game-keeps-chain
  requirement: restart
  what: Only load() forgets a chain of jumps, so after newGame() in the middle of a chain every move is refused.
  edits:
  - find: "gameOver = false;\n        endChain();"
    with: gameOver = false;
  - find: resetState(parsed.side);
    with: "resetState(parsed.side);\n        endChain();"
- id: white-king-loads-as-man
  requirement: loading
  what: A copied line loads W as an ordinary white man.
  edits:
  - find: new Piece(Piece.WHITE, true)
    with: new Piece(Piece.WHITE, false)
- id: unknown-side-means-black
  requirement: refusing
  what: The last line is only checked for being there, so an unknown side is accepted as Black.
  edits:
  - find: if (!named) {
    with: if (lines.length < 9) {
- id: save-drops-crowns
  requirement: saving
  what: save() picks the letter by colour alone, so kings are written as men.
  edits:
  - find: 'shown == null ? ''.'' : shown.letter()'
    with: 'shown == null ? ''.'' : shown.color == Piece.BLACK ? ''b'' : ''w'''
- id: man-steps-straight
  requirement: man
  what: The sideways distance is only limited to one, so a man may also step straight forwards.
  edits:
  - find: Math.abs(across) != 1
    with: Math.abs(across) > 1
- id: king-steps-onto-enemy
  requirement: king
  what: The king's step does not test that the square is empty, so it replaces an enemy neighbour.
  edits:
  - find: "        if (!kingLandsFree) {\n            return false;\n        }\n"
    with: ''
- id: white-man-jumps-backwards
  requirement: jumps
  what: The direction of a jump is tested for Black only, so a white man may jump backwards.
  edits:
  - find: "            if (jumper.color == Piece.WHITE && dr > 0) {\n                return false;\n            }\n"
    with: ''
- id: own-king-can-be-jumped
  requirement: jumps
  what: Sides are compared by letter, so a man may jump a king of its own side and a king a man of its own side.
  edits:
  - find: middle.color == jumper.color
    with: middle.letter() == jumper.letter()
- id: only-moving-piece-must-capture
  requirement: compulsory
  what: Only the piece that moves is tested for a capture, so another piece may step although its side can capture.
  edits:
  - find: if (mustCapture(side)) {
    with: if (canJump(fromRow, fromCol)) {
- id: no-crown-after-jump
  requirement: crowning
  what: Crowning is done only for plain steps, so a man that jumps onto the far rank stays a man.
  edits:
  - find: if (!moving.king && onFarRank(moving, r2)) {
    with: if (!captured && !moving.king && onFarRank(moving, r2)) {
- id: any-piece-continues-chain
  requirement: chains
  what: A chain demands a jump but not by the same piece, so another piece may capture in the middle of it.
  edits:
  - find: "            if (fromRow != chainRow || fromCol != chainCol) {\n                return MoveError.INVALID_MOVE_PATTERN;\n            }\n"
    with: ''
- id: king-recrowned-ends-chain
  requirement: chains
  what: A king that lands on the far rank counts as crowned again, so its chain of jumps ends there.
  edits:
  - find: boolean again = captured && !crowned;
    with: boolean again = captured && !onFarRank(moving, r2);
- id: enemy-square-gives-to-error
  requirement: turns
  what: Any occupied target gives INVALID_TO_POSITION, although a move onto an enemy should give INVALID_MOVE_PATTERN.
  edits:
  - find: if (target != null && target.color == side) {
    with: if (target != null) {
- id: play-stops-at-refusal
  requirement: move-files
  what: play() returns at the first refused step, so the steps after it are neither played nor reported.
  edits:
  - find: skipped.add(new SkippedMove(step, e.error()));
    with: "skipped.add(new SkippedMove(step, e.error()));\n                return skipped;"
- id: jumps-are-not-moves
  requirement: ending
  what: The test for a remaining move looks only at steps, so a side whose only moves are jumps loses.
  edits:
  - find: if (canStep(y, x) || canJump(y, x)) {
    with: if (canStep(y, x)) {
- id: blocked-side-wins
  requirement: ending
  what: The side that has pieces but no move is declared the winner instead of the loser.
  edits:
  - find: declare(Piece.other(blocked));
    with: declare(blocked);
- id: targets-ignore-chain
  requirement: targets
  what: targets() does not pass on the chain, so in the middle of one it also lists the jumps of other pieces.
  edits:
  - find: if (judge(new Move(from, to)) == null) {
    with: "if (new MoveValidator(board).check(turn, from.rank() - 1, from.file() - 'a',\n                        rank - 1, file - 'a', -1, -1) == null) {"
- id: snapshot-shares-pieces
  requirement: undo
  what: The snapshot for undo shares its pieces with the live board, so a man stays a king when its crowning is taken back.
  edits:
  - find: now.board = board.copy();
    with: "now.board = new Board();\n        for (int line = 0; line < 8; line++) {\n            now.board.cells[line] = board.cells[line].clone();\n        }"
- id: undo-keeps-chain-state
  requirement: undo
  what: undo() does not restore the chain, so after the first jump of a chain is taken back every move is refused.
  edits:
  - find: "        chainRow = before.chainRow;\n        chainCol = before.chainCol;\n"
    with: ''
- id: machine-forgets-chain
  requirement: machine
  what: The machine starts from a copy without the chain, so in the middle of one it may choose another piece's jump.
  edits:
  - find: return new Computer(turn).choose(this);
    with: "DraughtsGame position = new DraughtsGame();\n        position.board = board.copy();\n        position.turn = turn;\n        return new Computer(turn).choose(position);"
- id: search-expects-helpful-reply
  requirement: search
  what: The search takes the maximum on the opponent's turns too, so it counts on a helpful reply and overlooks threats.
  edits:
  - find: 'int value = mine ? Integer.MIN_VALUE + 1 : Integer.MAX_VALUE;'
    with: int value = Integer.MIN_VALUE + 1;
  - find: 'value = mine ? Math.max(value, next) : Math.min(value, next);'
    with: value = Math.max(value, next);

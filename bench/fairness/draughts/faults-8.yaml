faults:
  - id: white-has-two-ranks
    requirement: opening
    what: 'The set-up uses > instead of >=, so White starts with eight men and none on rank 6.'
    edits:
      - {find: '} else if (row >= 5) {', with: '} else if (row > 5) {'}
  - id: white-starts
    requirement: first-turn
    what: 'A new game gives the first move to White, as in chess.'
    edits:
      - {find: 'resetState(Piece.BLACK);', with: 'resetState(Piece.WHITE);'}
  - id: new-game-keeps-middle
    requirement: restart
    what: 'newGame does not clear the board, so pieces left on ranks 4 and 5 stay in the next game.'
    edits:
      - {find: 'board.clear();', with: '// setUp puts the men back'}
  - id: white-king-loads-as-man
    requirement: loading
    what: 'A copied case loads the letter W as a white man instead of a king.'
    edits:
      - {find: 'case ''W'': return new Piece(Piece.WHITE, true);', with: 'case ''W'': return new Piece(Piece.WHITE, false);'}
  - id: long-row-accepted
    requirement: refusing
    what: 'Only short rows are refused, so a board with a row of nine squares is loaded.'
    edits:
      - {find: 'if (lines[i].length() != 8) {', with: 'if (lines[i].length() < 8) {'}
  - id: save-drops-crowns
    requirement: saving
    what: 'save picks the letter by colour alone, so kings are written as men.'
    edits:
      - {find: 'out.append(shown == null ? ''.'' : shown.letter());', with: 'out.append(shown == null ? ''.'' : shown.color == Piece.BLACK ? ''b'' : ''w'');'}
  - id: man-steps-straight
    requirement: man
    what: 'The sideways distance is only tested for being more than one, so a man may step straight forwards.'
    edits:
      - {find: 'if (Math.abs(across) != 1) {', with: 'if (Math.abs(across) > 1) {'}
  - id: king-steps-onto-enemy
    requirement: king
    what: 'The king step does not test that its square is empty, so a king may step onto an enemy piece and wipe it out.'
    edits:
      - {find: 'return isKingStep(walker, toRow - fromRow, toCol - fromCol, free);', with: 'return isKingStep(walker, toRow - fromRow, toCol - fromCol, true);'}
  - id: white-man-jumps-backwards
    requirement: jumps
    what: 'The backward-jump test for White repeats the one for Black, so a white man may jump backwards.'
    edits:
      - {find: 'if (jumper.color == Piece.WHITE && dr > 0) {', with: 'if (jumper.color == Piece.BLACK && dr < 0) {'}
  - id: jump-lands-on-enemy
    requirement: jumps
    what: 'Only a piece of its own side blocks the landing square, so a jump may land on an enemy piece.'
    edits:
      - {find: 'if (landing != null) {', with: 'if (landing != null && landing.color == jumper.color) {'}
  - id: capture-scan-skips-file-h
    requirement: compulsory
    what: 'The scan for compulsory captures stops at file g, so a side may step when its only capture is by a piece on file h.'
    edits:
      - {find: 'for (int c = 0; c < 8; c++) {', with: 'for (int c = 0; c < 7; c++) {'}
  - id: no-crown-after-jump
    requirement: crowning
    what: 'Crowning is tested only after a plain step, so a man that jumps onto the far rank stays a man.'
    edits:
      - {find: 'if (!moving.king && onFarRank(moving, r2)) {', with: 'if (!captured && !moving.king && onFarRank(moving, r2)) {'}
  - id: chain-goes-on-after-crowning
    requirement: chains
    what: 'Crowning does not end the turn, so a new king that can jump keeps the move.'
    edits:
      - {find: 'boolean again = captured && !crowned;', with: 'boolean again = captured;'}
  - id: chain-piece-test-uses-and
    requirement: chains
    what: 'The test for the chain piece uses && instead of ||, so another piece on the same rank or file may jump in the middle of a chain.'
    edits:
      - {find: 'if (fromRow != chainRow || fromCol != chainCol) {', with: 'if (fromRow != chainRow && fromCol != chainCol) {'}
  - id: empty-start-crashes
    requirement: turns
    what: 'The colour is read before the test for null, so a move from an empty square crashes instead of giving INVALID_FROM_POSITION.'
    edits:
      - {find: 'if (piece == null) {', with: 'if (piece.color != side || piece == null) {'}
  - id: refused-steps-count-from-zero
    requirement: move-files
    what: 'A refused step is reported by its position counted from 0, so its number is one too low.'
    edits:
      - {find: 'skipped.add(new SkippedMove(step, e.error()));', with: 'skipped.add(new SkippedMove(step - 1, e.error()));'}
  - id: blocked-side-wins
    requirement: ending
    what: 'A side that has pieces but no move is declared the winner instead of the loser.'
    edits:
      - {find: 'declare(Piece.other(blocked));', with: 'declare(blocked);'}
  - id: jumps-not-counted-as-moves
    requirement: ending
    what: 'The test for a blocked side looks only at steps, so a side whose only moves are jumps loses.'
    edits:
      - {find: 'if (canStep(y, x) || canJump(y, x)) {', with: 'if (canStep(y, x)) {'}
  - id: targets-skip-rank-8
    requirement: targets
    what: 'The loop in targets stops at rank 7, so squares on rank 8 are never listed.'
    edits:
      - {find: 'for (int rank = 1; rank <= 8; rank++) {', with: 'for (int rank = 1; rank < 8; rank++) {'}
  - id: snapshot-shares-pieces
    requirement: undo
    what: 'The undo snapshot copies the rows but shares the pieces, so a man stays a king when its crowning is taken back.'
    edits:
      - {find: 'now.board = board.copy();', with: 'now.board = new Board(); for (int i = 0; i < 8; i++) { now.board.cells[i] = board.cells[i].clone(); }'}
  - id: machine-null-when-lost
    requirement: machine
    what: 'The best score starts at the value of a loss, so chooseMove returns null when every legal move loses within its search.'
    edits:
      - {find: 'int bestScore = Integer.MIN_VALUE;', with: 'int bestScore = -WIN;'}
  - id: search-one-move-deep
    requirement: search
    what: 'The search looks only at its own move, so the machine neither sees a threat to win at once nor finds a win in two.'
    edits:
      - {find: 'private static final int DEPTH = 3;', with: 'private static final int DEPTH = 1;'}

faults:
  - id: black-lion-lower-case
    requirement: opening
    what: 'Black''s lion is set up with a lower-case letter, and so belongs to Red.'
    edits:
      - {find: 'new Animal(''L'')', with: 'new Animal(''l'')'}
  - id: first-status-null
    requirement: first-turn
    what: 'The status is brought up to date only by a move or a load, so it is null in a new game.'
    edits:
      - {find: 'private Player winner;', with: 'private Player winner; private boolean statusSet;'}
      - {find: 'public Status status() {', with: 'public Status status() { if (!statusSet) return null;'}
      - {find: 'turn = turn.other();', with: 'turn = turn.other(); statusSet = true;'}
      - {find: 'Player loadedTurn =', with: 'statusSet = true; Player loadedTurn ='}
  - id: restart-reuses-played-board
    requirement: restart
    what: 'The opening board is built once and then played on, so a second newGame does not put the animals back.'
    edits:
      - {find: 'private Board board = new Board();', with: 'private Board board = new Board(); private final Board start = openingBoard();'}
      - {find: 'startFrom(openingBoard(), Player.RED, null);', with: 'startFrom(start, Player.RED, null);'}
  - id: load-mirrors-files
    requirement: loading
    what: 'load reverses the files as well as the ranks, so the board is mirrored from left to right.'
    edits:
      - {find: 'loaded.set(8 - i, j,', with: 'loaded.set(8 - i, 6 - j,'}
  - id: any-letter-is-an-animal
    requirement: refusing
    what: 'Any letter of the alphabet is accepted as an animal; only other signs are refused.'
    edits:
      - {find: '"rcdwptleRCDWPTLE".indexOf(letter) >= 0', with: 'Character.isLetter(letter)'}
  - id: save-shows-river
    requirement: saving
    what: 'save writes an empty river square as ~.'
    edits:
      - {find: 'text.append(pieceAt(new Square(file, rank)));', with: 'char shown = pieceAt(new Square(file, rank)); text.append(shown == ''.'' && Board.isRiver(rank - 1, file - ''a'') ? ''~'' : shown);'}
  - id: diagonal-capture-allowed
    requirement: steps
    what: 'A move onto an enemy is only tested for being to a neighbour, so an animal may take diagonally.'
    edits:
      - {find: 'boolean step = isStep(r1, c1, r2, c2);', with: 'boolean step = target == null ? isStep(r1, c1, r2, c2) : Math.abs(r2 - r1) <= 1 && Math.abs(c2 - c1) <= 1;'}
  - id: equal-animals-both-vanish
    requirement: strength
    what: 'When an animal takes an enemy as strong as itself, both leave the board.'
    edits:
      - {find: 'board.set(r2, c2, piece);', with: 'board.set(r2, c2, victim != null && victim.getRank() == piece.getRank() ? null : piece);'}
  - id: exception-by-difference
    requirement: strength
    what: 'The exception is written as a difference of at least six, so the cat may take the elephant and the rat the lion.'
    edits:
      - {find: 'attack == Animal.RAT && defence == Animal.ELEPHANT', with: 'defence - attack >= 6'}
  - id: middle-path-is-river
    requirement: river
    what: 'File d between the rivers is closed like the river, so only the rat may walk on d4 to d6.'
    edits:
      - {find: 'Board.isRiver(r2, c2) && !mover.canSwim()', with: 'r2 >= 3 && r2 <= 5 && c2 >= 1 && c2 <= 5 && !mover.canSwim()'}
  - id: leftward-leap-misses-rat
    requirement: leaps
    what: 'The search for a rat runs only towards file g, so a rat does not stop a leap towards file a.'
    edits:
      - {find: 'if (board.get(r1, c) != null) {', with: 'if (c > c1 && board.get(r1, c) != null) {'}
  - id: any-swimming-rat-blocks
    requirement: leaps
    what: 'A rat anywhere in the river stops every leap, even when it is not in the way.'
    edits:
      - {find: 'if (c1 == c2 && Math.abs(r1 - r2) == 4) {', with: 'for (int i = 3; i <= 5; i++) { for (int j = 0; j < Board.COLS; j++) { if (Board.isRiver(i, j) && board.get(i, j) != null) return false; } } if (c1 == c2 && Math.abs(r1 - r2) == 4) {'}
  - id: trapped-counts-as-rat
    requirement: traps
    what: 'An animal in the other side''s trap is given the rat''s strength, so the elephant cannot take it.'
    edits:
      - {find: "if (trapped) {\n            return true;\n        }", with: ''}
      - {find: 'int defence = defender.getRank();', with: 'int defence = trapped ? Animal.RAT : defender.getRank();'}
  - id: own-den-closed-from-front-only
    requirement: dens
    what: 'An animal is kept out of its own den only from the front, and may enter it from the side.'
    edits:
      - {find: 'Board.isDen(r2, c2, mover.getOwner())', with: 'c1 == 3 && Board.isDen(r2, c2, mover.getOwner())'}
  - id: own-target-tested-before-start
    requirement: turns
    what: 'The second square is tested first, so a move from an empty or enemy square onto one''s own animal gives INVALID_TO_POSITION.'
    edits:
      - {find: 'if (piece == null || piece.getOwner() != turn) {', with: 'if (victim != null && victim.getOwner() == turn) { throw new IllegalMoveException(MoveError.INVALID_TO_POSITION); } if (piece == null || piece.getOwner() != turn) {'}
  - id: step-count-runs-on
    requirement: move-files
    what: 'The step counter is a field that play does not reset, so a second move file is not numbered from 1.'
    edits:
      - {find: 'int stepNumber = 0;', with: ''}
      - {find: 'private Player winner;', with: 'private Player winner; private int stepNumber;'}
  - id: stuck-test-omits-leaps
    requirement: ending
    what: 'The test for having no move tries only steps, so a side whose only move is a leap loses.'
    edits:
      - {find: 'boolean stuck = allMoves(board, toMove).isEmpty();', with: 'boolean stuck = true; for (MoveRecord m : allMoves(board, toMove)) { if (isStep(m.fromRow, m.fromCol, m.toRow, m.toCol)) stuck = false; }'}
  - id: targets-after-win
    requirement: targets
    what: 'targets still lists squares after the game is won.'
    edits:
      - {find: 'winner != null || !Board.isInside(row, col)', with: '!Board.isInside(row, col)'}
  - id: undo-false-for-first-move
    requirement: undo
    what: 'undo works out its answer after taking the move back, so it returns false when it takes back the only move left.'
    edits:
      - {find: "winner = null;\n        return true;", with: 'winner = null; return !history.isEmpty();'}
  - id: machine-null-when-losing-material
    requirement: machine
    what: 'The best score starts at -1, so chooseMove returns null when every move loses an animal or the game.'
    edits:
      - {find: 'int bestScore = -INFINITY;', with: 'int bestScore = -1;'}
  - id: machine-prefers-later-win
    requirement: greedy
    what: 'A win is worth more the later it comes, so the machine puts off a win in one move when it can still win in two.'
    edits:
      - {find: 'result = WIN * depth;', with: 'result = WIN * (DEPTH + 1 - depth);'}
  - id: search-adds-reply-score
    requirement: search
    what: 'The worth of the other side''s best reply is added instead of subtracted, so the machine does not stop a threat to win.'
    edits:
      - {find: 'result = gain - search(side.other(), depth - 1, gain - beta, gain - alpha);', with: 'result = gain + search(side.other(), depth - 1, -INFINITY, INFINITY);'}

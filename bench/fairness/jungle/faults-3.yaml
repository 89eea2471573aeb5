faults:
  - id: red-lion-tiger-swapped
    requirement: opening
    what: Red's lion and tiger start on each other's squares.
    edits:
      - {find: 'set(0, 0, new Animal(''t''));', with: 'set(0, 0, new Animal(''l''));'}
      - {find: 'set(0, 6, new Animal(''l''));', with: 'set(0, 6, new Animal(''t''));'}
  - id: restart-keeps-animals
    requirement: restart
    what: A second newGame leaves moved animals on the board beside the new ones.
    edits:
      - {find: 'Board opening = new Board();', with: 'Board opening = board;'}
  - id: load-skips-file-g
    requirement: loading
    what: load does not put the animals of file g on the board.
    edits:
      - {find: 'loaded.set(8 - i, j, new Animal(letter));', with: 'if (j < 6) loaded.set(8 - i, j, new Animal(letter));'}
  - id: any-side-name-accepted
    requirement: refusing
    what: A board with an unknown side is accepted with Red to move.
    edits:
      - {find: 'if (!sideName.equals("red") && !sideName.equals("black")) {', with: 'if (lines.size() < Board.ROWS && !sideName.equals("red") && !sideName.equals("black")) {'}
  - id: save-upside-down
    requirement: saving
    what: save writes the lowest rank first.
    edits:
      - {find: 'for (int rank = 9; rank >= 1; rank--) {', with: 'for (int rank = 1; rank <= 9; rank++) {'}
  - id: no-step-left
    requirement: steps
    what: No animal can step towards file a.
    edits:
      - {find: 'int colDistance = Math.abs(c2 - c1);', with: 'int colDistance = c2 - c1; if (colDistance < 0) return false;'}
  - id: step-ignores-file
    requirement: steps
    what: A move of one rank is accepted however many files it crosses.
    edits:
      - {find: 'return rowDistance + colDistance == 1;', with: 'return rowDistance == 1 || (rowDistance == 0 && colDistance == 1);'}
  - id: rat-takes-anything
    requirement: strength
    what: The rat may take any animal, not only the rat and the elephant.
    edits:
      - {find: 'attack == Animal.RAT && defence == Animal.ELEPHANT', with: 'attack == Animal.RAT'}
  - id: tiger-outranks-lion
    requirement: strength
    what: The tiger is stronger than the lion.
    edits:
      - {find: 'case ''t'': return TIGER;', with: 'case ''t'': return LION;'}
      - {find: 'case ''l'': return LION;', with: 'case ''l'': return TIGER;'}
  - id: no-capture-in-river
    requirement: river
    what: A rat in the river cannot take a rat in the river.
    edits:
      - {find: 'if (fromRiver && !toRiver) {', with: 'if (fromRiver) {'}
  - id: only-red-rat-swims
    requirement: river
    what: Black's rat cannot enter the river.
    edits:
      - {find: 'return rank == RAT;', with: 'return getLetter() == ''r'';'}
  - id: leopard-leaps
    requirement: leaps
    what: The leopard may leap over the river too.
    edits:
      - {find: 'rank == LION || rank == TIGER', with: 'rank >= LEOPARD && rank <= LION'}
  - id: own-rat-does-not-block
    requirement: leaps
    what: A rat of the leaper's own side does not stop a leap.
    edits:
      - {find: 'if (board.get(r, c1) != null) {', with: 'if (board.get(r, c1) != null && board.get(r, c1).getOwner() != board.get(r1, c1).getOwner()) {'}
      - {find: 'if (board.get(r1, c) != null) {', with: 'if (board.get(r1, c) != null && board.get(r1, c).getOwner() != board.get(r1, c1).getOwner()) {'}
  - id: trap-weakens-for-good
    requirement: traps
    what: An animal that enters the other side's trap has rank 0 from then on, even after leaving it.
    edits:
      - {find: 'board.set(r2, c2, piece);', with: 'board.set(r2, c2, piece); if (Board.isTrap(r2, c2, turn.other())) piece.setRank(0);'}
  - id: own-traps-closed
    requirement: traps
    what: An animal cannot move onto its own side's empty trap.
    edits:
      - {find: 'if (target == null) {', with: 'if (target == null) { if (Board.isTrap(r2, c2, mover.getOwner())) return false;'}
  - id: both-dens-closed
    requirement: dens
    what: No animal may enter the other side's den either.
    edits:
      - {find: 'if (Board.isDen(r2, c2, mover.getOwner())) {', with: 'if (Board.isDen(r2, c2, Player.RED) || Board.isDen(r2, c2, Player.BLACK)) {'}
  - id: refusal-passes-turn
    requirement: turns
    what: A move refused with INVALID_MOVE_PATTERN passes the turn to the other side.
    edits:
      - {find: 'throw new IllegalMoveException(MoveError.INVALID_MOVE_PATTERN);', with: 'turn = turn.other(); throw new IllegalMoveException(MoveError.INVALID_MOVE_PATTERN);'}
  - id: stuck-side-wins
    requirement: ending
    what: A side that has animals but no move is named the winner.
    edits:
      - {find: 'return toMove.other();', with: 'return toMove;'}
  - id: malformed-line-crashes
    requirement: move-files
    what: A line that is no move makes play throw instead of being skipped.
    edits:
      - {find: 'if (!stepText.matches("([a-z][0-9]{1,4}){1,2}")) {', with: 'if (false) {'}
  - id: targets-stub
    requirement: targets
    what: targets is a stub that throws UnsupportedOperationException.
    edits:
      - {find: 'Set<Square> squares = new HashSet<>();', with: 'Set<Square> squares = new HashSet<>(); if (true) throw new UnsupportedOperationException("targets");'}
  - id: undo-only-once
    requirement: undo
    what: Only the latest move can be taken back, and a second undo returns false.
    edits:
      - {find: 'MoveRecord last = history.pop();', with: 'MoveRecord last = history.pop(); history.clear();'}
  - id: machine-loops-for-ever
    requirement: machine
    what: chooseMove never returns, because its loop over the moves does not advance.
    edits:
      - {find: 'for (MoveRecord choice : choices) {', with: 'int k = 0; while (k < choices.size()) { MoveRecord choice = choices.get(k);'}

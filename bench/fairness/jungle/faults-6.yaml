faults:
  - id: black-rat-elephant-swapped
    requirement: opening
    what: 'Black''s rat and elephant start on each other''s squares.'
    edits:
      - {find: 'set(6, 0, new Animal(''R''));', with: 'set(6, 0, new Animal(''E''));'}
      - {find: 'set(6, 6, new Animal(''E''));', with: 'set(6, 6, new Animal(''R''));'}
  - id: load-gives-other-side
    requirement: loading
    what: 'After a load, the side that the file does not name is to move.'
    edits:
      - {find: 'sideName.equals("black") ? Player.BLACK : Player.RED', with: 'sideName.equals("black") ? Player.RED : Player.BLACK'}
  - id: ten-ranks-accepted
    requirement: refusing
    what: 'A board with more than nine ranks is accepted and the extra ones are dropped.'
    edits:
      - {find: 'lines.size() != Board.ROWS', with: 'lines.size() < Board.ROWS'}
  - id: short-row-index-error
    requirement: refusing
    what: 'A row of fewer than seven letters crashes with an index exception.'
    edits:
      - {find: 'rowText.length() != Board.COLS', with: 'rowText.length() > Board.COLS'}
  - id: save-omits-side
    requirement: saving
    what: 'save leaves out the side to move.'
    edits:
      - {find: 'text.append(turn == Player.RED ? "red" : "black");', with: ''}
  - id: step-one-distance-is-one
    requirement: steps
    what: 'A move is a step whenever exactly one of its two distances is 1, however large the other is.'
    edits:
      - {find: 'return rowDistance + colDistance == 1;', with: 'return (rowDistance == 1) != (colDistance == 1);'}
  - id: strength-not-compared
    requirement: strength
    what: 'An animal may take a stronger enemy; only the elephant''s ban on taking the rat is tested.'
    edits:
      - {find: 'return attack >= defence;', with: 'return true;'}
  - id: leopard-has-no-strength
    requirement: strength
    what: 'The leopard is missing from the table of strengths, so it is the weakest animal.'
    edits:
      - {find: 'case ''p'': return LEOPARD;', with: ''}
  - id: leapers-swim
    requirement: river
    what: 'The lion and the tiger may step into the river.'
    edits:
      - {find: '!mover.canSwim()', with: '!mover.canSwim() && !mover.canLeap()'}
  - id: river-file-f-open
    requirement: river
    what: 'File f counts as land for an animal that steps there, so any animal may enter the river on it.'
    edits:
      - {find: 'Board.isRiver(r2, c2) && !mover.canSwim()', with: 'Board.isRiver(r2, c2) && c2 < 5 && !mover.canSwim()'}
  - id: elephant-leaps
    requirement: leaps
    what: 'The elephant may leap over the river too.'
    edits:
      - {find: 'rank == LION || rank == TIGER', with: 'rank >= TIGER'}
  - id: leap-misses-rat-on-rank-6
    requirement: leaps
    what: 'A rat on rank 6 does not stop a leap along a file.'
    edits:
      - {find: 'r < Math.max(r1, r2);', with: 'r < Math.max(r1, r2) - 1;'}
  - id: trap-tested-at-start
    requirement: traps
    what: 'The trap test looks at the attacker''s square, so a trapped enemy is not weakened and an animal in its own trap takes anything.'
    edits:
      - {find: 'Board.isTrap(r2, c2, attacker.getOwner())', with: 'Board.isTrap(r1, c1, attacker.getOwner())'}
  - id: red-den-closed-to-both
    requirement: dens
    what: 'Both sides are kept out of Red''s den, and neither out of Black''s.'
    edits:
      - {find: 'Board.isDen(r2, c2, mover.getOwner())', with: 'Board.isDen(r2, c2, Player.RED)'}
  - id: enemy-animal-wrong-error
    requirement: turns
    what: 'Moving an animal of the other side is refused with INVALID_MOVE_PATTERN.'
    edits:
      - {find: 'throw new IllegalMoveException(MoveError.INVALID_FROM_POSITION);', with: 'throw new IllegalMoveException(piece == null ? MoveError.INVALID_FROM_POSITION : MoveError.INVALID_MOVE_PATTERN);'}
  - id: play-stops-at-malformed
    requirement: move-files
    what: 'play reports the first line that is no move and ignores the rest of the file.'
    edits:
      - {find: "MoveError.MALFORMED_STEP));\n                continue;", with: 'MoveError.MALFORMED_STEP)); break;'}
  - id: red-wins-on-d8
    requirement: ending
    what: 'Red wins by reaching d8 instead of the den on d9.'
    edits:
      - {find: 'board.get(8, 3)', with: 'board.get(7, 3)'}
  - id: stuck-test-wrong-side
    requirement: ending
    what: 'The test for having no move looks at the side that has just moved, so a side left without a move does not lose.'
    edits:
      - {find: 'allMoves(board, toMove).isEmpty()', with: 'allMoves(board, toMove.other()).isEmpty()'}
  - id: targets-skip-rank-9
    requirement: targets
    what: 'targets never lists a square on rank 9.'
    edits:
      - {find: 'int r = 0; r < Board.ROWS;', with: 'int r = 0; r < 8;'}
  - id: undo-leaves-a-copy
    requirement: undo
    what: 'Undoing a move that took nothing leaves the animal on both squares.'
    edits:
      - {find: 'board.set(last.toRow, last.toCol, last.captured);', with: 'if (last.captured != null) board.set(last.toRow, last.toCol, last.captured);'}
  - id: machine-loses-tried-captures
    requirement: machine
    what: 'The machine tries moves on the game''s board and does not put taken animals back, so chooseMove removes them.'
    edits:
      - {find: 'board.set(m.toRow, m.toCol, m.captured);', with: 'board.set(m.toRow, m.toCol, null);'}
  - id: search-same-side-replies
    requirement: search
    what: 'The search lets the mover make the replies too, so it sees no threat.'
    edits:
      - {find: 'search(side.other(), depth - 1,', with: 'search(side, depth - 1,'}

faults:
  - id: black-cat-dog-mirrored
    requirement: opening
    what: 'Black''s cat starts on b8 and its dog on f8.'
    edits:
      - {find: "set(7, 1, new Animal('D'));\n        set(7, 5, new Animal('C'));", with: "set(7, 1, new Animal('C'));\n        set(7, 5, new Animal('D'));"}
  - id: new-game-keeps-turn
    requirement: restart
    what: 'newGame keeps the side to move from the game before, so Black may start.'
    edits:
      - {find: "startFrom(openingBoard(), Player.RED, null);", with: "startFrom(openingBoard(), turn, null);"}
  - id: load-keeps-old-turn
    requirement: loading
    what: 'load ignores the side named in the file and keeps the side that was to move.'
    edits:
      - {find: "startFrom(loaded, loadedTurn,", with: "startFrom(loaded, turn,"}
  - id: any-letter-is-an-animal
    requirement: refusing
    what: 'A board with a letter that is no animal, such as x, is accepted.'
    edits:
      - {find: "return \"rcdwptleRCDWPTLE\".indexOf(letter) >= 0;", with: "return Character.isLetter(letter);"}
  - id: save-always-red
    requirement: saving
    what: 'save names red as the side to move even on Black''s turn.'
    edits:
      - {find: "text.append(turn == Player.RED ? \"red\" : \"black\");", with: "text.append(turn.toString().equals(\"black\") ? \"black\" : \"red\");"}
  - id: step-ignores-other-distance
    requirement: steps
    what: 'A move of one rank or one file is accepted however far it goes in the other direction.'
    edits:
      - {find: "return rowDistance + colDistance == 1;", with: "return rowDistance == 1 || colDistance == 1;"}
  - id: wolf-dog-ranks-swapped
    requirement: strength
    what: 'The dog is stronger than the wolf.'
    edits:
      - {find: "DOG = 3;\n    public static final int WOLF = 4;", with: "DOG = 4;\n    public static final int WOLF = 3;"}
  - id: rat-beats-lion
    requirement: strength
    what: 'The rat may take the lion as well as the elephant.'
    edits:
      - {find: "attack == Animal.RAT && defence == Animal.ELEPHANT", with: "attack == Animal.RAT && defence >= Animal.LION"}
  - id: land-rat-takes-swimmer
    requirement: river
    what: 'A rat on land may take a rat in the river.'
    edits:
      - {find: "if (!fromRiver && toRiver) {\n            return false;\n        }\n        ", with: ""}
  - id: no-capture-within-river
    requirement: river
    what: 'A rat in the river cannot take a rat in the river.'
    edits:
      - {find: "if (fromRiver && !toRiver) {", with: "if (fromRiver) {"}
  - id: own-rat-does-not-block-sideways
    requirement: leaps
    what: 'A leap along a rank is not stopped by the leaper''s own rat.'
    edits:
      - {find: "if (board.get(r1, c) != null) {", with: "if (board.get(r1, c) != null && board.get(r1, c).getOwner() != board.get(r1, c1).getOwner()) {"}
  - id: leap-scan-stops-short
    requirement: leaps
    what: 'A rat on rank 6 does not stop a leap along a file.'
    edits:
      - {find: "r < Math.max(r1, r2); r++", with: "r < Math.max(r1, r2) - 1; r++"}
  - id: black-front-trap-misplaced
    requirement: traps
    what: 'Black''s front trap is on d7 instead of d8.'
    edits:
      - {find: "(row == 7 && col == 3)", with: "(row == 6 && col == 3)"}
  - id: trapped-rat-safe-from-elephant
    requirement: traps
    what: 'An elephant cannot take a rat that stands in one of the elephant''s side''s traps.'
    edits:
      - {find: "if (trapped) {\n            return true;\n        }\n        ", with: ""}
      - {find: "return attack >= defence;", with: "return trapped || attack >= defence;"}
  - id: black-may-enter-own-den
    requirement: dens
    what: 'Black''s animals may enter their own den.'
    edits:
      - {find: "side == Player.RED ? 0 : 8", with: "side == Player.RED ? 0 : 9"}
  - id: range-checks-both-off
    requirement: turns
    what: 'A move with just one square off the board throws an array index exception instead of POSITION_OUT_OF_RANGE.'
    edits:
      - {find: "!Board.isInside(r1, c1) || !Board.isInside(r2, c2)", with: "!Board.isInside(r1, c1) && !Board.isInside(r2, c2)"}
  - id: off-board-step-malformed
    requirement: move-files
    what: 'A step that names a square off the board is reported as MALFORMED_STEP instead of POSITION_OUT_OF_RANGE.'
    edits:
      - {find: "\"([a-z][0-9]{1,4}){1,2}\"", with: "\"([a-g][1-9]){1,2}\""}
  - id: stuck-side-wins
    requirement: ending
    what: 'A side that has animals but no move wins instead of losing.'
    edits:
      - {find: "return toMove.other();", with: "return toMove;"}
  - id: targets-for-waiting-side
    requirement: targets
    what: 'targets lists squares for an animal of the side that is not to move.'
    edits:
      - {find: "if (selected == null || selected.getOwner() != turn) {", with: "if (selected == null) {"}
  - id: undo-keeps-winner
    requirement: undo
    what: 'Undoing a winning move puts the animals back but leaves the game won.'
    edits:
      - {find: "turn = last.moved.getOwner();\n        winner = null;", with: "turn = last.moved.getOwner();"}
  - id: machine-gain-sign-wrong
    requirement: greedy
    what: 'The machine counts a capture as a loss, so it avoids taking free animals.'
    edits:
      - {find: "int gain = m.captured == null ? 0 : (10", with: "int gain = m.captured == null ? 0 : -(10"}
  - id: search-one-level-short
    requirement: search
    what: 'The machine looks only at its move and the reply, so it misses a win in two of its own moves.'
    edits:
      - {find: "scoreMove(choice, side, DEPTH, bestScore, INFINITY)", with: "scoreMove(choice, side, DEPTH - 1, bestScore, INFINITY)"}

faults:
  - id: black-cat-and-dog-swapped
    requirement: opening
    what: 'Black''s cat starts on b8 and its dog on f8, copied from Red''s files.'
    edits:
      - {find: "set(7, 1, new Animal('D'));\n        set(7, 5, new Animal('C'));", with: "set(7, 1, new Animal('C'));\n        set(7, 5, new Animal('D'));"}
  - id: new-game-keeps-moved-animals
    requirement: restart
    what: 'newGame places the animals on the old board without emptying it, so animals that had moved are there twice.'
    edits:
      - {find: "Board opening = new Board();", with: "Board opening = board;"}
  - id: load-keeps-old-turn
    requirement: loading
    what: 'load keeps the side that was to move before instead of the one that the file names.'
    edits:
      - {find: "startFrom(loaded, loadedTurn, Rules", with: "startFrom(loaded, turn, Rules"}
  - id: any-letter-is-an-animal
    requirement: refusing
    what: 'load accepts any letter as an animal instead of throwing UNKNOWN_PIECE.'
    edits:
      - {find: "return \"rcdwptleRCDWPTLE\".indexOf(letter) >= 0;", with: "return Character.isLetter(letter);"}
  - id: save-side-in-capitals
    requirement: saving
    what: 'save writes the side to move in capitals.'
    edits:
      - {find: "text.append(turn == Player.RED ? \"red\" : \"black\");", with: "text.append(turn);"}
  - id: step-tests-one-distance
    requirement: steps
    what: 'A step needs only one of its two distances to be 1 and neither to be more, so animals also step diagonally.'
    edits:
      - {find: "return rowDistance + colDistance == 1;", with: "return Math.max(rowDistance, colDistance) == 1;"}
  - id: dog-outranks-wolf
    requirement: strength
    what: 'The dog is stronger than the wolf.'
    edits:
      - {find: "DOG = 3;\n    public static final int WOLF = 4;", with: "DOG = 4;\n    public static final int WOLF = 3;"}
  - id: rat-takes-anything
    requirement: strength
    what: 'The rat''s exception is joined with or, so the rat takes any animal and any animal takes the elephant.'
    edits:
      - {find: "attack == Animal.RAT && defence == Animal.ELEPHANT", with: "attack == Animal.RAT || defence == Animal.ELEPHANT"}
  - id: land-rat-takes-river-rat
    requirement: river
    what: 'A rat on land may take a rat in the river.'
    edits:
      - {find: "        if (!fromRiver && toRiver) {\n            return false;\n        }\n", with: ""}
  - id: own-rat-no-block-along-rank
    requirement: leaps
    what: 'Along a rank only an enemy rat stops a leap, not the leaper''s own.'
    edits:
      - {find: "if (board.get(r1, c) != null) {", with: "if (board.get(r1, c) != null && board.get(r1, c).getOwner() != board.get(r1, c1).getOwner()) {"}
  - id: downward-leap-unchecked
    requirement: leaps
    what: 'A leap along a file towards rank 1 checks no square in between, so it passes rats and crosses dry land.'
    edits:
      - {find: "for (int r = Math.min(r1, r2) + 1; r < Math.max(r1, r2); r++)", with: "for (int r = r1 + 1; r < r2; r++)"}
  - id: black-front-trap-misplaced
    requirement: traps
    what: 'Black''s front trap is on d7 instead of d8.'
    edits:
      - {find: "(row == 7 && col == 3)", with: "(row == 6 && col == 3)"}
  - id: trap-zeroes-rank-for-good
    requirement: traps
    what: 'An animal that enters one of the other side''s traps has its strength set to 0 and never gets it back.'
    edits:
      - {find: "board.set(r2, c2, piece);", with: "board.set(r2, c2, piece);\n        if (Board.isTrap(r2, c2, turn.other())) {\n            piece.setRank(0);\n        }"}
  - id: black-enters-own-den
    requirement: dens
    what: 'Black''s den is looked for one row beyond the board, so Black may enter its own den.'
    edits:
      - {find: "Player.RED ? 0 : 8);", with: "Player.RED ? 0 : ROWS);"}
  - id: empty-origin-crashes
    requirement: turns
    what: 'The owner is read before the test for null, so a move from an empty square crashes.'
    edits:
      - {find: "piece == null || piece.getOwner() != turn", with: "piece.getOwner() != turn || piece == null"}
  - id: skip-passes-the-turn
    requirement: move-files
    what: 'A refused step of a move file passes the turn to the other side.'
    edits:
      - {find: "skipped.add(new SkippedMove(stepNumber, e.error()));", with: "skipped.add(new SkippedMove(stepNumber, e.error()));\n                turn = turn.other();"}
  - id: stuck-side-wins
    requirement: ending
    what: 'A side that has animals but no move is declared the winner.'
    edits:
      - {find: "return toMove.other();", with: "return toMove;"}
  - id: targets-for-waiting-side
    requirement: targets
    what: 'targets lists squares for an animal of the side that is not to move.'
    edits:
      - {find: "selected == null || selected.getOwner() != turn", with: "selected == null"}
  - id: undo-peeks
    requirement: undo
    what: 'undo does not remove the move from the history, so it cannot go back more than one move.'
    edits:
      - {find: "history.pop()", with: "history.peek()"}
  - id: machine-always-plays-red
    requirement: machine
    what: 'chooseMove always picks a move of Red''s, even when Black is to move.'
    edits:
      - {find: ".findBest(turn)", with: ".findBest(Player.RED)"}
  - id: capture-scored-as-difference
    requirement: greedy
    what: 'A capture is scored as the victim''s strength minus the taker''s, so the machine avoids taking a weaker animal that is free.'
    edits:
      - {find: "(10 + m.captured.getRank()) * (10 + depth)", with: "(m.captured.getRank() - m.moved.getRank()) * (10 + depth)"}
  - id: search-one-move-deep
    requirement: search
    what: 'The machine looks at its own move only, so it neither stops a threat to win nor finds a win in two.'
    edits:
      - {find: "DEPTH = 3;", with: "DEPTH = 1;"}

faults:
  - id: opening-tiles-asked-together
    requirement: opening
    what: 'newGame asks for both tiles before it places either, so the source sees an empty board twice and may pick one square twice.'
    edits:
      - {find: "board = new Board();\n        board.addTile(source);\n        board.addTile(source);", with: "int[][] start = new int[Board.SIZE][Board.SIZE];\n        game2048.Tile first = source.next(start);\n        game2048.Tile second = source.next(start);\n        start[first.row()][first.column()] = first.value();\n        start[second.row()][second.column()] = second.value();\n        board = new Board(start);"}
  - id: new-game-keeps-score
    requirement: restart
    what: 'A second newGame keeps the score of the game before.'
    edits:
      - {find: "        score = 0;\n", with: ""}
  - id: load-adds-score
    requirement: loading
    what: 'load adds the given score to the score of the game before.'
    edits:
      - {find: "score = startScore;", with: "score += startScore;"}
  - id: gap-left-after-merge
    requirement: sliding
    what: 'The tiles behind a merge do not close up, so a gap is left.'
    edits:
      - {find: "gained += merge(line);\n            closeGaps(line);", with: "gained += merge(line);"}
  - id: can-slide-misses-last-row
    requirement: sliding
    what: 'A slide that would change only the bottom row is refused.'
    edits:
      - {find: "trial.slide(direction);\n        for (int row = 0; row < SIZE; row++) {", with: "trial.slide(direction);\n        for (int row = 0; row < SIZE - 1; row++) {"}
  - id: one-merge-per-line
    requirement: merging
    what: 'Of two pairs in one line only the first merges.'
    edits:
      - {find: "points += line[i];", with: "points += line[i];\n                break;"}
  - id: triple-merges-from-back
    requirement: merging
    what: 'Of three equal tiles the two at the back merge instead of the two furthest along, and the tile made can merge again, because the line is scanned from the back.'
    edits:
      - {find: "for (int i = 0; i < SIZE - 1; i++) {", with: "for (int i = SIZE - 2; i >= 0; i--) {"}
  - id: merged-tile-merges-again
    requirement: merging
    what: 'A tile just made by a merge merges again with an equal tile behind it, so 2 2 4 becomes 8.'
    edits:
      - {find: "line[i] *= 2;\n                line[i + 1] = 0;\n                points += line[i];", with: "line[i + 1] *= 2;\n                line[i] = 0;\n                points += line[i + 1];"}
  - id: boxed-tiles-compared
    requirement: merging
    what: 'Equal tiles of 128 or more do not merge, because Integer objects are compared with ==.'
    edits:
      - {find: "if (line[i] != 0 && line[i] == line[i + 1]) {", with: "Integer here = line[i];\n            Integer next = line[i + 1];\n            if (here != 0 && here == next) {"}
  - id: no-tile-after-winning-slide
    requirement: new-tiles
    what: 'The slide that makes 2048 brings no new tile.'
    edits:
      - {find: "score += gained;\n        board.addTile(source);", with: "score += gained;\n        if (board.hasGoal()) {\n            return true;\n        }\n        board.addTile(source);"}
  - id: refused-slide-adds-tile
    requirement: new-tiles
    what: 'A slide that would change nothing returns false but still puts a new tile on the board.'
    edits:
      - {find: "if (!board.canSlide(direction)) {", with: "if (!board.canSlide(direction)) {\n            board.addTile(source);"}
  - id: line-scores-last-merge
    requirement: score
    what: 'When two pairs merge in one line, only the second adds to the score.'
    edits:
      - {find: "points += line[i];", with: "points = line[i];"}
  - id: true-only-when-merging
    requirement: answers
    what: 'A slide that moves tiles without merging any is made but returns false.'
    edits:
      - {find: "board.addTile(source);\n        return true;", with: "board.addTile(source);\n        return gained > 0;"}
  - id: stuck-beats-won
    requirement: ending
    what: 'A stuck board that holds a 2048 tile is reported as lost.'
    edits:
      - {find: "if (board.hasGoal()) {", with: "if (board.hasGoal() && !board.isStuck()) {"}
  - id: stuck-misses-bottom-pair
    requirement: ending
    what: 'A full board whose only equal neighbours are one above the other in the last two rows is reported as lost.'
    edits:
      - {find: "row + 1 < SIZE &&", with: "row + 1 < SIZE - 1 &&"}
  - id: slide-after-win
    requirement: ending
    what: 'Slides are still made after the game is won.'
    edits:
      - {find: "if (status() != Status.PLAYING) {\n            return false;", with: "if (status() == Status.LOST) {\n            return false;"}
  - id: zero-score-save-refused
    requirement: own-save
    what: 'A good save with a score of 0 is refused.'
    edits:
      - {find: "score < 0 ||", with: "score <= 0 ||"}
  - id: won-save-refused
    requirement: own-save
    what: 'A good save of a won game is refused, because a 2048 tile is taken to be out of range.'
    edits:
      - {find: "if (value < 2 ||", with: "if (value < 2 || value >= GOAL ||"}
  - id: even-taken-for-power-of-two
    requirement: damaged-save
    what: 'A garbled save with an even tile that is no power of two, such as 6, is loaded.'
    edits:
      - {find: "Integer.bitCount(value) != 1", with: "value % 2 != 0"}
  - id: password-case-ignored
    requirement: login
    what: 'logIn accepts a password in the wrong letter case.'
    edits:
      - {find: "passwords.get(index).equals(password)", with: "passwords.get(index).equalsIgnoreCase(password)"}
  - id: first-name-can-be-retaken
    requirement: login
    what: 'Registering the name of the very first user again returns true.'
    edits:
      - {find: "if (find(name) >= 0) {", with: "if (find(name) > 0) {"}
  - id: user-save-never-replaced
    requirement: user-save
    what: 'A second saveGame returns true but leaves the first save of that user in place.'
    edits:
      - {find: "saveTo(users.saveOf(user));", with: "if (!users.saveOf(user).toFile().exists()) {\n            saveTo(users.saveOf(user));\n        }"}
  - id: history-survives-load
    requirement: undo
    what: 'After load, undo goes back into the game before instead of returning false.'
    edits:
      - {find: "history.clear();\n        board = new Board(tiles);", with: "board = new Board(tiles);"}
  - id: machine-needs-a-merge
    requirement: machine
    what: 'chooseMove returns null when tiles can slide but none can merge.'
    edits:
      - {find: "int bestGain = -1;", with: "int bestGain = 0;"}

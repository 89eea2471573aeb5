faults:
  - id: both-first-tiles-asked-at-once
    requirement: opening
    what: 'newGame asks for both tiles before it places either, so the source sees an empty board twice and the second may land on the first.'
    edits:
      - {find: "board.addTile(source);\n        board.addTile(source);", with: "game2048.Tile first = source.next(new int[4][4]);\n        game2048.Tile second = source.next(new int[4][4]);\n        int[][] start = new int[4][4];\n        start[first.row()][first.column()] = first.value();\n        start[second.row()][second.column()] = second.value();\n        board = new Board(start);"}
  - id: new-game-keeps-score
    requirement: restart
    what: 'newGame keeps the score of the game before.'
    edits:
      - {find: "        score = 0;\n", with: ""}
  - id: load-adds-score
    requirement: loading
    what: 'load adds the given score to that of the game before.'
    edits:
      - {find: "score = startScore;", with: "score += startScore;"}
  - id: change-test-skips-last-row
    requirement: sliding
    what: 'The test for a change skips the bottom row, so a sideways slide that would move only tiles of that row is refused.'
    edits:
      - {find: "trial.slide(direction);\n        for (int row = 0; row < SIZE; row++) {", with: "trial.slide(direction);\n        for (int row = 0; row < SIZE - 1; row++) {"}
  - id: gap-left-after-merge
    requirement: sliding
    what: 'The gaps are not closed again after merging, so the tiles behind a merged pair stop one square short.'
    edits:
      - {find: "gained += merge(line);\n            closeGaps(line);", with: "gained += merge(line);"}
  - id: last-pair-not-merged
    requirement: merging
    what: 'The merge loop stops one early, so the last two tiles of a full line never merge.'
    edits:
      - {find: "for (int i = 0; i < SIZE - 1; i++) {", with: "for (int i = 0; i < SIZE - 2; i++) {"}
  - id: one-merge-a-line
    requirement: merging
    what: 'Merging stops at the first pair of a line, so a second pair stays apart.'
    edits:
      - {find: "points += line[i];", with: "points += line[i];\n                break;"}
  - id: big-tiles-compared-as-objects
    requirement: merging
    what: 'Two tiles are compared as Integer objects with ==, so tiles of 128 and more never merge.'
    edits:
      - {find: "if (line[i] != 0 && line[i] == line[i + 1]) {", with: "Integer front = line[i];\n            Integer back = line[i + 1];\n            if (front != 0 && front == back) {"}
  - id: source-shown-board-before-slide
    requirement: new-tiles
    what: 'The source is shown the board from before the slide, so the new tile may land on a tile that has just moved there.'
    edits:
      - {find: "public void addTile(TileSource source) {", with: "public void addTile(TileSource source, Board before) {\n        addTile(unused -> source.next(before.tiles));\n    }\n\n    public void addTile(TileSource source) {"}
      - {find: "int gained = board.slide(direction);\n        score += gained;\n        board.addTile(source);", with: "Board before = board.copy();\n        int gained = board.slide(direction);\n        score += gained;\n        board.addTile(source, before);"}
  - id: no-tile-after-win
    requirement: new-tiles
    what: 'The slide that makes 2048 brings no new tile.'
    edits:
      - {find: "score += gained;\n        board.addTile(source);", with: "score += gained;\n        if (!board.hasGoal()) {\n            board.addTile(source);\n        }"}
  - id: second-merge-overwrites-points
    requirement: score
    what: 'When two pairs merge in one line, only the second is scored.'
    edits:
      - {find: "points += line[i];", with: "points = line[i];"}
  - id: winning-merge-not-scored
    requirement: score
    what: 'The score is added only while the game is not won, so the slide that makes 2048 gains nothing.'
    edits:
      - {find: "score += gained;", with: "if (!board.hasGoal()) {\n            score += gained;\n        }"}
  - id: true-only-with-merge
    requirement: answers
    what: 'A slide that merges nothing is made, but returns false.'
    edits:
      - {find: "board.addTile(source);\n        return true;", with: "board.addTile(source);\n        return gained > 0;"}
  - id: stuck-beats-won
    requirement: ending
    what: 'A stuck board is tested before the goal, so making 2048 on a board that is then stuck loses.'
    edits:
      - {find: "if (board.hasGoal()) {", with: "if (board.isStuck()) {\n            return Status.LOST;\n        }\n        if (board.hasGoal()) {"}
      - {find: "if (board.isStuck()) {\n            return Status.LOST;\n        }\n        return Status.PLAYING;", with: "return Status.PLAYING;"}
  - id: stuck-test-misses-last-column
    requirement: ending
    what: 'The test for equal tiles one above the other leaves out the last column, so a full board whose only pair is there is lost.'
    edits:
      - {find: "if (row + 1 < SIZE && here", with: "if (row + 1 < SIZE && column + 1 < SIZE && here"}
  - id: won-save-refused
    requirement: own-save
    what: 'The check of a saved board takes only tiles below 2048, so the save of a won game is refused.'
    edits:
      - {find: "if (value < 2 || Integer", with: "if (value < 2 || value >= GOAL || Integer"}
  - id: saved-score-read-as-short
    requirement: own-save
    what: 'The saved score is parsed as a short, so a save with a score above 32,767 is refused.'
    edits:
      - {find: "Integer.parseInt(lines.get(1).substring(SCORE.length()))", with: "Short.parseShort(lines.get(1).substring(SCORE.length()))"}
  - id: even-is-taken-for-power-of-two
    requirement: damaged-save
    what: 'A saved tile only has to be even, so a garbled save loads with a tile such as 6 or 18.'
    edits:
      - {find: "Integer.bitCount(value) != 1", with: "value % 2 != 0"}
  - id: score-zeroed-before-reading
    requirement: damaged-save
    what: 'loadFrom sets the score to 0 before it reads the file, so a refused file wipes the score of the game in hand.'
    edits:
      - {find: "Snapshot saved = SaveFile.read(file);", with: "score = 0;\n        Snapshot saved = SaveFile.read(file);"}
  - id: name-found-by-prefix
    requirement: login
    what: 'A name is matched by its beginning, so ann counts as taken once anna has registered.'
    edits:
      - {find: "names.get(i).equals(name)", with: "names.get(i).startsWith(name)"}
  - id: failed-login-keeps-user
    requirement: login
    what: 'After a failed logIn the user before stays logged in.'
    edits:
      - {find: "user = null;\n            return false;", with: "return false;"}
  - id: save-numbered-by-user-count
    requirement: user-save
    what: 'A user''s save file is numbered by how many users there are, so all share one, and it is lost when another registers.'
    edits:
      - {find: "\"game\" + find(name) + \".txt\"", with: "\"game\" + names.size() + \".txt\""}
  - id: undo-refused-after-loss
    requirement: undo
    what: 'undo refuses to take back the slide that lost the game.'
    edits:
      - {find: "if (history.isEmpty()) {", with: "if (history.isEmpty() || status() == Status.LOST) {"}
  - id: machine-needs-a-merge
    requirement: machine
    what: 'chooseMove returns null when no slide gains any points.'
    edits:
      - {find: "int bestGain = -1;", with: "int bestGain = 0;"}

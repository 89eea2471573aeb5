faults:
  - id: both-opening-tiles-asked-first
    requirement: opening
    what: 'newGame asks for both tiles before it places either, so the source sees an empty board twice and may give the same square again.'
    edits:
      - {find: "board = new Board();\n        board.addTile(source);\n        board.addTile(source);", with: "int[][] start = new int[Board.SIZE][Board.SIZE];\n        game2048.Tile first = source.next(start);\n        game2048.Tile second = source.next(start);\n        start[first.row()][first.column()] = first.value();\n        start[second.row()][second.column()] = second.value();\n        board = new Board(start);"}
  - id: new-game-keeps-score
    requirement: restart
    what: 'newGame does not reset the score, so a second game starts with the points of the first.'
    edits:
      - {find: "        score = 0;\n", with: ""}
  - id: load-adds-to-score
    requirement: loading
    what: 'load adds the given score to that of the game before instead of replacing it.'
    edits:
      - {find: "score = startScore;", with: "score += startScore;"}
  - id: gap-left-after-merge
    requirement: sliding
    what: 'The line is not closed up again after merging, so a merge leaves a gap in front of the tiles behind it.'
    edits:
      - {find: "gained += merge(line);\n            closeGaps(line);", with: "gained += merge(line);"}
  - id: bottom-row-change-unseen
    requirement: sliding
    what: 'The test for a change skips the bottom row, so a sideways slide that would move only that row is refused.'
    edits:
      - {find: "trial.slide(direction);\n        for (int row = 0; row < SIZE; row++) {", with: "trial.slide(direction);\n        for (int row = 0; row < SIZE - 1; row++) {"}
  - id: one-merge-per-line
    requirement: merging
    what: 'The loop is left after the first merge, so the second pair of a line does not merge.'
    edits:
      - {find: "points += line[i];", with: "points += line[i];\n                break;"}
  - id: merged-tile-merges-on
    requirement: merging
    what: 'The merged tile is put in the rear square, where it is compared again, so 2 2 4 becomes 8 in one slide.'
    edits:
      - {find: "line[i] *= 2;\n                line[i + 1] = 0;\n                points += line[i];", with: "line[i + 1] *= 2;\n                line[i] = 0;\n                points += line[i + 1];"}
  - id: rear-pair-of-three-merges
    requirement: merging
    what: 'The line is merged from the back, so of three equal tiles the two at the rear merge.'
    edits:
      - {find: "for (int i = 0; i < SIZE - 1; i++) {", with: "for (int i = SIZE - 2; i >= 0; i--) {"}
      - {find: "points += line[i];", with: "points += line[i];\n                i--;"}
  - id: no-tile-after-winning-slide
    requirement: new-tiles
    what: 'The slide that makes 2048 brings no new tile.'
    edits:
      - {find: "score += gained;\n        board.addTile(source);", with: "score += gained;\n        if (!board.hasGoal()) {\n            board.addTile(source);\n        }"}
  - id: source-asked-twice
    requirement: new-tiles
    what: 'After a slide the source is asked once for the square and again for the value, so two tiles are drawn and mixed.'
    edits:
      - {find: "score += gained;\n        board.addTile(source);", with: "score += gained;\n        board.addTile(now -> {\n            game2048.Tile place = source.next(now);\n            return new game2048.Tile(place.row(), place.column(), source.next(now).value());\n        });"}
  - id: last-merge-of-line-scores
    requirement: score
    what: 'The points of a line are assigned instead of added, so of two merges in one line only the second scores.'
    edits:
      - {find: "points += line[i];", with: "points = line[i];"}
  - id: true-only-with-merge
    requirement: answers
    what: 'slide returns whether points were gained, so a slide without a merge is made but returns false.'
    edits:
      - {find: "board.addTile(source);\n        return true;", with: "board.addTile(source);\n        return gained > 0;"}
  - id: stuck-beats-won
    requirement: ending
    what: 'A stuck board is tested for first, so a 2048 on a stuck board counts as lost.'
    edits:
      - {find: "if (board.hasGoal()) {\n            return Status.WON;\n        }\n        if (board.isStuck()) {\n            return Status.LOST;\n        }", with: "if (board.isStuck()) {\n            return Status.LOST;\n        }\n        if (board.hasGoal()) {\n            return Status.WON;\n        }"}
  - id: last-column-pair-missed
    requirement: ending
    what: 'The test for equal tiles above each other skips the last column, so a full board whose only pair is there counts as lost.'
    edits:
      - {find: "if (row + 1 < SIZE && here", with: "if (row + 1 < SIZE && column + 1 < SIZE && here"}
  - id: won-save-refused
    requirement: own-save
    what: 'The check of a save allows only tiles below 2048, so the save of a won game is refused.'
    edits:
      - {find: "if (value < 2 || Integer", with: "if (value < 2 || value >= GOAL || Integer"}
  - id: saved-score-not-restored
    requirement: own-save
    what: 'loadFrom brings back the board but not the score.'
    edits:
      - {find: "        score = saved.score();\n", with: ""}
  - id: even-tile-passes
    requirement: damaged-save
    what: 'A saved tile need only be even, so a file garbled to hold a 6 or an 18 is loaded.'
    edits:
      - {find: "Integer.bitCount(value) != 1", with: "value % 2 != 0"}
  - id: row-length-unchecked
    requirement: damaged-save
    what: 'The numbers in a saved row are not counted, so a row that has lost a number or a space throws ArrayIndexOutOfBoundsException.'
    edits:
      - {find: "                if (words.length != Board.SIZE) {\n                    return null;\n                }\n", with: ""}
  - id: password-case-ignored
    requirement: login
    what: 'Passwords are compared without regard to letter case.'
    edits:
      - {find: "passwords.get(index).equals(password)", with: "passwords.get(index).equalsIgnoreCase(password)"}
  - id: first-name-can-be-taken-again
    requirement: login
    what: 'The test for a taken name uses > 0, so the first user''s name can be registered a second time.'
    edits:
      - {find: "if (find(name) >= 0) {", with: "if (find(name) > 0) {"}
  - id: second-save-is-dropped
    requirement: user-save
    what: 'saveGame writes only if the user has no file yet, so a later save returns true but the first one comes back.'
    edits:
      - {find: "saveTo(users.saveOf(user));", with: "if (!java.nio.file.Files.exists(users.saveOf(user))) {\n            saveTo(users.saveOf(user));\n        }"}
  - id: save-numbered-by-user-count
    requirement: user-save
    what: 'The save is numbered by the count of users, so all users share it and it is lost when another registers.'
    edits:
      - {find: "\"game\" + find(name) + \".txt\"", with: "\"game\" + names.size() + \".txt\""}
  - id: undo-reaches-past-load
    requirement: undo
    what: 'load does not clear the history, so undo goes back into the game before.'
    edits:
      - {find: "history.clear();\n        board = new Board(tiles);", with: "board = new Board(tiles);"}
  - id: no-choice-without-merge
    requirement: machine
    what: 'The best gain starts at 0, so chooseMove returns null when no slide merges anything.'
    edits:
      - {find: "int bestGain = -1;", with: "int bestGain = 0;"}

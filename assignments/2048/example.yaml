program: [example, ../../examples/keeping]
students:
  correct: []
  merges-twice:
    - {find: "score += 2 * tile; mayMerge = false;", with: "score += 2 * tile;"}
  always-two:
    - {find: "= tile.value();", with: "= 2;"}
  half-the-score:
    - {find: "score += 2 * tile;", with: "score += tile;"}
  any-letter-case:
    - {find: ".equals(password)", with: ".equalsIgnoreCase(password)"}

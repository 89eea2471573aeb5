program: [example, ../../examples/keeping]
students:
  correct: []
  only-from-top-left:
    - {find: "int top = row - alike(row, column, -1, 0) % height;", with: "int top = row;"}
  any-exit:
    - {find: "blockAt(4, 1) == 4 && blockAt(4, 2) == 4", with: "blockAt(4, 1) == 4 || blockAt(4, 2) == 4"}
  one-save-for-all:
    - {find: "folder.resolve(user + \".game\")", with: "folder.resolve(\"saved.game\")"}

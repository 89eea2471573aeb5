program: example
students:
  correct: []
  elephant-takes-rat:
    - {find: "return hunter == 'r';", with: "return true;"}
  leaps-over-rats:
    - {find: "while (leaps && river(to) && !animals.containsKey(to)) {", with: "while (leaps && river(to)) {"}

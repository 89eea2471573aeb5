format: 1
title: Jungle by animal
game: jungle
seed: a-stored-seed
tasks:
  - id: play
    title: Play
    points: 60
    derive: play
    requirements:
      - {id: rat, title: The rat, points: 8}
      - {id: cat, title: The cat, points: 2}
      - {id: dog, title: The dog, points: 2.5}
      - {id: wolf, title: The wolf, points: 2.5}
      - {id: leopard, title: The leopard, points: 3}
      - {id: tiger, title: The tiger, points: 6}
      - {id: lion, title: The lion, points: 6}
      - {id: elephant, title: The elephant, points: 5}
      - {id: turns, title: Turns and refusals, points: 9, topics: [turn, capture, game], curve: {useless-at: 100%}}
      - {id: move-files, title: Move files, points: 7, topics: [move-file]}
      - {id: ending, title: The end of the game, points: 9}

# The island's beacon has gone dark. Its lens lies in the hollow and its oil in the temple, and the key to its
# tower was lost down the mine.
moves: 4
fewest_turns: true
costs:
  '=': 1    # road
  '.': 2    # grass
  'T': 4    # forest
  ':': 5    # sand
  '^': 12   # mountain, or rubble below ground
  '~': 20   # water
  '_': 1    # dungeon floor
  '#': wall
maps:
  island: island.txt
  hollow: hollow.txt
  mine: mine.txt
  temple: temple.txt
portals:
  - {from: [island, 3, 2], to: [hollow, 13, 14]}
  - {from: [island, 27, 4], to: [mine, 8, 14]}
  - {from: [island, 38, 18], to: [temple, 13, 14]}
  - {from: [island, 30, 16], to: [island, 36, 17], cost: 10}  # a ferry
  - {from: [hollow, 6, 1], to: [island, 13, 4], cost: 5, one_way: true}  # a stream
start: [island, 4, 14]
objectives:
  - {name: lens, at: [hollow, 21, 3]}
  - {name: key, at: [mine, 22, 4]}
  - {name: oil, at: [temple, 13, 3]}
  - {name: beacon, at: [island, 33, 2], after: [lens, oil]}
doors:
  - {at: [island, 33, 4], needs: key}

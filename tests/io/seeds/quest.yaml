world: {file: keep.ldtk, wall: stone, others: 1}
maps: {town: {file: town.tmx, legend: town-legend.yaml}, office: office.yaml}
portals: [{from: [Cellar, Chest], to: [town, player]}]
start: [Yard, 1, 1]
objectives: [{name: a, at: [office, 0m, 0m]}]
radius: 0.2
clearance: {distance: 1, cost: 2}

wall_layer: walls
wall_object: cart
costs: {mud: 5}

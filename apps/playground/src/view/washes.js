// What a search or a flood lays over the colour of a cell's ground.

/** From `heat` on, they are the steps of a ramp from near to far. */
export const washes = { none: 0, open: 1, closed: 2, heat: 3, heatSteps: 32, count: 35 };

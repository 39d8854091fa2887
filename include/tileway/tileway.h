/* Tileway for C99 and for other languages' foreign-function interfaces. Link with `pkg-config tileway`.
 *
 *     const char* rows[] = {"..#.", "#.#.", "#..."};
 *     tw_map* map;
 *     tw_cell cells[16];
 *     tw_path path = {.cells = cells, .capacity = 16};
 *     if (tw_map_from_rows(rows, 3, NULL, 0, TW_SQUARE, &map) ||
 *         tw_find_path(map, NULL, (tw_cell){0, 0}, (tw_cell){3, 0}, &path)) puts(tw_error_message());
 *     tw_map_destroy(map);
 *
 * Errors. A call that can fail returns a tw_error, which is 0 on success. A failed call changes nothing, and
 * sets any handle that it would have made to NULL. Having no path is a status, not an error.
 *
 * Handles. Destroy each handle once, in any order: an object keeps alive whatever it needs. Destroying NULL
 * does nothing. Given NULL, a call fails or, if it cannot, returns its "none": 0, TW_WALL and so on.
 *
 * Options. Fill an options struct with its _defaults function, then change what you need. NULL stands for the
 * defaults. The library keeps no pointer of yours after a call, unless the call says so.
 *
 * Buffers. A call that takes `capacity` sets `*count` to the number of elements that there are. If they do
 * not fit it writes none and returns TW_BUFFER_TOO_SMALL. With a NULL buffer it only counts.
 *
 * Text. All text is UTF-8 and ends with a 0, which counts as an element. Text that a call returns lasts until
 * its handle is changed or destroyed.
 *
 * Arrays. Grids are row by row from the top: cell (x, y) is element y * width + x.
 *
 * Threads. Any thread may use a map, an index or a world at any time, and several may read one handle through
 * const pointers. Use other handles from one thread at a time.
 *
 * The C++ headers beside this one, and docs/guide.md, say more of each idea under the same names. */
#ifndef TILEWAY_H
#define TILEWAY_H

/* NOLINTBEGIN(modernize-*,performance-enum-size,readability-identifier-naming): this is C */
#include <math.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#if defined(_WIN32) && defined(TW_BUILDING)
#define TW_API __declspec(dllexport)
#elif defined(__GNUC__)
#define TW_API __attribute__((visibility("default")))
#else
#define TW_API
#endif

#ifdef __cplusplus
extern "C" {
#endif

/* Such as "0.1.0". */
TW_API const char* tw_version(void);

/* ---- Errors ------------------------------------------------------------------------------------------ */

typedef int32_t tw_error;
enum {
  TW_OK,
  TW_INVALID_ARGUMENT,
  TW_OFF_MAP,
  TW_TOO_LARGE, /* Past one of the limits in limits.hpp. */
  TW_BAD_FILE,
  TW_OUT_OF_MEMORY,
  TW_CANCELLED,
  TW_BUFFER_TOO_SMALL,
  TW_SYSTEM_ERROR /* The system refused something else, such as a thread. */
};

/* The cause of this thread's latest failure and, where there is one, the mend. It lasts until the next. */
TW_API const char* tw_error_message(void);

/* ---- Cells and directions ---------------------------------------------------------------------------- */

/* x is the column and y the row, both from 0, with y growing downward. */
typedef struct tw_cell {
  int32_t x, y;
} tw_cell;

typedef struct tw_rect {
  int32_t x, y, width, height;
} tw_rect;

typedef int32_t tw_direction;
enum {
  TW_RIGHT,
  TW_DOWN,
  TW_LEFT,
  TW_UP,
  TW_DOWN_RIGHT,
  TW_DOWN_LEFT,
  TW_UP_LEFT,
  TW_UP_RIGHT,
  TW_NO_DIRECTION
};

/* The names say which rows sit half a cell to the right, or which columns half a cell lower. */
typedef int32_t tw_layout;
enum {
  TW_SQUARE,
  TW_HEX_ODD_ROWS,
  TW_HEX_EVEN_ROWS,
  TW_HEX_ODD_COLUMNS,
  TW_HEX_EVEN_COLUMNS,
  TW_STAGGERED_ODD_ROWS,
  TW_STAGGERED_EVEN_ROWS,
  TW_STAGGERED_ODD_COLUMNS,
  TW_STAGGERED_EVEN_COLUMNS
};

/* "R", "DL" and so on for squares, and "E", "SW" and so on elsewhere. */
TW_API const char* tw_direction_name(tw_direction direction, tw_layout layout);
/* Whether the layout has such a step. The cell that it leads to may be off the map. */
TW_API bool tw_neighbour(tw_cell cell, tw_direction direction, tw_layout layout, tw_cell* neighbour);
/* The step from one cell to the other, or TW_NO_DIRECTION if they are not neighbours. */
TW_API tw_direction tw_direction_between(tw_cell from, tw_cell to, tw_layout layout);
/* In a straight line, or on hexes in steps. */
TW_API double tw_distance(tw_cell a, tw_cell b, tw_layout layout);

/* ---- Maps -------------------------------------------------------------------------------------------- */

/* The cost that blocks. Any other cost is a finite number from 0 up. */
#define TW_WALL HUGE_VAL

/* A terrain is any number below TW_NO_TERRAIN, which marks a cell with a cost of its own. */
enum { TW_NO_TERRAIN = 0xFFFF };

typedef struct tw_terrain_cost {
  int32_t terrain;
  double cost;
} tw_terrain_cost;

/* What a 0 means in an array of costs. Many arrays use it for a wall, so it is never guessed. */
typedef int32_t tw_zero;
enum { TW_ZERO_REFUSE, TW_ZERO_BLOCKS, TW_ZERO_IS_FREE };

/* A grid of cells, each with a terrain or a cost of its own, under any number of layers. */
typedef struct tw_map tw_map;

TW_API tw_error tw_map_filled(int32_t width, int32_t height, double cost, tw_layout layout, tw_map** map);
TW_API tw_error tw_map_from_costs(int32_t width, int32_t height, const double* costs, size_t count,
                                  tw_zero zero, tw_layout layout, tw_map** map);
TW_API tw_error tw_map_from_float_costs(int32_t width, int32_t height, const float* costs, size_t count,
                                        tw_zero zero, tw_layout layout, tw_map** map);
TW_API tw_error tw_map_from_byte_costs(int32_t width, int32_t height, const uint8_t* costs, size_t count,
                                       tw_zero zero, tw_layout layout, tw_map** map);
/* `costs` must name every terrain. */
TW_API tw_error tw_map_from_terrain(int32_t width, int32_t height, const uint16_t* terrain, size_t count,
                                    const tw_terrain_cost* costs, size_t cost_count, tw_layout layout,
                                    tw_map** map);
/* Each byte is a terrain. With NULL for `costs`, '.' costs 1 and '#' is a wall. */
TW_API tw_error tw_map_from_rows(const char* const* rows, size_t row_count, const tw_terrain_cost* costs,
                                 size_t cost_count, tw_layout layout, tw_map** map);
/* A separate map with the same cells, barriers and layers. */
TW_API tw_error tw_map_clone(const tw_map* map, tw_map** clone);
TW_API void tw_map_destroy(tw_map* map);

TW_API int32_t tw_map_width(const tw_map* map);
TW_API int32_t tw_map_height(const tw_map* map);
TW_API tw_layout tw_map_layout(const tw_map* map);
/* TW_WALL if the cell is one, is blocked by a layer or is off the map. */
TW_API double tw_map_cost(const tw_map* map, tw_cell cell);
TW_API int32_t tw_map_terrain(const tw_map* map, tw_cell cell);
/* The same for every cell. */
TW_API tw_error tw_map_costs(const tw_map* map, double* costs, size_t capacity, size_t* count);
TW_API tw_error tw_map_terrains(const tw_map* map, uint16_t* terrains, size_t capacity, size_t* count);
TW_API tw_error tw_map_terrain_costs(const tw_map* map, tw_terrain_cost* costs, size_t capacity,
                                     size_t* count);
/* Grows with every edit that changes something. */
TW_API uint64_t tw_map_revision(const tw_map* map);
TW_API size_t tw_map_memory_bytes(const tw_map* map);

/* An edit waits for the queries in progress, and happens whole or not at all. */
TW_API tw_error tw_map_set_cost(tw_map* map, tw_rect area, double cost);
TW_API tw_error tw_map_set_terrain(tw_map* map, tw_rect area, int32_t terrain);
/* Adds a terrain to the cost table, or reprices it all over the map. */
TW_API tw_error tw_map_set_terrain_cost(tw_map* map, int32_t terrain, double cost);

/* A thin wall stands on one side of a cell and stops steps in both directions. */
TW_API tw_error tw_map_set_thin_wall(tw_map* map, tw_cell cell, tw_direction side, bool present);
TW_API bool tw_map_has_thin_wall(const tw_map* map, tw_cell cell, tw_direction side);
/* No step into or out of these cells may go against `flow`. TW_NO_DIRECTION makes them two-way again. */
TW_API tw_error tw_map_set_one_way(tw_map* map, tw_rect area, tw_direction flow);
TW_API tw_direction tw_map_one_way(const tw_map* map, tw_cell cell);

/* A layer is a named mask in which 0 blocks. With a count of 0 it starts all open. */
TW_API tw_error tw_map_add_layer(tw_map* map, const char* name, const uint8_t* open, size_t count);
TW_API tw_error tw_map_edit_layer(tw_map* map, const char* name, tw_rect area, bool open);
TW_API tw_error tw_map_enable_layer(tw_map* map, const char* name, bool enabled);
TW_API tw_error tw_map_remove_layer(tw_map* map, const char* name);
/* The names one after another, each with its 0. */
TW_API tw_error tw_map_layer_names(const tw_map* map, char* names, size_t capacity, size_t* count);

/* ---- Movers ------------------------------------------------------------------------------------------ */

/* How many of the two cells beside a diagonal step must be open: both, one or neither. */
typedef int32_t tw_corners;
enum { TW_CORNERS_NEVER, TW_CORNERS_ONE, TW_CORNERS_ALWAYS };

/* How one kind of unit moves. A step costs its length times the cost of the cell entered. */
typedef struct tw_mover {
  uint32_t struct_size;
  int32_t moves; /* 8, or 4 for no diagonals. */
  tw_corners corners;
  int32_t size;                 /* The unit covers size x size cells, and its position is the top left. */
  double diagonal;              /* The length of a diagonal step, from 1 to 2. */
  double turn_cost;             /* Added for each turn. */
  double straight_factor;       /* Scales a step that keeps its direction; above 0 and at most 1. */
  double radius;                /* Of a round unit. */
  double clearance_distance;    /* How far beyond the radius a wall still matters. */
  double clearance_cost;        /* Added where the unit touches a wall, falling to 0 at that distance. */
  const tw_terrain_cost* costs; /* What terrain costs this unit, where that is not what the map says. */
  size_t cost_count;
  bool fewest_turns; /* Among the cheapest paths, take one with the fewest turns. */
} tw_mover;

/* Call each _defaults function as tw_mover_defaults(&mover, sizeof mover). */
TW_API void tw_mover_defaults(tw_mover* mover, size_t struct_size);

/* ---- Queries and paths ------------------------------------------------------------------------------- */

typedef int32_t tw_goal_kind;
enum {
  TW_GOAL_CELL,       /* `goal` */
  TW_GOAL_ANY_OF,     /* The cheapest of `goals` to reach. */
  TW_GOAL_ON_TERRAIN, /* Any cell that holds `goal_terrain`. */
  TW_GOAL_NEXT_TO     /* Any position one step from `goal_area`. */
};

/* Who else is on the map, for one query. Cells under the unit at its start are ignored. */
typedef struct tw_occupied {
  const tw_cell* blockers; /* As if they were walls. */
  size_t blocker_count;
  const tw_cell* no_stop; /* May be crossed, but no path ends on them. */
  size_t no_stop_count;
} tw_occupied;

typedef struct tw_query {
  uint32_t struct_size;
  tw_goal_kind goal_kind;
  tw_cell start;
  tw_cell goal;
  tw_rect goal_area;
  int32_t goal_terrain;
  tw_direction facing;  /* From which the first step may be a turn. */
  double most_distance; /* With these two the path may end at any such distance from a goal. */
  double least_distance;
  double cost_limit; /* Paths that cost more do not count. */
  const tw_cell* goals;
  size_t goal_count;
  tw_occupied occupied;
  bool nearest; /* If no goal can be reached, go as near to one as can be. */
  bool escape;  /* From a blocked start, first walk straight to the nearest open cell. */
} tw_query;

TW_API void tw_query_defaults(tw_query* query, size_t struct_size);

/* The first that applies. */
typedef int32_t tw_status;
enum {
  TW_START_BLOCKED,
  TW_FOUND,
  TW_PARTIAL, /* The path ends at the nearest cell, as the query allowed. */
  TW_GOAL_BLOCKED,
  TW_UNREACHABLE,
  TW_UNDECIDED /* Only of a quest: it is too large to settle, and no order was found. */
};

/* Such as "goal_blocked". */
TW_API const char* tw_status_name(tw_status status);

/* You set `cells` and `capacity`, and a call sets the rest, also when the buffer is NULL or too small. */
typedef struct tw_path {
  tw_cell* cells; /* From the start to the end, both included. */
  size_t capacity;
  size_t count; /* 0 without a path. */
  tw_status status;
  tw_direction facing; /* The query's. */
  tw_layout layout;    /* The map's. */
  bool answered_by_index;
  double cost;
  uint64_t expanded; /* The work done, in search nodes. */
} tw_path;

/* One for each step. */
TW_API tw_error tw_path_moves(const tw_path* path, tw_direction* moves, size_t capacity, size_t* count);
TW_API tw_error tw_path_turns(const tw_path* path, int32_t* turns);
/* The start, each cell at which the path turns, and the end. */
TW_API tw_error tw_path_waypoints(const tw_path* path, tw_cell* waypoints, size_t capacity, size_t* count);

/* One path, for callers who ask once. */
TW_API tw_error tw_find_path(const tw_map* map, const tw_mover* mover, tw_cell start, tw_cell goal,
                             tw_path* path);

/* The arguments of tw_map_from_costs and its kin. Set one of the three pointers. */
typedef struct tw_cost_array {
  int32_t width, height;
  const double* costs;
  const float* float_costs;
  const uint8_t* byte_costs;
  size_t count;
  tw_zero zero;
  tw_layout layout;
} tw_cost_array;

/* The path that a planner would find on a map of these costs, in less time than making that map takes. */
TW_API tw_error tw_find_path_in_costs(const tw_cost_array* array, const tw_mover* mover,
                                      const tw_query* query, tw_path* path);

/* ---- Planners ---------------------------------------------------------------------------------------- */

/* Answers queries for one kind of unit on one map, and always sees the map's latest edits. It holds a
 * search's memory, so keep it between queries and give each thread its own. */
typedef struct tw_planner tw_planner;

TW_API tw_error tw_planner_create(const tw_map* map, const tw_mover* mover, tw_planner** planner);
TW_API void tw_planner_destroy(tw_planner* planner);
TW_API size_t tw_planner_memory_bytes(const tw_planner* planner);

TW_API tw_error tw_planner_find(tw_planner* planner, tw_cell start, tw_cell goal, tw_path* path);
TW_API tw_error tw_planner_find_query(tw_planner* planner, const tw_query* query, tw_path* path);
/* The latest answer of those two again, with no search: for when the buffer was too small. */
TW_API tw_error tw_planner_last_path(const tw_planner* planner, tw_path* path);

/* TW_WALL if there is no path. */
TW_API tw_error tw_planner_cost(tw_planner* planner, const tw_query* query, double* cost);
/* A row for each start, with the cost to each goal. */
TW_API tw_error tw_planner_cost_matrix(tw_planner* planner, const tw_cell* starts, size_t start_count,
                                       const tw_cell* goals, size_t goal_count, const tw_cell* blockers,
                                       size_t blocker_count, double* costs, size_t capacity, size_t* count);

/* In constant time, taking one-way cells as two-way. */
TW_API tw_error tw_planner_connected(const tw_planner* planner, tw_cell a, tw_cell b, bool* connected);
/* Whether there is a path from `a` to `b`, but would be none if the area were a wall. */
TW_API tw_error tw_planner_would_disconnect(tw_planner* planner, tw_rect area, tw_cell a, tw_cell b,
                                            bool* would);
TW_API tw_error tw_planner_line_of_sight(const tw_planner* planner, tw_cell from, tw_cell to, bool* clear);
/* What the unit pays to enter this position, or TW_WALL. */
TW_API double tw_planner_cell_cost(const tw_planner* planner, tw_cell position);
/* Before any price for turning; TW_WALL if the unit cannot take the step. */
TW_API tw_error tw_planner_step_cost(tw_planner* planner, tw_cell from, tw_direction direction,
                                     const tw_cell* blockers, size_t blocker_count, double* cost);
/* The first cell of a stored path that the unit cannot stand on or step to, or `cell_count` if none. */
TW_API tw_error tw_planner_first_obstacle(tw_planner* planner, const tw_cell* cells, size_t cell_count,
                                          const tw_cell* blockers, size_t blocker_count, size_t* first);

/* Straight lines between the centres of cells. Set `waypoints` and `capacity`, as for a path. */
typedef struct tw_polyline {
  tw_cell* waypoints;
  size_t capacity; /* The path's count is always enough. */
  size_t count;
  double length;
  double cost;
} tw_polyline;

/* Pulls a path straight wherever there is line of sight and the line costs no more. */
TW_API tw_error tw_planner_smooth(tw_planner* planner, const tw_cell* cells, size_t cell_count,
                                  const tw_cell* blockers, size_t blocker_count, tw_polyline* polyline);

/* ---- Paused searches --------------------------------------------------------------------------------- */

typedef struct tw_watch {
  uint32_t struct_size;
  bool visits;       /* Keep what each step does, for tw_planner_visits. */
  bool plain_a_star; /* Search cell by cell as a textbook does. It is slower and finds the same cost. */
} tw_watch;

TW_API void tw_watch_defaults(tw_watch* watch, size_t struct_size);

typedef int32_t tw_visit_kind;
enum {
  TW_OPENED,
  TW_CLOSED,
  TW_RESTARTED /* An edit made the search start over: forget the visits so far. */
};

typedef struct tw_visit {
  tw_visit_kind kind;
  tw_cell cell;
  double g; /* The cost from the start, by the best way known so far. */
  double h; /* A lower bound on the cost from here to the goal. */
  double f; /* g + h. */
} tw_visit;

/* Sets a search up, in place of any other. Other queries in between do not disturb it. */
TW_API tw_error tw_planner_begin(tw_planner* planner, const tw_query* query, const tw_watch* watch);
/* Expands about `budget` nodes. The answer is that of tw_planner_find_query, whatever the budgets. */
TW_API tw_error tw_planner_step(tw_planner* planner, uint64_t budget, bool* over);
/* Those of the latest step, in order. */
TW_API tw_error tw_planner_visits(const tw_planner* planner, tw_visit* visits, size_t capacity,
                                  size_t* count);
/* The answer. Until the search is over, it is an error to ask. */
TW_API tw_error tw_planner_path(const tw_planner* planner, tw_path* path);
TW_API void tw_planner_cancel(tw_planner* planner);
TW_API bool tw_planner_searching(const tw_planner* planner);
TW_API uint64_t tw_planner_work_done(const tw_planner* planner);

/* ---- Ranges and fields ------------------------------------------------------------------------------- */

/* Every cell that a unit can stop on for at most a budget. Later edits leave it alone. */
typedef struct tw_range tw_range;

typedef struct tw_reach {
  tw_cell cell;
  double cost;
} tw_reach;

/* `occupied` may be NULL. */
TW_API tw_error tw_planner_range(tw_planner* planner, tw_cell start, double budget, tw_direction facing,
                                 const tw_occupied* occupied, tw_range** range);
TW_API void tw_range_destroy(tw_range* range);
TW_API tw_error tw_range_cells(const tw_range* range, tw_reach* cells, size_t capacity, size_t* count);
/* TW_WALL for a cell out of range. */
TW_API double tw_range_cost(const tw_range* range, tw_cell cell);
TW_API tw_error tw_range_path_to(const tw_range* range, tw_cell cell, tw_path* path);

/* A value and a direction for every cell: one search that serves any number of units. */
typedef struct tw_field tw_field;

/* A lower value, which may be negative, draws from further away. */
typedef struct tw_seed {
  tw_cell cell;
  double value;
} tw_seed;

/* For each cell, the least of a seed's value plus the cost of going to that seed, or of coming from it. */
TW_API tw_error tw_planner_field_toward(tw_planner* planner, const tw_seed* seeds, size_t count,
                                        tw_field** field);
TW_API tw_error tw_planner_field_from(tw_planner* planner, const tw_seed* seeds, size_t count,
                                      tw_field** field);
/* Leads away from the threats. The further `boldness` is above 1, the closer a unit will pass one. */
#define TW_USUAL_BOLDNESS 1.2
TW_API tw_error tw_planner_field_fleeing(tw_planner* planner, const tw_seed* threats, size_t count,
                                         double boldness, tw_field** field);
TW_API void tw_field_destroy(tw_field* field);

TW_API int32_t tw_field_width(const tw_field* field);
TW_API int32_t tw_field_height(const tw_field* field);
/* TW_WALL where no path links the cell to a seed. */
TW_API double tw_field_value(const tw_field* field, tw_cell cell);
TW_API tw_direction tw_field_direction(const tw_field* field, tw_cell cell);
/* Where the direction leads, or the cell itself if it has none. */
TW_API tw_cell tw_field_next(const tw_field* field, tw_cell cell);
TW_API tw_error tw_field_values(const tw_field* field, double* values, size_t capacity, size_t* count);
TW_API tw_error tw_field_directions(const tw_field* field, uint8_t* directions, size_t capacity,
                                    size_t* count);

/* ---- Indexes ----------------------------------------------------------------------------------------- */

/* What is worked out in advance about one map for one kind of unit, so that paths take microseconds. */
typedef struct tw_index tw_index;

typedef struct tw_index_options {
  uint32_t struct_size;
  int32_t threads;      /* 0 for one on each core. The index is the same for any number. */
  size_t memory_budget; /* In bytes, or 0 to let the library choose. */
  /* Called often on the building thread, with the share that is done. Return false to cancel. */
  bool (*progress)(void* user, double done);
  void* user;
} tw_index_options;

TW_API void tw_index_options_defaults(tw_index_options* options, size_t struct_size);
TW_API tw_error tw_index_build(const tw_map* map, const tw_mover* mover, const tw_index_options* options,
                               tw_index** index);
TW_API void tw_index_destroy(tw_index* index);
TW_API size_t tw_index_memory_bytes(const tw_index* index);
/* Into a mover that has been given its defaults. Its `costs` last as long as the handle. */
TW_API tw_error tw_index_mover(const tw_index* index, tw_mover* mover);

/* The index answers until the next edit. If the map's cells are not those indexed, nothing changes. */
TW_API tw_error tw_planner_use_index(tw_planner* planner, const tw_index* index);
TW_API void tw_planner_drop_index(tw_planner* planner);
TW_API bool tw_planner_indexed(const tw_planner* planner);

/* ---- Batches and queues ------------------------------------------------------------------------------ */

/* Many queries at once, over threads. The answers are the same for any number of threads. */
typedef struct tw_batch tw_batch;

typedef struct tw_batch_options {
  uint32_t struct_size;
  int32_t threads; /* 0 for one on each core. */
  /* Your own threads, in place of the batch's: call job(data) `count` times, side by side where you can, and
   * return when all the calls have. The batch keeps this pointer and `user`. */
  void (*jobs)(void* user, int32_t count, void (*job)(void* data), void* data);
  void* user;
} tw_batch_options;

TW_API void tw_batch_options_defaults(tw_batch_options* options, size_t struct_size);
TW_API tw_error tw_batch_create(const tw_map* map, const tw_mover* mover, const tw_batch_options* options,
                                tw_batch** batch);
TW_API void tw_batch_destroy(tw_batch* batch);
/* After an error the batch has no index. */
TW_API tw_error tw_batch_use_index(tw_batch* batch, const tw_index* index);
TW_API void tw_batch_drop_index(tw_batch* batch);
TW_API int32_t tw_batch_threads(const tw_batch* batch);
TW_API size_t tw_batch_memory_bytes(const tw_batch* batch);

/* Both keep their answers until the next call. */
TW_API tw_error tw_batch_find(tw_batch* batch, const tw_cell* starts, const tw_cell* goals, size_t count);
TW_API tw_error tw_batch_find_queries(tw_batch* batch, const tw_query* queries, size_t count);
/* The answer to one query, counted from 0, or its error: a wrong query spoils no other answer. */
TW_API tw_error tw_batch_path(const tw_batch* batch, size_t number, tw_path* path);

/* Queries that wait their turn, so that a frame's work is bounded. */
typedef struct tw_request_queue tw_request_queue;

TW_API tw_error tw_request_queue_create(const tw_map* map, const tw_mover* mover, tw_request_queue** queue);
TW_API void tw_request_queue_destroy(tw_request_queue* queue);
/* A ticket is never 0, and never given out twice. */
TW_API tw_error tw_request_queue_submit(tw_request_queue* queue, const tw_query* query, uint64_t* ticket);
/* Whether the request was still to be answered. It never will be. */
TW_API bool tw_request_queue_cancel(tw_request_queue* queue, uint64_t ticket);
TW_API size_t tw_request_queue_pending(const tw_request_queue* queue);
/* Spends about `budget` search nodes, and keeps the answers that this finished until the next call. */
TW_API tw_error tw_request_queue_work(tw_request_queue* queue, uint64_t budget, size_t* answer_count);
/* One of those, counted from 0. The ticket is set also when the answer is an error. */
TW_API tw_error tw_request_queue_answer(const tw_request_queue* queue, size_t number, uint64_t* ticket,
                                        tw_path* path);

/* ---- Worlds ------------------------------------------------------------------------------------------ */

/* Maps joined by portals, as one kind of unit travels them. Both are numbered from 0 as they are added. */
typedef struct tw_world tw_world;

typedef struct tw_place {
  int32_t map;
  tw_cell cell;
} tw_place;

/* Standing on an end does not force the hop. */
typedef struct tw_portal {
  tw_place from, to;
  double cost; /* The whole price of the hop. */
  bool one_way;
} tw_portal;

/* For a portal, an objective or a map where there is none. */
enum { TW_NONE = -1 };

/* A step to a neighbouring cell or, unless `portal` is TW_NONE, a hop. */
typedef struct tw_move {
  tw_place to;
  tw_direction direction;
  int32_t portal;
  tw_layout layout;
  double cost;
} tw_move;

TW_API tw_error tw_world_create(const tw_mover* mover, tw_world** world);
TW_API void tw_world_destroy(tw_world* world);
/* `number` may be NULL in both. */
TW_API tw_error tw_world_add_map(tw_world* world, const char* name, const tw_map* map, int32_t* number);
TW_API tw_error tw_world_add_portal(tw_world* world, const tw_portal* portal, int32_t* number);
TW_API tw_error tw_world_use_index(tw_world* world, int32_t map, const tw_index* index);

TW_API int32_t tw_world_map_count(const tw_world* world);
/* TW_NONE if no map has the name. */
TW_API int32_t tw_world_map_named(const tw_world* world, const char* name);
TW_API tw_error tw_world_map_name(const tw_world* world, int32_t number, char* name, size_t capacity,
                                  size_t* count);
/* A new handle to the same cells. */
TW_API tw_error tw_world_map(const tw_world* world, int32_t number, tw_map** map);
TW_API tw_error tw_world_portals(const tw_world* world, tw_portal* portals, size_t capacity, size_t* count);
TW_API uint64_t tw_world_revision(const tw_world* world);

/* A cheapest way from one place to another. */
typedef struct tw_route tw_route;

TW_API tw_error tw_world_route(const tw_world* world, tw_place from, tw_place to, tw_route** route);
TW_API void tw_route_destroy(tw_route* route);
TW_API tw_status tw_route_status(const tw_route* route);
TW_API double tw_route_cost(const tw_route* route);
TW_API tw_error tw_route_moves(const tw_route* route, tw_move* moves, size_t capacity, size_t* count);

/* ---- Quests ------------------------------------------------------------------------------------------ */

/* Objectives to collect in the best order. Names and places are checked when it is planned. */
typedef struct tw_quest tw_quest;

/* Collected by standing on it while holding all of `after`. */
typedef struct tw_objective {
  const char* name;
  const char* const* after;
  size_t after_count;
  tw_place at;
} tw_objective;

/* A wall until the objective that it needs is held. */
typedef struct tw_door {
  const char* needs;
  tw_place at;
} tw_door;

TW_API tw_error tw_quest_create(tw_place start, tw_quest** quest);
TW_API void tw_quest_destroy(tw_quest* quest);
TW_API tw_error tw_quest_add_objective(tw_quest* quest, const tw_objective* objective);
TW_API tw_error tw_quest_add_door(tw_quest* quest, const tw_door* door);
/* Without an end, the quest stops at its last objective. */
TW_API tw_error tw_quest_set_end(tw_quest* quest, tw_place end);
/* For a quest that is under way: this objective has been collected. */
TW_API tw_error tw_quest_hold(tw_quest* quest, const char* name);

TW_API tw_place tw_quest_start(const tw_quest* quest);
/* Whether it has one. */
TW_API bool tw_quest_end(const tw_quest* quest, tw_place* end);
TW_API tw_error tw_quest_objectives(const tw_quest* quest, tw_objective* objectives, size_t capacity,
                                    size_t* count);
TW_API tw_error tw_quest_doors(const tw_quest* quest, tw_door* doors, size_t capacity, size_t* count);

/* The cheapest way through a quest or, past 16 objectives, a good one. */
typedef struct tw_plan tw_plan;

typedef struct tw_leg {
  const char* to;       /* The objective's name, or "end". */
  const tw_move* moves; /* They last as long as the plan. */
  size_t move_count;
  int32_t objective; /* Its number, or TW_NONE for the end. */
  double cost;
  double total; /* Of this leg and those before it. */
} tw_leg;

TW_API tw_error tw_plan_quest(const tw_world* world, const tw_quest* quest, tw_plan** plan);
TW_API void tw_plan_destroy(tw_plan* plan);
TW_API tw_status tw_plan_status(const tw_plan* plan);
TW_API double tw_plan_cost(const tw_plan* plan);
/* Whether it is proven that no plan is cheaper. */
TW_API bool tw_plan_optimal(const tw_plan* plan);
TW_API tw_error tw_plan_legs(const tw_plan* plan, tw_leg* legs, size_t capacity, size_t* count);
/* Without a plan: what could not be reached. */
TW_API tw_error tw_plan_out_of_reach(const tw_plan* plan, const char** names, size_t capacity, size_t* count);

/* Plays a quest one move at a time, and plans again when the world changes. A route is a quest with an end
 * and no objectives. */
typedef struct tw_walk tw_walk;

typedef int32_t tw_event_kind;
enum { TW_STEP, TW_HOP, TW_PICK_UP, TW_FINISHED, TW_STUCK /* Until an edit opens a way. */ };

/* What the walk did, and how things stand after it. */
typedef struct tw_event {
  tw_event_kind kind;
  tw_place at;
  tw_move move;     /* Of a step or hop. */
  double cell_cost; /* What the unit pays for the cell underfoot. */
  double leg_cost;  /* Since the pick-up before this event. */
  double total;
  int32_t objective; /* The one picked up or headed for, or TW_NONE. */
  bool replanned;    /* A change in the world altered the way ahead. */
} tw_event;

TW_API tw_error tw_walk_begin(const tw_world* world, const tw_quest* quest, tw_walk** walk);
TW_API void tw_walk_destroy(tw_walk* walk);
TW_API tw_error tw_walk_next(tw_walk* walk, tw_event* event);
TW_API tw_place tw_walk_position(const tw_walk* walk);
TW_API double tw_walk_total(const tw_walk* walk);
TW_API bool tw_walk_finished(const tw_walk* walk);
/* In the order of collection. */
TW_API tw_error tw_walk_held(const tw_walk* walk, const char** names, size_t capacity, size_t* count);
/* A copy of the plan being followed. */
TW_API tw_error tw_walk_plan(const tw_walk* walk, tw_plan** plan);

/* ---- Baked files ------------------------------------------------------------------------------------- */

/* The contents of a file, made once however often you ask for their size. */
typedef struct tw_bytes tw_bytes;

TW_API const uint8_t* tw_bytes_data(const tw_bytes* bytes);
TW_API size_t tw_bytes_size(const tw_bytes* bytes);
TW_API void tw_bytes_destroy(tw_bytes* bytes);

/* A map with its indexes, the names of its terrains and a note of yours. It is the same on every platform. */
typedef struct tw_baked tw_baked;

typedef struct tw_symbol {
  const char* name;
  int32_t terrain;
} tw_symbol;

TW_API tw_error tw_baked_create(const tw_map* map, tw_baked** baked);
TW_API tw_error tw_baked_load(const uint8_t* bytes, size_t size, tw_baked** baked);
/* Whether the bytes begin as a baked file does. */
TW_API bool tw_is_baked(const uint8_t* bytes, size_t size);
TW_API void tw_baked_destroy(tw_baked* baked);
TW_API tw_error tw_baked_add_index(tw_baked* baked, const tw_index* index);
TW_API tw_error tw_baked_set_symbol(tw_baked* baked, int32_t terrain, const char* name);
TW_API tw_error tw_baked_set_note(tw_baked* baked, const uint8_t* note, size_t size);
TW_API tw_error tw_bake(const tw_baked* baked, tw_bytes** bytes);

/* Both make a new handle. */
TW_API tw_error tw_baked_map(const tw_baked* baked, tw_map** map);
TW_API tw_error tw_baked_index(const tw_baked* baked, size_t number, tw_index** index);
TW_API size_t tw_baked_index_count(const tw_baked* baked);
TW_API tw_error tw_baked_symbols(const tw_baked* baked, tw_symbol* symbols, size_t capacity, size_t* count);
TW_API tw_error tw_baked_note(const tw_baked* baked, uint8_t* note, size_t capacity, size_t* count);

TW_API tw_error tw_baked_read(const char* file, tw_baked** baked);
/* A failure leaves any old file as it was. */
TW_API tw_error tw_baked_save(const tw_baked* baked, const char* file);

/* ---- Map files and pictures: absent from a library built with TILEWAY_BUILD_IO=OFF -------------------- */

/* How to read a file, and what its symbols cost. Wherever one is taken, NULL stands for the defaults of
 * docs/map-files.md. */
typedef struct tw_legend tw_legend;

typedef struct tw_names {
  const char* const* names;
  size_t count;
} tw_names;

typedef int32_t tw_separator;
enum {
  TW_SEPARATOR_DETECT,
  TW_SEPARATOR_NONE,
  TW_SEPARATOR_COMMA,
  TW_SEPARATOR_SEMICOLON,
  TW_SEPARATOR_TAB,
  TW_SEPARATOR_SPACE
};

typedef int32_t tw_pixels;
enum { TW_PIXELS_DETECT, TW_PIXELS_MAZE /* Dark is a wall. */, TW_PIXELS_GREY /* Darker is dearer. */ };

/* Each format uses the options that concern it. */
typedef struct tw_read_options {
  uint32_t struct_size;
  tw_separator separator;
  tw_pixels pixels;
  bool wall_shapes;          /* Tiles with a collision shape block. */
  bool trust_thresholds;     /* Follow a ROS map's thresholds even where they make unknown space free. */
  int64_t most_cells;        /* How many cells the file may unpack to. */
  const char* level;         /* A name or a number from 0, or NULL. */
  const char* cost_property; /* The property that holds a tile's cost, or NULL. */
  tw_names tile_layers;      /* The layers that give the cells their symbols. */
  tw_names wall_layers;      /* Whatever is in these blocks. */
  tw_names wall_properties;  /* "NAME" or "NAME=VALUE". */
  tw_names wall_objects;     /* By name or class. */
  tw_names portal_entities;  /* The LDtk entities whose references are portals. */
} tw_read_options;

TW_API void tw_read_options_defaults(tw_read_options* options, size_t struct_size);
TW_API tw_error tw_legend_create(const tw_read_options* options, tw_legend** legend);
/* From a legend file, which holds options too. */
TW_API tw_error tw_legend_read(const char* file, tw_legend** legend);
TW_API void tw_legend_destroy(tw_legend* legend);
TW_API tw_error tw_legend_set_cost(tw_legend* legend, const char* symbol, double cost);
/* The cost of every symbol that is not named, in place of the defaults. */
TW_API tw_error tw_legend_set_others(tw_legend* legend, double cost);

/* Text, CSV, Moving AI, Tiled, LDtk, ROS, PNG or baked, told apart by their content. */
TW_API tw_error tw_map_read(const char* file, const tw_legend* legend, tw_map** map);

/* A map file as it is written: its symbols and named places. */
typedef struct tw_grid tw_grid;

TW_API tw_error tw_grid_read(const char* file, const tw_legend* legend, tw_grid** grid);
/* `source` names the bytes in messages, and side files are relative to it. */
TW_API tw_error tw_grid_parse(const uint8_t* bytes, size_t size, const char* source, const tw_legend* legend,
                              tw_grid** grid);
TW_API void tw_grid_destroy(tw_grid* grid);
TW_API tw_error tw_grid_make_map(const tw_grid* grid, const tw_legend* legend, tw_map** map);
TW_API tw_error tw_grid_add_layer(const tw_grid* grid, const tw_legend* legend, tw_map* map,
                                  const char* name);
/* Each with its terrain in a map made from the grid. */
TW_API tw_error tw_grid_symbols(const tw_grid* grid, tw_symbol* symbols, size_t capacity, size_t* count);
/* What the user should know about how the file was read. */
TW_API tw_error tw_grid_notes(const tw_grid* grid, const char** notes, size_t capacity, size_t* count);
/* `place` is "3,4" in the editor's coordinates, "1.5m,-2m", the name or class of an object, or a symbol. */
TW_API tw_error tw_grid_find_cells(const tw_grid* grid, const char* place, tw_cell* cells, size_t capacity,
                                   size_t* count);
/* What the editor calls a cell. */
TW_API tw_cell tw_grid_editor_cell(const tw_grid* grid, tw_cell cell);
/* Whether it is a ROS map, and then the centre of the cell in metres. */
TW_API bool tw_grid_metres_of(const tw_grid* grid, tw_cell cell, double* x, double* y);

/* A map for each of the file's levels, with portals where LDtk levels touch or refer to each other. */
TW_API tw_error tw_world_read(const char* file, const tw_legend* legend, const tw_mover* mover,
                              tw_world** world);
/* A quest file and the maps that it names. */
TW_API tw_error tw_quest_read(const char* file, tw_world** world, tw_quest** quest);
/* A new handle to the grid of a map that was read by one of those two. */
TW_API tw_error tw_world_grid(const tw_world* world, int32_t number, tw_grid** grid);

typedef int32_t tw_image_format;
enum { TW_SVG, TW_PNG };

/* What to show on a map. Any of the pointers may be NULL. */
typedef struct tw_drawing {
  uint32_t struct_size;
  tw_image_format format;
  const char* title;
  const tw_path* path;
  const tw_range* range;
  const tw_field* field;
} tw_drawing;

TW_API void tw_drawing_defaults(tw_drawing* drawing, size_t struct_size);
TW_API tw_error tw_draw(const tw_map* map, const tw_drawing* drawing, tw_bytes** picture);

#ifdef __cplusplus
}
#endif
/* NOLINTEND(modernize-*,performance-enum-size,readability-identifier-naming) */
#endif

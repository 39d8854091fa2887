// All of Tileway's engine. Start with Map, Planner and find_path.
#pragma once

#include "tileway/baked.hpp"
#include "tileway/batch.hpp"
#include "tileway/byte_map.hpp"
#include "tileway/cost_array.hpp"
#include "tileway/index.hpp"
#include "tileway/limits.hpp"
#include "tileway/map.hpp"
#include "tileway/planner.hpp"
#include "tileway/quest.hpp"
#include "tileway/request_queue.hpp"
#include "tileway/walk.hpp"
#include "tileway/world.hpp"

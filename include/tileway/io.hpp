// All of tileway::io, which reads map files. Start with read_map.
#pragma once

#include "tileway/io/baked_grid.hpp"
#include "tileway/io/drawing.hpp"
#include "tileway/io/grid.hpp"
#include "tileway/io/legend.hpp"
#include "tileway/io/legend_file.hpp"
#include "tileway/io/map_file.hpp"
#include "tileway/io/places.hpp"
#include "tileway/io/quest_file.hpp"
#include "tileway/io/save.hpp"
#include "tileway/io/scenario.hpp"
#include "tileway/io/world_file.hpp"

// Reading files, and drawing pictures.
#include "capi/file_handles.hpp"
#include "tileway/io.hpp"

using namespace tileway;
using namespace tileway::capi;

namespace {

tw_world world_with_grids(const World& world, std::vector<io::Grid> grids) {
  tw_world handle{world};
  for (io::Grid& grid : grids) handle.grids.push_back(share(std::move(grid)));
  return handle;
}

io::Drawing drawing_from_c(const Map& map, const tw_drawing& wanted) {
  check_struct_size(wanted, "tw_drawing");
  io::Drawing drawing{map, wanted.title != nullptr ? wanted.title : ""};
  if (wanted.range != nullptr) drawing.range = wanted.range->range;
  if (wanted.field != nullptr) drawing.field = wanted.field->field;
  if (wanted.path != nullptr && wanted.path->count > 0) {
    const std::vector<Cell>& cells = drawing.paths.emplace_back(from_c(wanted.path).cells);
    drawing.pins = {{cells.front(), io::Pin::Kind::start}, {cells.back(), io::Pin::Kind::goal}};
  }
  return drawing;
}

}  // namespace

tw_error tw_legend_read(const char* file, tw_legend** legend) {
  return make(legend, [&] { return value_of(io::read_legend(path_from_c(file))); });
}

tw_error tw_map_read(const char* file, const tw_legend* legend, tw_map** map) {
  return make(map, [&] {
    return value_of(io::read_map(path_from_c(file), rules_of(legend).legend, rules_of(legend).options));
  });
}

tw_error tw_grid_read(const char* file, const tw_legend* legend, tw_grid** grid) {
  return make(grid,
              [&] { return share(value_of(io::read_grid(path_from_c(file), rules_of(legend).options))); });
}

tw_error tw_world_read(const char* file, const tw_legend* legend, const tw_mover* mover, tw_world** world) {
  return make(world, [&] {
    const io::LegendFile& rules = rules_of(legend);
    io::WorldFile read =
        value_of(io::read_world(path_from_c(file), rules.legend, rules.options, from_c(mover)));
    return world_with_grids(read.world, std::move(read.grids));
  });
}

tw_error tw_quest_read(const char* file, tw_world** world, tw_quest** quest) {
  if (quest != nullptr) *quest = nullptr;
  std::unique_ptr<tw_quest> made;
  const tw_error error = make(world, [&] {
    TILEWAY_GIVEN(quest);
    io::QuestFile read = value_of(io::read_quest(path_from_c(file)));
    made = std::make_unique<tw_quest>(std::move(read.quest));
    return world_with_grids(read.world, std::move(read.grids));
  });
  if (error == TW_OK) *quest = made.release();
  return error;
}

tw_error tw_world_grid(const tw_world* world, int32_t number, tw_grid** grid) {
  return make(grid, [&] {
    if (number < 0 || std::cmp_greater_equal(number, TILEWAY_GIVEN(world).grids.size())) {
      fail({ErrorCode::invalid_argument, "the world has no map " + std::to_string(number) + " from a file"});
    }
    return world->grids[number];
  });
}

void tw_drawing_defaults(tw_drawing* drawing, size_t struct_size) {
  write_defaults(drawing, struct_size, tw_drawing{});
}

tw_error tw_draw(const tw_map* map, const tw_drawing* drawing, tw_bytes** picture) {
  return make(picture, [&] {
    tw_drawing plain;
    tw_drawing_defaults(&plain, sizeof plain);
    const tw_drawing& wanted = drawing != nullptr ? *drawing : plain;
    const io::Drawing sheet = drawing_from_c(TILEWAY_GIVEN(map).map, wanted);
    const std::string file =
        value_of(io::draw({&sheet, 1}, enumerator(wanted.format, io::ImageFormat::png, "image format")));
    const std::span bytes = std::as_bytes(std::span(file));
    return std::vector(bytes.begin(), bytes.end());
  });
}

#include "planner/baked_format.hpp"

#include <string>

#include "core/errors.hpp"
#include "index/index_checks.hpp"
#include "index/index_data.hpp"
#include "map/checks.hpp"
#include "map/map_state.hpp"
#include "planner/baked_map.hpp"
#include "tileway/limits.hpp"

namespace tileway::detail {
namespace {

static_assert(sizeof(Hierarchy::Node) == 32 && sizeof(Hierarchy::Arc) == 16, "they are stored as they are");

void transfer_map(auto& stream, auto& map) {
  stream.fields(map.width, map.height, map.layout, map.terrain_costs, map.terrain, map.own_costs,
                map.thin_walls, map.flows);
  stream.list(map.layers, [&](auto& layer) { stream.fields(layer.name, layer.enabled, layer.open); });
}

/// `places` are row by row, without the border.
void transfer_index(auto& stream, auto& mover, auto& hierarchy, auto& places, auto& sets) {
  stream.fields(mover.moves, mover.corners, mover.diagonal, mover.costs, mover.size, mover.radius,
                mover.clearance.distance, mover.clearance.cost);
  stream.fields(hierarchy.symmetric, hierarchy.core_size, hierarchy.gated_level, hierarchy.nodes,
                hierarchy.arcs[forward], hierarchy.arcs[backward], hierarchy.runs, hierarchy.table,
                hierarchy.gates, hierarchy.gate_arcs, places, sets);
}

struct IndexRecord {
  Mover mover;
  Hierarchy hierarchy;
  std::vector<std::uint32_t> places;
  std::vector<std::uint16_t> sets;
};

Error refused(const std::string& cause) {
  return {ErrorCode::bad_file, cause};
}

Error over_file_limit() {
  return {ErrorCode::too_large, "a baked file can have at most " + std::to_string(limits::file_bytes) +
                                    " bytes; give its indexes a smaller memory budget"};
}

Result<MapRecord> record_if_indexes_fit(const Baked& baked) {
  MapState& state = MapState::of(baked.map);
  const auto lock = state.lock_for_reading();
  for (const Index& index : baked.indexes) {
    if (!IndexData::of(index).describes(*state.grid(GridRules(index.mover()))))
      return invalid("an index is not of this map as it is now; build it again, or leave it out");
  }
  return record_of(state.ground());
}

Result<Index> index_from(IndexRecord record, const Map& map) {
  if (std::int64_t{map.width()} * map.height() > limits::index_cells) {
    return invalid("its map has more cells than an index can cover");
  }
  TILEWAY_TRY(check_mover(record.mover, map.layout()));
  TILEWAY_TRY(check_length(record.places.size(), map.width(), map.height(), "places in an index"));
  const Mover mover = settle(record.mover, map.layout());
  const auto grid = MapState::of(map).grid(GridRules(mover));
  const Lattice& lattice = grid->lattice();

  IndexData data(*grid, mover);
  data.was_loaded = true;
  data.hierarchy = std::move(record.hierarchy);
  data.links.sets = std::move(record.sets);
  data.links.places.assign(lattice.size(), no_node);
  const std::uint32_t* place = record.places.data();
  lattice.for_each_cell(lattice.bounds(), [&](CellId id) { data.links.places[id] = *place++; });
  TILEWAY_TRY(check_index(data, *grid));
  return IndexData::make_index(std::move(data));
}

Result<> read_header(BakedReader& reader) {
  const std::uint64_t size = reader.bytes_left();
  std::uint64_t magic = 0;
  std::uint64_t version = 0;
  std::uint64_t stated_size = 0;
  reader.fields(magic, version, stated_size);
  if (magic != baked_magic) return refused("this is no baked file; make one with `tileway bake`");
  if (version > baked_version) {
    return refused("the file has version " + std::to_string(version) +
                   " of the format, but this Tileway reads up to " + std::to_string(baked_version) +
                   "; use a newer Tileway, or bake the map with this one");
  }
  if (!reader.ok() || size < stated_size) {
    return refused("the file is truncated after " + std::to_string(size) + " bytes; copy or bake it again");
  }
  if (size > stated_size || version == 0)
    return refused("the file is damaged: its header is wrong; copy or bake it again");
  return size > limits::file_bytes ? Result<>(over_file_limit()) : Result<>();
}

Error senseless(const Error& fault) {
  if (fault.code == ErrorCode::out_of_memory) return fault;
  return refused("the file was not written by Tileway: " + fault.message);
}

}  // namespace

Result<> write_baked(const Baked& baked, const std::function<void(std::size_t)>& expect,
                     BakedWriter::Sink sink) {
  const Result<MapRecord> map = record_if_indexes_fit(baked);
  TILEWAY_TRY(map);
  const Lattice& lattice = MapState::of(baked.map).ground().lattice();
  const auto write = [&](BakedWriter& writer, std::uint64_t size) {
    writer.fields(baked_magic, baked_version, size);
    transfer_map(writer, *map);
    writer.fields(baked.symbols, baked.note);
    writer.list(baked.indexes, [&](const Index& index) {
      const IndexData& data = IndexData::of(index);
      std::vector<std::uint32_t> places;
      lattice.for_each_cell(lattice.bounds(), [&](CellId id) { places.push_back(data.links.places[id]); });
      transfer_index(writer, data.mover, data.hierarchy, places, data.links.sets);
    });
    writer.field(writer.checksum());
  };

  BakedWriter counter;
  write(counter, 0);
  if (counter.size() > limits::file_bytes) return over_file_limit();
  expect(static_cast<std::size_t>(counter.size()));
  BakedWriter writer(std::move(sink));
  write(writer, counter.size());
  return {};
}

Result<Baked> read_baked(BakedReader reader) {
  TILEWAY_TRY(read_header(reader));
  MapRecord map_record;
  std::map<Terrain, std::string> symbols;
  std::string note;
  std::vector<IndexRecord> index_records;
  transfer_map(reader, map_record);
  reader.fields(symbols, note);
  reader.list(index_records, [&](IndexRecord& index) {
    transfer_index(reader, index.mover, index.hierarchy, index.places, index.sets);
  });
  const bool fields_fit = reader.ok() && reader.bytes_left() == word_bytes;

  reader.skip_to_last_word();
  const std::uint64_t checksum = reader.checksum();
  std::uint64_t stated_checksum = 0;
  reader.field(stated_checksum);
  if (!reader.ok() || checksum != stated_checksum)
    return refused("the file is damaged: its checksum is wrong; copy or bake it again");
  if (!fields_fit) return senseless(invalid("its fields do not fill it"));

  const Result<Map> map = map_from(map_record);
  if (!map) return senseless(map.error());
  Baked baked{*map, {}, std::move(symbols), std::move(note)};
  for (IndexRecord& record : index_records) {
    const Result<Index> index = index_from(std::move(record), baked.map);
    if (!index) return senseless(index.error());
    baked.indexes.push_back(*index);
  }
  return baked;
}

}  // namespace tileway::detail

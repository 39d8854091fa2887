// The handles that several parts of the C interface take.
#pragma once

#include <filesystem>
#include <memory>
#include <string>
#include <vector>

#include "capi/values.hpp"
#include "tileway/tileway.hpp"

namespace tileway::io {
struct Grid;
}

namespace tileway::capi {

/// Keeps a search's visits for the caller to fetch, since a callback for each would be slow in most
/// languages.
class VisitLog : public Observer {
 public:
  void opened(const Visit& visit) override { add(TW_OPENED, visit); }
  void closed(const Visit& visit) override { add(TW_CLOSED, visit); }
  void restarted() override { add(TW_RESTARTED, {}); }

  std::vector<tw_visit> visits;

 private:
  void add(tw_visit_kind kind, const Visit& visit) {
    visits.push_back({kind, to_c(visit.cell), visit.g, visit.h, visit.f});
  }
};

inline std::filesystem::path path_from_c(const char* file) {
  const std::string_view text = TILEWAY_GIVEN_TEXT(file);
  return std::u8string(text.begin(), text.end());
}

}  // namespace tileway::capi

// NOLINTBEGIN(readability-identifier-naming): the C header names them

struct tw_map {
  tileway::Map map;
};

struct tw_planner {
  tileway::Planner planner;
  tileway::Query query{};  // kept for its memory
  tileway::Path last_path{};
  tileway::capi::VisitLog log{};
};

struct tw_range {
  tileway::Range range;
};

struct tw_field {
  tileway::Field field;
};

struct tw_index {
  tileway::Index index;
  std::vector<tw_terrain_cost> costs = tileway::capi::to_c(index.mover().costs);
};

struct tw_world {
  tileway::World world;
  std::vector<std::shared_ptr<const tileway::io::Grid>> grids{};  // of the maps that came from a file
};

struct tw_quest {
  tileway::Quest quest;
  std::vector<std::vector<const char*>> after{};  // each objective's, pointing into `quest`

  explicit tw_quest(tileway::Quest whole);
  tw_quest(const tw_quest&) = delete;
  tw_quest& operator=(const tw_quest&) = delete;
};

struct tw_baked {
  tileway::Baked baked;
};

struct tw_bytes {
  std::vector<std::byte> bytes;
};

// NOLINTEND(readability-identifier-naming)

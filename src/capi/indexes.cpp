// Building and using indexes.
#include "capi/handles.hpp"

using namespace tileway;
using namespace tileway::capi;

namespace {

IndexOptions index_options_from_c(const tw_index_options* options) {
  if (options == nullptr) return {};
  check_struct_size(*options, "tw_index_options");
  IndexOptions wanted{options->memory_budget, options->threads};
  if (options->progress != nullptr) {
    wanted.progress = [options](double done) { return options->progress(options->user, done); };
  }
  return wanted;
}

}  // namespace

void tw_index_options_defaults(tw_index_options* options, size_t struct_size) {
  const IndexOptions usual;
  write_defaults(options, struct_size, {0, usual.threads, usual.memory_budget, nullptr, nullptr});
}

tw_error tw_index_build(const tw_map* map, const tw_mover* mover, const tw_index_options* options,
                        tw_index** index) {
  return make(index, [&] {
    return value_of(Index::build(TILEWAY_GIVEN(map).map, from_c(mover), index_options_from_c(options)));
  });
}

void tw_index_destroy(tw_index* index) {
  delete index;
}

size_t tw_index_memory_bytes(const tw_index* index) {
  return index != nullptr ? index->index.memory_bytes() : 0;
}

tw_error tw_index_mover(const tw_index* index, tw_mover* mover) {
  return answer(mover, [&] {
    check_struct_size(*mover, "tw_mover");
    const tw_index& own = TILEWAY_GIVEN(index);
    return to_c(own.index.mover(), own.costs);
  });
}

tw_error tw_planner_use_index(tw_planner* planner, const tw_index* index) {
  return call([&] { check(TILEWAY_GIVEN(planner).planner.use_index(TILEWAY_GIVEN(index).index)); });
}

void tw_planner_drop_index(tw_planner* planner) {
  if (planner != nullptr) planner->planner.drop_index();
}

bool tw_planner_indexed(const tw_planner* planner) {
  return planner != nullptr && planner->planner.indexed();
}

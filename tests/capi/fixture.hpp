#pragma once

#include <gmock/gmock.h>

#include "support/c_handles.hpp"

inline bool operator==(tw_cell a, tw_cell b) {
  return a.x == b.x && a.y == b.y;
}

namespace tileway::test {

#define EXPECT_OK(call) EXPECT_EQ(call, TW_OK) << tw_error_message()
#define EXPECT_FAILS(call, code, words) \
  EXPECT_EQ(call, code);                \
  EXPECT_THAT(tw_error_message(), testing::HasSubstr(words))

/// The way from (0, 0) to (3, 0) has 8 cells and costs 7.
class CInterface : public testing::Test {
 protected:
  CInterface() {
    const std::array rows = {"..#.", "#.#.", "#..."};
    EXPECT_OK(tw_map_from_rows(rows.data(), rows.size(), nullptr, 0, TW_SQUARE, map.out()));
    EXPECT_OK(tw_planner_create(map, nullptr, planner.out()));
    query.goal = {3, 0};
  }

  CMap map;
  CPlanner planner;
  CPath path;
  tw_query query = defaults(tw_query_defaults);
};

}  // namespace tileway::test

// Batches and request queues, held against one planner on one thread.
#include <gmock/gmock.h>

#include <atomic>
#include <thread>

#include "engine/model.hpp"

namespace tileway::test {
namespace {

struct Workload {
  Model model{60, 60, std::vector<double>(3600)};
  std::vector<Query> queries = std::vector<Query>(80);

  Workload() {
    Random random(5);
    for (double& cost : model.costs) cost = random.pick({1.0, 1.0, 1.0, 3.0, wall});
    for (Query& query : queries) {
      query = {model.any_cell(random), model.any_cell(random)};
      query.nearest = random.percent(20);
      if (random.percent(20)) query.occupied.blockers = {model.any_cell(random)};
    }
  }

  void expect_answers_of(Planner& planner, const std::vector<Result<Path>>& answers) const {
    ASSERT_EQ(answers.size(), queries.size());
    for (std::size_t i = 0; i < queries.size(); ++i) {
      EXPECT_TRUE(same_path(*answers[i], *planner.find(queries[i]))) << "query " << i;
    }
  }
};

void on_new_threads(int count, const std::function<void()>& job) {
  std::vector<std::thread> threads(count);
  for (std::thread& thread : threads) thread = std::thread(job);
  for (std::thread& thread : threads) thread.join();
}

TEST(Batch, AnswersAsOnePlannerDoesOnAnyThreadsAndAfterEdits) {
  const Workload load;
  Map map = load.model.map();
  Planner planner = *Planner::create(map);
  for (const BatchOptions& options : {BatchOptions{1}, {2}, {7}, {}, {3, on_new_threads}}) {
    Batch batch = *Batch::create(map, {}, options);
    std::vector<Result<Path>> answers;
    for (const double cost : {wall, 1.0}) {
      ASSERT_TRUE(map.set_cost({30, 5, 1, 50}, cost));
      ASSERT_TRUE(batch.find(load.queries, answers));
      load.expect_answers_of(planner, answers);
    }
    EXPECT_TRUE(batch.find({})->empty());
  }
}

TEST(Batch, ThreadsShareAnIndex) {
  const Workload load;
  const Map map = load.model.map();
  const Index index = *Index::build(map, {}, {.threads = 3});
  Planner planner = *Planner::create(map);
  Batch batch = *Batch::create(map, {}, {4});
  ASSERT_TRUE(planner.use_index(index) && batch.use_index(index));
  const auto from_index = [](const Result<Path>& path) { return path->answered_by == AnsweredBy::index; };
  load.expect_answers_of(planner, *batch.find(load.queries));
  EXPECT_TRUE(std::ranges::any_of(*batch.find(load.queries), from_index));
  EXPECT_FALSE(batch.use_index(*Index::build(map, {.moves = Moves::four})));
  EXPECT_TRUE(std::ranges::none_of(*batch.find(load.queries), from_index));
}

TEST(Batch, AWrongQuerySpoilsNoOther) {
  Batch batch = *Batch::create(*Map::filled(9, 1), {}, {2});
  std::vector<Query> queries{{{0, 0}, {8, 0}}, {{0, 0}, {9, 0}}, {{0, 0}, {3, 0}}};
  std::vector<Result<Path>> answers = *batch.find(queries);
  EXPECT_EQ(answers[0]->cost, 8);
  EXPECT_EQ(answers[1].error().code, ErrorCode::off_map);
  EXPECT_EQ(answers[2]->cost, 3);
  queries.erase(queries.begin());
  ASSERT_TRUE(batch.find(queries, answers));
  EXPECT_FALSE(answers[0]);
  EXPECT_EQ(answers.back()->cost, 3);
}

TEST(Batch, RefusesBadOptionsAndAnIdleJobSystem) {
  const Map map = *Map::filled(2, 2);
  EXPECT_FALSE(Batch::create(map, {}, {-1}));
  EXPECT_FALSE(Batch::create(map, {}, {limits::threads + 1}));
  EXPECT_FALSE(Batch::create(map, {.size = 0}));
  const JobSystem idle = [](int, const std::function<void()>&) {};
  EXPECT_FALSE(Batch::create(map, {}, {2, idle})->find(std::vector<Query>(1)));
}

TEST(Batch, EachQuerySeesAnEditWholeOrNotAtAll) {
  Map map = *Map::filled(40, 40);
  Batch batch = *Batch::create(map, {.moves = Moves::four}, {3});
  std::atomic<bool> editing = true;
  std::thread editor([&] {
    for (int i = 0; i < 300; ++i) map.set_cost({20, 0, 1, 39}, i % 2 == 0 ? wall : 1).value();
    editing = false;
  });
  do {
    for (const Result<Path>& path : *batch.find(std::vector(20, Query{{0, 0}, {39, 0}}))) {
      EXPECT_THAT(path->cost, testing::AnyOf(39, 39 + 78));
    }
  } while (editing);
  editor.join();
}

TEST(RequestQueue, AnswersInOrderWithinAnyBudget) {
  const Workload load;
  const Map map = load.model.map();
  Planner planner = *Planner::create(map);
  for (const std::uint64_t budget : {1, 37, 1000}) {
    RequestQueue queue = *RequestQueue::create(map);
    std::vector<Ticket> tickets;
    tickets.reserve(load.queries.size());
    for (const Query& query : load.queries) tickets.push_back(*queue.submit(query));
    std::vector<Result<Path>> answers;
    std::uint64_t granted = 0;
    std::uint64_t expanded = 0;
    while (queue.pending() > 0) {
      granted += budget;
      for (Answer& answer : *queue.work(budget)) {
        EXPECT_EQ(answer.ticket, tickets[answers.size()]);
        expanded += answer.path->expanded;
        answers.push_back(std::move(answer.path));
      }
      ASSERT_LE(expanded, granted);
    }
    load.expect_answers_of(planner, answers);
  }
}

TEST(RequestQueue, RequestsWithoutASearchStillCount) {
  RequestQueue queue = *RequestQueue::create(*Map::from_rows({".#."}));
  for (int i = 0; i < 500; ++i) ASSERT_TRUE(queue.submit({{0, 0}, {1 + (i % 3), 0}}));
  EXPECT_TRUE(queue.work(0)->empty());
  const std::vector<Answer> answers = *queue.work(10 * (RequestQueue::request_work + 1));
  ASSERT_EQ(answers.size(), 10);
  EXPECT_EQ(answers[0].path->status, Status::goal_blocked);
  EXPECT_EQ(answers[1].path->status, Status::unreachable);
  EXPECT_EQ(answers[2].path.error().code, ErrorCode::off_map);
}

TEST(RequestQueue, DropsCancelledRequestsAndFollowsEdits) {
  Map map = *Map::filled(40, 40);
  ASSERT_TRUE(map.set_cost({20, 0, 1, 39}, wall));
  RequestQueue queue = *RequestQueue::create(map, {.moves = Moves::four, .turns = {.cost = 1}});
  const Query across{{0, 0}, {39, 0}};
  const Ticket begun = *queue.submit(across);
  const Ticket waiting = *queue.submit(across);
  const Ticket kept = *queue.submit(across);
  EXPECT_TRUE(queue.work(50)->empty());
  EXPECT_TRUE(queue.cancel(begun) && queue.cancel(waiting));
  EXPECT_TRUE(queue.work(50)->empty());
  ASSERT_TRUE(map.set_cost(Cell{20, 0}, 1));
  const std::vector<Answer> answers = *queue.work(1'000'000);
  ASSERT_EQ(answers.size(), 1);
  EXPECT_EQ(answers[0].ticket, kept);
  EXPECT_EQ(answers[0].path->cost, 39);
  EXPECT_FALSE(queue.cancel(kept) || queue.cancel(begun) || queue.cancel(Ticket::none));
}

}  // namespace
}  // namespace tileway::test

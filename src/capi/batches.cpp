// Many queries: in a batch, or waiting in a queue.
#include <map>

#include "capi/handles.hpp"
#include "tileway/request_queue.hpp"

using namespace tileway;
using namespace tileway::capi;

// NOLINTBEGIN(readability-identifier-naming): the C header names them
struct tw_batch {
  Batch batch;
  std::vector<Query> queries{};  // kept for their memory
  std::vector<Result<Path>> answers{};
};

struct tw_request_queue {
  RequestQueue queue;
  std::vector<Answer> answers{};
};
// NOLINTEND(readability-identifier-naming)

namespace {

BatchOptions batch_options_from_c(const tw_batch_options* options) {
  if (options == nullptr) return {};
  check_struct_size(*options, "tw_batch_options");
  BatchOptions wanted{options->threads};
  if (options->jobs != nullptr) {
    wanted.jobs = [jobs = options->jobs, user = options->user](int count, std::function<void()> job) {
      jobs(user, count, [](void* data) { (*static_cast<std::function<void()>*>(data))(); }, &job);
    };
  }
  return wanted;
}

void find_all(tw_batch& batch) {
  const Result<> found = batch.batch.find(batch.queries, batch.answers);
  if (!found) batch.answers.clear();  // some would be those of the call before
  check(found);
}

template <class T>
const T& numbered_answer(const std::vector<T>& answers, std::size_t number) {
  if (number >= answers.size()) {
    fail({ErrorCode::invalid_argument, "there is no answer " + std::to_string(number) + " among the " +
                                           std::to_string(answers.size()) + " of the latest call"});
  }
  return answers[number];
}

void deliver_answer(const Result<Path>& found, tw_path* path) {
  if (!found) fail(found.error());
  deliver_path(*found, path);
}

}  // namespace

void tw_batch_options_defaults(tw_batch_options* options, size_t struct_size) {
  write_defaults(options, struct_size, {0, BatchOptions().threads, nullptr, nullptr});
}

tw_error tw_batch_create(const tw_map* map, const tw_mover* mover, const tw_batch_options* options,
                         tw_batch** batch) {
  return make(batch, [&] {
    return value_of(Batch::create(TILEWAY_GIVEN(map).map, from_c(mover), batch_options_from_c(options)));
  });
}

void tw_batch_destroy(tw_batch* batch) {
  delete batch;
}

tw_error tw_batch_use_index(tw_batch* batch, const tw_index* index) {
  return call([&] { check(TILEWAY_GIVEN(batch).batch.use_index(TILEWAY_GIVEN(index).index)); });
}

void tw_batch_drop_index(tw_batch* batch) {
  if (batch != nullptr) batch->batch.drop_index();
}

int32_t tw_batch_threads(const tw_batch* batch) {
  return batch != nullptr ? batch->batch.threads() : 0;
}

size_t tw_batch_memory_bytes(const tw_batch* batch) {
  return batch != nullptr ? batch->batch.memory_bytes() : 0;
}

tw_error tw_batch_find(tw_batch* batch, const tw_cell* starts, const tw_cell* goals, size_t count) {
  return call([&] {
    const std::span from = TILEWAY_GIVEN_CELLS(starts, count);
    const std::span to = TILEWAY_GIVEN_CELLS(goals, count);
    TILEWAY_GIVEN(batch).queries.clear();
    for (size_t i = 0; i < count; ++i) batch->queries.push_back({from[i], to[i]});
    find_all(*batch);
  });
}

tw_error tw_batch_find_queries(tw_batch* batch, const tw_query* queries, size_t count) {
  return call([&] {
    const std::span asked = TILEWAY_GIVEN_ARRAY(queries, count);
    TILEWAY_GIVEN(batch).queries.resize(count);
    std::map<size_t, std::string> refusals;
    for (size_t i = 0; i < count; ++i) {
      check_struct_size(asked[i], "tw_query");  // if it is wrong, so is the place of every later query
      try {
        read(&asked[i], batch->queries[i]);
      } catch (Failure& failure) {
        refusals[i] = std::move(failure.message);
        batch->queries[i] = {};
      }
    }
    find_all(*batch);
    for (auto& [i, message] : refusals)
      batch->answers[i] = Error{ErrorCode::invalid_argument, std::move(message)};
  });
}

tw_error tw_batch_path(const tw_batch* batch, size_t number, tw_path* path) {
  return call([&] { deliver_answer(numbered_answer(TILEWAY_GIVEN(batch).answers, number), path); });
}

tw_error tw_request_queue_create(const tw_map* map, const tw_mover* mover, tw_request_queue** queue) {
  return make(queue, [&] { return value_of(RequestQueue::create(TILEWAY_GIVEN(map).map, from_c(mover))); });
}

void tw_request_queue_destroy(tw_request_queue* queue) {
  delete queue;
}

tw_error tw_request_queue_submit(tw_request_queue* queue, const tw_query* query, uint64_t* ticket) {
  return answer(ticket, [&] {
    Query request;
    read(query, request);
    return static_cast<uint64_t>(value_of(TILEWAY_GIVEN(queue).queue.submit(std::move(request))));
  });
}

bool tw_request_queue_cancel(tw_request_queue* queue, uint64_t ticket) {
  return queue != nullptr && queue->queue.cancel(Ticket{ticket});
}

size_t tw_request_queue_pending(const tw_request_queue* queue) {
  return queue != nullptr ? queue->queue.pending() : 0;
}

tw_error tw_request_queue_work(tw_request_queue* queue, uint64_t budget, size_t* answer_count) {
  return answer(answer_count, [&] {
    tw_request_queue& own = TILEWAY_GIVEN(queue);
    own.answers = value_of(own.queue.work(budget));
    return own.answers.size();
  });
}

tw_error tw_request_queue_answer(const tw_request_queue* queue, size_t number, uint64_t* ticket,
                                 tw_path* path) {
  return call([&] {
    const Answer& found = numbered_answer(TILEWAY_GIVEN(queue).answers, number);
    TILEWAY_GIVEN(ticket) = static_cast<uint64_t>(found.ticket);
    deliver_answer(found.path, path);
  });
}

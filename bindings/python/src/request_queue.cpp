// RequestQueue.
#include "objects.hpp"

namespace tileway::python {
namespace {

struct QueueObject : Shared<RequestQueue> {
  QueueObject(MapObject on, const Mover& mover)
      : Shared(released([&] { return RequestQueue::create(on.map, mover); })), map(std::move(on)) {}

  MapObject map;
};

std::uint64_t submit(Query&& query, QueueObject& self, const StartLike& start, const GoalLike& goal) {
  query.start = read_start(start, self.map.grid.get());
  query.goal = read_goal(goal, self.map.grid.get());
  return static_cast<std::uint64_t>(
      self.use([&](RequestQueue& queue) { return queue.submit(std::move(query)); }));
}

Typed<"list[Answer]"> work_on(QueueObject& self, Count budget) {
  nb::list answers;
  for (auto& [ticket, path] : self.use([&](RequestQueue& queue) { return queue.work(budget); })) {
    answers.append(record("Answer", static_cast<std::uint64_t>(ticket),
                          path ? nb::cast(PathObject{std::move(*path), {self.map}}) : nb::none(),
                          path ? nb::none() : exception_for(path.error())));
  }
  return {answers};
}

std::size_t pending(QueueObject& self) {
  return self.use(std::mem_fn(&RequestQueue::pending));
}

}  // namespace

void bind_queue(nb::module_& module) {
  nb::class_<QueueObject> type(module, "RequestQueue",
                               "Answers requests in the order of submission, a little in each frame.");
  type.def(
          "__init__",
          [](QueueObject* self, const MapObject& map, const Mover* mover) {
            new (self) QueueObject(map, or_default(mover));
          },
          "map"_a, "mover"_a = nb::none())
      .def(
          "cancel",
          [](QueueObject& self, Count ticket) {
            return self.use([&](RequestQueue& queue) { return queue.cancel(Ticket{ticket.value}); });
          },
          "ticket"_a, "Drop a request, and say whether it was still to be answered.")
      .def("work", work_on, "budget"_a,
           "Spend about `budget`, counted in search nodes, and return the requests that this finished.")
      .def_prop_ro("pending", pending, "How many requests are still to be answered.")
      .def("__repr__",
           [](QueueObject& self) { return format("<RequestQueue with {} pending>", pending(self)); });
  def_query(type, "submit", submit, "start"_a, "goal"_a, nb::kw_only(),
            "Add a query, as for Planner.find(), and return its ticket.");
}

}  // namespace tileway::python

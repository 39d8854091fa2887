// A Python object as the observer of a paused search.
#pragma once

#include <array>
#include <cstddef>
#include <mutex>
#include <utility>

#include "objects.hpp"

namespace tileway::python {

/// Passes a search's events on. It is called with the planner's mutex and without the GIL, and swaps the two
/// for each call into Python. Other threads can then use the planner just as the observer itself can.
class Relay final : public Observer {
 public:
  /// The observer's methods, in the order of `hook_names`; null for those that it lacks.
  using Hooks = std::array<nb::object, 4>;

  Relay(std::mutex& mutex, const MapObject& map) : mutex_(&mutex), map_(&map) {}

  static Hooks hooks_of(nb::handle observer) {
    Hooks hooks;
    if (observer.is_none()) return hooks;
    for (std::size_t i = 0; i < hooks.size(); ++i) {
      if (nb::hasattr(observer, hook_names[i])) hooks[i] = observer.attr(hook_names[i]);
    }
    if (std::ranges::none_of(hooks, &nb::object::is_valid)) {
      wrong_type("an observer has a method opened, closed, restarted or finished", observer);
    }
    return hooks;
  }

  /// To change them takes both the mutex and the GIL, so either is enough to read them.
  Hooks& hooks() { return hooks_; }

  void opened(const Visit& visit) override { tell_of(on_opened, visit); }
  void closed(const Visit& visit) override { tell_of(on_closed, visit); }
  void restarted() override {
    tell(on_restarted, [](nb::handle hook) { call(hook); });
  }
  void finished(const Path& path) override {
    tell(on_finished, [this, copy = path](nb::handle hook) { call(hook, PathObject{copy, {*map_}}); });
  }

 private:
  enum Hook : std::uint8_t { on_opened, on_closed, on_restarted, on_finished };
  static constexpr std::array hook_names{"opened", "closed", "restarted", "finished"};

  void tell_of(Hook which, const Visit& visit) {
    tell(which, [&](nb::handle hook) { call(hook, record("Visit", visit.cell, visit.g, visit.h, visit.f)); });
  }

  void tell(Hook which, const auto& deliver) {
    if (!hooks_[which].is_valid()) return;
    struct Relock {
      std::mutex* mutex;
      ~Relock() { mutex->lock(); }
    } const relock{mutex_};
    const WithGil locked;
    const nb::object hook = hooks_[which];
    mutex_->unlock();
    deliver(hook);
  }

  std::mutex* mutex_;
  const MapObject* map_;
  Hooks hooks_;
};

}  // namespace tileway::python

// Giving up the GIL, taking it back, and calling Python.
//
// One rule keeps threads from deadlock: nobody waits for a lock while holding the GIL, and no lock is held
// while Python code runs.
#pragma once

#include <nanobind/nanobind.h>

#include <chrono>
#include <map>
#include <mutex>
#include <thread>
#include <utility>

#include "errors.hpp"

namespace tileway::python {

namespace nb = nanobind;

/// Makes a call of Python's C API that may wait for the GIL. At exit, Python before 3.14 ends a daemon thread
/// there by unwinding its stack, which C++ does not survive, so the thread sleeps instead.
auto surviving_exit(auto call) noexcept {
  try {
    return call();
  } catch (...) {
    for (;;) std::this_thread::sleep_for(std::chrono::hours(1));
  }
}

class WithoutGil {
 public:
  WithoutGil() { release(); }
  WithoutGil(const WithoutGil&) = delete;
  WithoutGil& operator=(const WithoutGil&) = delete;
  ~WithoutGil() { acquire(); }

 private:
  friend class WithGil;
  static PyThreadState*& state() {
    thread_local PyThreadState* saved = nullptr;
    return saved;
  }
  static void release() { state() = PyEval_SaveThread(); }
  static void acquire() {
    surviving_exit([] { PyEval_RestoreThread(state()); });
  }
};

/// For a callback from within a WithoutGil on the same thread.
class WithGil {
 public:
  WithGil() { WithoutGil::acquire(); }
  WithGil(const WithGil&) = delete;
  WithGil& operator=(const WithGil&) = delete;
  ~WithGil() { WithoutGil::release(); }
};

/// Runs `work` without the GIL. If it returns a Result, gives the value or throws the error.
auto released(auto work) {
  const WithoutGil unlocked;
  if constexpr (requires { work().error(); }) {
    return checked(work());
  } else {
    return work();
  }
}

/// An object of the engine's that is for one thread at a time, at which Python's threads take turns.
template <class T>
struct Shared {
  explicit Shared(T object) : value(std::move(object)) {}

  auto use(auto work) {
    return released([&] {
      const std::scoped_lock turn(mutex);
      return work(value);
    });
  }

  T value;
  std::mutex mutex;
};

/// Takes a new reference from the C API, or throws the exception that is pending.
inline nb::object owned(PyObject* result) {
  if (result == nullptr) throw nb::python_error();
  return nb::steal(result);
}

template <class... Args>
nb::object call(nb::handle function, Args&&... args) {
  const auto with_objects = [&](const auto&... objects) {
    return surviving_exit(
        [&] { return PyObject_CallFunctionObjArgs(function.ptr(), objects.ptr()..., nullptr); });
  };
  return owned(with_objects(nb::cast(std::forward<Args>(args))...));
}

/// A module's attribute, such as ("tileway._records", "Place"). Both names must be literals: what they stand
/// for is kept for good under their addresses, since an import takes longer than a short search.
inline nb::handle imported(const char* module, const char* name) {
  static auto& known = *new std::map<std::pair<const char*, const char*>, nb::handle>;
  nb::handle& found = known[{module, name}];
  if (!found.is_valid()) found = nb::object(nb::module_::import_(module).attr(name)).release();
  return found;
}

template <class... Args>
nb::object record(const char* name, Args&&... args) {
  return call(imported("tileway._records", name), std::forward<Args>(args)...);
}

/// Throws KeyboardInterrupt after Ctrl-C. It needs the GIL.
inline void check_signals() {
  if (surviving_exit(PyErr_CheckSignals) != 0) throw nb::python_error();
}

/// How long work may go on between two calls of check_signals().
inline constexpr std::chrono::milliseconds signal_interval{50};

}  // namespace tileway::python

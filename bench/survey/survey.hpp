// The parts of the survey's C++ program, and what they share.
#pragma once

#include <cstdio>
#include <fstream>
#include <functional>
#include <iostream>
#include <optional>
#include <span>

#include "request.hpp"
#include "timing.hpp"

namespace tileway::bench {

/// Writes the map's files in the folder, and prints each job whose name is wanted: that name, the baseline's
/// seconds and answer, and the request, with tabs between. No names stand for all.
void make_jobs(const std::string& folder, const std::string& kind, int side,
               std::span<const std::string> wanted);
void serve_cpp();
void serve_c();

/// Answers a request's query of this number.
using Work = std::function<double(std::size_t)>;

struct Timing {
  double seconds = std::numeric_limits<double>::infinity();
  double answer = 0;
};

/// The best of three rounds or more, unless those take over half a second. Work that is too quick for the
/// clock is repeated within a round. Every runner follows this rule.
inline Timing time_queries(const Request& request, const Work& work) {
  Timing best;
  double spent = 0;
  for (int rounds = 0, repeats = 1; spent < 0.5 && (rounds < 3 || spent < 0.01); ++rounds) {
    const double seconds = seconds_of([&] {
      for (int repeat = 0; repeat < repeats; ++repeat) {
        best.answer = 0;
        for (std::size_t at = 0; at < request.queries.size(); ++at) best.answer += work(at);
      }
      return best.answer;
    });
    best.seconds = std::min(best.seconds, seconds / repeats);
    spent += seconds;
    if (seconds < 1e-4) repeats *= 2;
  }
  return best;
}

/// One of the request's files, which has an element for each cell.
template <class T>
std::vector<T> read_cells(const Request& request, const char* name) {
  std::vector<T> cells(static_cast<std::size_t>(request.side) * request.side);
  std::ifstream file(request.folder + '/' + name, std::ios::binary);
  file.exceptions(std::ios::failbit);
  file.read(reinterpret_cast<char*>(cells.data()), static_cast<std::streamsize>(cells.size() * sizeof(T)));
  return cells;
}

template <class Runner>
void serve() {
  std::optional<Runner> runner;
  Request last;
  std::vector<double> costs;
  for (std::string line; std::getline(std::cin, line);) {
    const Request request = Request::parse(line);
    if (request.folder != last.folder) costs = read_cells<double>(request, "costs.bin");
    if (request.folder != last.folder || request.setting != last.setting) runner.emplace(request, costs);
    const Timing timing = time_queries(request, runner->work(request));
    std::printf("%.17g %.17g\n", timing.seconds, timing.answer);
    std::fflush(stdout);
    last = request;
  }
}

}  // namespace tileway::bench

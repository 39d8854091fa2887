// The baseline of the command: a whole program that reads a map, does one job and prints the answer.
//
//     survey_textbook MAP REQUEST
#include <charconv>
#include <cstdio>
#include <fstream>

#include "baseline.hpp"

namespace tileway::bench {
namespace {

/// A character for each cell, or numbers between commas.
std::vector<double> read_costs(const std::string& name, int side) {
  std::vector<double> costs;
  costs.reserve(static_cast<std::size_t>(side) * side);
  std::ifstream file(name);
  for (std::string row; std::getline(file, row);) {
    if (name.ends_with(".csv")) {
      const char* const end = row.data() + row.size();
      for (const char* at = row.data(); at < end; ++at)
        at = std::from_chars(at, end, costs.emplace_back()).ptr;
    } else {
      for (const char symbol : row) costs.push_back(symbol == '#' ? wall : symbol == '.' ? 1 : symbol - '0');
    }
  }
  return costs;
}

void print_numbers(std::span<const double> numbers) {
  std::string text(numbers.size() * 20, ',');
  char* at = text.data();
  for (const double number : numbers)
    at = std::to_chars(at, at + 19, number, std::chars_format::general, 10).ptr + 1;
  std::fwrite(text.data(), 1, at - 1 - text.data(), stdout);
}

void run(const std::string& file, const Request& request) {
  const int side = request.side;
  const Cells& cells = request.queries.at(0);
  std::vector<double> costs = read_costs(file, side);
  if (request.action == "field") {
    const std::vector<double> field = textbook_flood(side, side, costs, cells[0], Moves::eight);
    for (int y = 0; y < side; ++y) {
      print_numbers(std::span(field).subspan(y * side, side));
      std::puts("");
    }
    return;
  }
  Baseline baseline(side, std::move(costs));
  if (request.action == "range") {
    std::printf("{\"costs\":[");
    print_numbers(baseline.range(cells[0], request.amount));
    std::printf("]");
  } else {
    const bool is_quest = request.action == "quest";
    std::printf("{\"cost\":%.17g",
                is_quest ? baseline.quest(cells, true) : baseline.path(cells[0], cells[1]));
  }
  std::printf(",\"cells\":[");
  const char* comma = "";
  for (const Cell cell : baseline.cells())
    std::printf("%s[%d,%d]", std::exchange(comma, ","), cell.x, cell.y);
  std::puts("]}");
}

}  // namespace
}  // namespace tileway::bench

int main(int argc, char** argv) try {
  const std::vector<std::string> words(argv + 1, argv + argc);
  tileway::bench::run(words.at(0), tileway::bench::Request::parse(words.at(1)));
} catch (const std::exception& error) {
  std::fprintf(stderr, "survey_textbook: %s\n", error.what());
  return 2;
}

// Reading cases.txt and comparing answers, for the C++ and C runners.
#pragma once

#include <algorithm>
#include <array>
#include <charconv>
#include <cstdint>
#include <fstream>
#include <initializer_list>
#include <iostream>
#include <iterator>
#include <limits>
#include <sstream>
#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

namespace tileway::conformance {

inline constexpr double infinity = std::numeric_limits<double>::infinity();
inline constexpr std::array<std::pair<char, double>, 6> terrain_costs = {
    {{'.', 1}, {'#', infinity}, {'~', 4}, {'^', 2.5}, {'=', 0.5}, {'_', 0}}};

// Each in the order of its enumerators.
using Names = std::initializer_list<std::string_view>;
inline const Names layouts = {"square",
                              "hex_odd_rows",
                              "hex_even_rows",
                              "hex_odd_columns",
                              "hex_even_columns",
                              "staggered_odd_rows",
                              "staggered_even_rows",
                              "staggered_odd_columns",
                              "staggered_even_columns"};
inline const Names directions = {"right",     "down",    "left",     "up",  "down_right",
                                 "down_left", "up_left", "up_right", "none"};
inline const Names corner_rules = {"never", "one", "always"};
inline const Names zero_rules = {"refuse", "blocks", "is_free"};
inline const Names event_kinds = {"step", "hop", "pick_up", "finished", "stuck"};

/// What a runner throws when the library reports an error.
struct Refused {};

/// The arguments of one command.
class Words {
 public:
  explicit Words(const std::string& text) {
    std::istringstream stream(text);
    words_.assign(std::istream_iterator<std::string>(stream), {});
  }

  [[nodiscard]] bool empty() const { return next_ == words_.size(); }
  const std::string& word() { return words_.at(next_++); }
  int integer() { return std::stoi(word()); }
  bool flag() { return integer() != 0; }
  std::uint16_t terrain() { return static_cast<std::uint16_t>(word().at(0)); }
  double number() {
    const std::string& text = word();
    return text == "wall" ? infinity : std::stod(text);
  }
  template <class Enum = int>
  Enum among(Names names) {
    const auto* const found = std::ranges::find(names, word());
    if (found == names.end()) throw std::invalid_argument("an unknown name");
    return static_cast<Enum>(found - names.begin());
  }
  std::vector<std::string> rest() {
    std::vector<std::string> words;
    while (!empty()) words.push_back(word());
    return words;
  }

 private:
  std::vector<std::string> words_;
  std::size_t next_ = 0;
};

/// The words that a command answers with.
class Answer {
 public:
  template <class... Values>
  void say(const Values&... values) {
    (add(values), ...);
  }
  [[nodiscard]] const std::string& text() const { return text_; }

 private:
  void add(std::string_view word) { text_ += ' ' + std::string(word); }
  void add(double number) {
    std::array<char, 32> digits{};
    const char* const end = std::to_chars(digits.data(), digits.data() + digits.size(), number).ptr;
    add(number == infinity ? "wall" : std::string_view(digits.data(), end));
  }

  std::string text_;
};

/// Adler-32.
template <class Bytes>
double checksum(const Bytes& bytes) {
  std::uint32_t a = 1;
  std::uint32_t b = 0;
  for (const auto byte : bytes) {
    a = (a + static_cast<std::uint8_t>(byte)) % 65521;
    b = (b + a) % 65521;
  }
  return (b << 16U) | a;
}

/// The main() of a runner: `RUNNER cases.txt` checks the answers, and `RUNNER cases.txt --print` prints the
/// file with the runner's own. `Runner::run(command, words, answer)` carries out a command.
template <class Runner>
int run_script(int argc, char** argv) {
  std::ifstream file(argc > 1 ? argv[1] : "cases.txt");
  const bool prints = argc > 2;
  Runner runner;
  int answers = 0;
  int differences = 0;
  int number = 0;
  for (std::string line; std::getline(file, line);) {
    ++number;
    std::string own = line;
    if (!line.empty() && line[0] != '#') {
      own = line.substr(0, line.find(" =>"));
      Words words(own);
      Answer answer;
      try {
        runner.run(std::string(words.word()), words, answer);
      } catch (const Refused&) {
        answer = {};
        answer.say("error");
      }
      if (!answer.text().empty()) own += " =>" + answer.text();
      answers += answer.text().empty() ? 0 : 1;
    }
    if (prints) {
      std::cout << own << '\n';
    } else if (own != line) {
      std::cout << "line " << number << "\n  wanted: " << line << "\n  got:    " << own << '\n';
      ++differences;
    }
  }
  if (!prints) std::cout << answers << " answers, of which " << differences << " differ\n";
  return answers > 0 && differences == 0 ? 0 : 1;
}

}  // namespace tileway::conformance

// The native side of survey.py.
//
//     survey jobs FOLDER MAP SIDE [JOB...]
//     survey cpp|c <REQUESTS
#include <stdexcept>

#include "survey.hpp"

int main(int argc, char** argv) try {
  using namespace tileway::bench;
  const std::vector<std::string> words(argv + 1, argv + argc);
  if (words.at(0) == "cpp") {
    serve_cpp();
  } else if (words[0] == "c") {
    serve_c();
  } else {
    const int side = std::stoi(words.at(3));
    make_jobs(words[1], words[2], side, std::span(words).subspan(4));
  }
} catch (const std::exception& error) {
  std::fprintf(stderr, "survey: %s\n", error.what());
  return 2;
}

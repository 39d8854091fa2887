#include "quest_watch.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <limits>
#include <thread>
#include <utility>

#include "path_text.hpp"
#include "quest_scene.hpp"
#include "tileway/planner.hpp"

namespace tileway::cli {
namespace {

constexpr int caption_rows = 4;
constexpr std::size_t search_frames = 24;
constexpr std::size_t most_walk_frames = 150;
constexpr int pick_up_frames = 20;

/// The part of a search that falls in the picture.
struct Recording : Observer {
  explicit Recording(Rect area) : view(area) {}

  void opened(const Visit& visit) override { note(visit.cell, Ink::opened); }
  void closed(const Visit& visit) override { note(visit.cell, Ink::closed); }
  void note(Cell cell, Ink ink) {
    if (view.contains(cell)) marks.emplace_back(cell, ink);
  }

  Rect view;
  std::vector<std::pair<Cell, Ink>> marks;
};

class Show {
 public:
  Show(const io::QuestFile& file, Walk walk, std::chrono::duration<double, std::milli> frame_time)
      : file_(file), scene_(file, caption_rows), walk_(std::move(walk)), frame_time_(frame_time) {}

  void play() {
    fmt::print("\x1b[2J");
    const Plan plan = walk_.plan();
    for (const Leg& leg : plan.legs) {
      heading_for_ = printable(leg.to);
      for (const Stretch& stretch : stretches_of(walk_.position(), leg.moves)) {
        if (!stretch.steps.empty()) {
          play_search(stretch);
          play_steps(stretch);
        }
        if (stretch.hop != nullptr) last_ = walk_.next().value();
      }
      if (leg.objective == Leg::no_objective) continue;
      last_ = walk_.next().value();
      draw(scene_.ground(last_.at.map, {&last_.at.cell, 1}), "Picked up", pick_up_frames);
    }
    fmt::print("\x1b[H\x1b[2J");
  }

 private:
  void play_search(const Stretch& stretch) {
    Picture picture = scene_.ground(stretch.map, stretch.cells);
    Recording recording(picture.view());
    Mover mover = file_.world.mover();
    mover.turns = {};
    Planner planner = Planner::create(file_.world.map(stretch.map).value(), mover).value();
    planner.begin(query_for(stretch, file_.quest, walk_.held()), {&recording, true}).value();
    while (!planner.step(std::numeric_limits<std::uint64_t>::max()).value()) {
    }

    const std::size_t per_frame = std::max<std::size_t>(recording.marks.size() / search_frames, 8);
    for (std::size_t shown = 0; const auto& [cell, ink] : recording.marks) {
      picture.mark(cell, ink, ink == Ink::opened ? 'o' : '-');
      ++shown;
      if (shown % per_frame == 0 || shown == recording.marks.size()) draw(picture, "Searching for");
    }
  }

  void play_steps(const Stretch& stretch) {
    const std::size_t per_frame = stretch.steps.size() / most_walk_frames + 1;
    Picture ground = scene_.ground(stretch.map, stretch.cells);
    for (std::size_t step = 1; step < stretch.cells.size(); ++step) {
      last_ = walk_.next().value();
      if (step % per_frame != 0) continue;
      const std::span<const Cell> ahead = std::span(stretch.cells).subspan(step);
      if (!ground.view().contains(ahead.front())) ground = scene_.ground(stretch.map, ahead);
      Picture picture = ground;
      picture.mark(ahead, Ink::path, '*');
      draw(picture, "Walking to");
    }
  }

  void draw(Picture picture, std::string_view doing, int frames = 1) const {
    const Place at = walk_.position();
    scene_.mark_landmarks(picture, at.map, walk_.held());
    picture.mark(at.cell, Ink::start, '@');
    const std::string held = walk_.held().empty() ? "nothing" : names_text(walk_.held());
    const std::string frame =
        fmt::format("{} {}\n{}{}   tile {}   leg {}   total {}\nHolding {}\n", doing, heading_for_,
                    picture.text(), scene_.place_text(at), cost_text(last_.cell_cost),
                    cost_text(last_.leg_cost), cost_text(last_.total), held);

    // Each line is cleared as it is written, since clearing the whole screen would flicker. Long lines are
    // cut off rather than wrapped.
    std::string output = "\x1b[?7l\x1b[H\x1b[K";
    for (const char c : frame) output += c == '\n' ? "\n\x1b[K" : std::string(1, c);
    fmt::print("{}\x1b[J\x1b[?7h", output);
    std::fflush(stdout);
    std::this_thread::sleep_for(frame_time_ * frames);
  }

  const io::QuestFile& file_;
  QuestScene scene_;
  Walk walk_;
  std::chrono::duration<double, std::milli> frame_time_;
  std::string heading_for_;
  Event last_{.cell_cost = file_.world.map(walk_.position().map)->cost(walk_.position().cell)};
};

}  // namespace

void watch_quest(const io::QuestFile& file, Walk walk, std::chrono::duration<double, std::milli> frame_time) {
  Show(file, std::move(walk), frame_time).play();
}

}  // namespace tileway::cli

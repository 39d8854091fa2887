#include "command_fixture.hpp"

namespace tileway::test {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::Not;

class QuestCommand : public CommandTest {
 protected:
  void write_quest(const std::string& rest) const {
    write("hall.txt", ".....\n");
    write("vault.txt", "..#.\n");
    write("quest.yaml",
          "moves: 4\nmaps: {hall: hall.txt, vault: vault.txt}\nstart: [hall, 2, 0]\n"
          "portals: [{from: [hall, 4, 0], to: [vault, 0, 0], cost: 5}]\n" +
              rest);
  }

  const std::string key_and_door =
      "objectives: [{name: key, at: [hall, 0, 0]}]\ndoors: [{at: [hall, 3, 0], needs: key}]\nend: [vault, 1, "
      "0]\n";
};

TEST_F(QuestCommand, PrintsJson) {
  write_quest(key_and_door);
  const Outcome outcome = run("tileway quest quest.yaml --json");
  EXPECT_EQ(outcome.exit, 0);
  EXPECT_EQ(outcome.number("/cost"), 12);
  EXPECT_EQ(outcome.json("/optimal"), "true");
  EXPECT_EQ(outcome.json("/order"), R"(["key"])");
  EXPECT_EQ(outcome.json("/legs/1/moves"), R"(["R","R","R","R","P0","R"])");
  EXPECT_EQ(outcome.json("/legs/1/hops"), R"([{"move":4,"to":["vault",0,0]}])");
}

TEST_F(QuestCommand, PrintsMapsAndAnItinerary) {
  write_quest(key_and_door);
  EXPECT_THAT(run("tileway quest quest.yaml --watch").out,
              AllOf(HasSubstr("k*S+O\n"), HasSubstr("2. end at vault 1,0: cost 10, total 12"),
                    HasSubstr("portal P0 to vault 0,0"), HasSubstr("proven"), Not(HasSubstr("\x1b"))));
}

TEST_F(QuestCommand, AnimatesInATerminal) {
  write_quest(key_and_door);
  EXPECT_THAT(run_in_terminal("tileway quest quest.yaml --watch --delay 0").out,
              AllOf(HasSubstr("Searching for end"), HasSubstr("Picked up key"),
                    HasSubstr("vault 1,0   tile 1   leg 10   total 12"), HasSubstr("Cost 12")));
}

TEST_F(QuestCommand, NamesWhatIsOutOfReachAsPlainText) {
  write_quest(R"(objectives: [{name: "gem\e[2J", at: [vault, 3, 0]}])");
  const Outcome outcome = run("tileway quest quest.yaml");
  EXPECT_EQ(outcome.exit, 1);
  EXPECT_THAT(outcome.out, HasSubstr("out of reach: gem\\x1b[2J"));
}

TEST_F(QuestCommand, RefusesACycle) {
  write_quest("objectives: [{name: a, at: [hall, 0, 0], after: [a]}]");
  const Outcome outcome = run("tileway quest quest.yaml");
  EXPECT_EQ(outcome.exit, 2);
  EXPECT_THAT(outcome.err, AllOf(HasSubstr("quest.yaml"), HasSubstr("'a' after 'a'")));
}

}  // namespace
}  // namespace tileway::test

#include "profile/scores/score_ledger.hpp"
#include "rules/random.hpp"
#include "support/catch.hpp"

using namespace profile;

TEST_CASE("a ledger of version 1 is read whole") {
    const std::string text =
        engine::readFile(SOURCE_FOLDER "/tests/profile/samples/version-1-score-ledger.txt", 1);
    ScoreLedger ledger(text);
    CHECK(ledger.text() == text);
    CHECK(ledger.knows("20261224-180000-classic-0badf00d.nwr"));
    CHECK(ledger.follow({}) == std::vector<std::string>{"20261225-120000-sprint-12345678.nwr"});
}

TEST_CASE("a ledger reports each disappearance once, also across being stored") {
    const std::array<std::string, 4> names{"a.nwr", "é ф.nwr", "kept b", "c.nwr"};
    rules::Random random(1);
    ScoreLedger ledger;
    std::array<bool, 4> wasThere{};
    for (int round = 0; round < 200; ++round) {
        std::vector<Score> scores{{.name = "typed"}, {.name = "odd", .replay = "x\nkept y"}};
        std::vector<std::string> expected;
        for (std::size_t index = 0; index < names.size(); ++index) {
            const bool isThere = random.below(2) == 0;
            if (isThere) {
                scores.push_back({.name = "A", .replay = names[index]});
            } else if (wasThere[index]) {
                expected.push_back(names[index]);
            }
            wasThere[index] = isThere;
        }
        std::ranges::sort(expected);
        REQUIRE(ledger.follow(scores) == expected);
        ledger = ScoreLedger(ledger.text());
    }
}

#include "bot/moves/steering.hpp"
#include "learn/board/board.hpp"
#include "learn/board/boards.hpp"
#include "learn/exercise/verdict.hpp"
#include "learn/learner.hpp"
#include "learn/menus.hpp"
#include "learn/openers/opener_drill.hpp"
#include "learn/openers/own_openers.hpp"
#include "learn/puzzles/stacker.hpp"
#include "learn/series/series.hpp"
#include "notation/notation.hpp"
#include "support/catch.hpp"
#include "support/process.hpp"
#include "support/scratch_folder.hpp"

using namespace learn;

namespace {

using Rows = std::vector<std::string_view>;

notation::Fumen fumenOfPictures(const std::vector<Rows>& pictures) {
    notation::Fumen fumen;
    for (const Rows& rows : pictures) {
        fumen.pages.push_back({notation::wellFromRows(rows, rules::standardWidth)});
    }
    return fumen;
}

const Rows tki{"...JJJ....", "L..ZZJS...", "L...ZZSSOO", "LL.IIIISOO"};

/// Plays each drill's solution, and returns how many bags had a drill.
int checkDrills(const coach::Opener& opener) {
    int drills = 0;
    for (std::uint64_t seed = 1; seed <= 20; ++seed) {
        const std::optional<Exercise> drill = drillOf(opener, bagsOf(seed, 7), seed);
        if (!drill) {
            continue;
        }
        ++drills;
        std::vector<coach::Turn> turns;
        std::vector<rules::Locked> locks;
        rules::Well well(rules::standardWidth);
        for (const bot::Placement& placement : drill->solution) {
            locks.push_back({.piece = placement.piece,
                             .spin = placement.spin,
                             .cleared = well.lock(placement.piece)});
            turns.push_back({rules::Game(), locks.back()});
        }
        CHECK(verdictOn(*drill, locks).kind == Verdict::Kind::Solved);
        CHECK(coach::openingOf(turns, std::span(&opener, 1)).value().opener == &opener);
    }
    return drills;
}

} // namespace

TEST_CASE("a coloured page becomes an opener with its spin, which the coach knows by name") {
    const coach::Opener opener = openerOf(fumenOfPictures({tki}), "Mine");
    CHECK(opener.clears == std::vector{rules::Clear{2, rules::Spin::Full}});
    const coach::Opener& builtIn = *std::ranges::find(coach::openers(), "tki", &coach::Opener::id);
    CHECK(shareOf(opener).eitherWay == shareOf(builtIn).eitherWay);
    CHECK(checkDrills(opener) > 5);
}

TEST_CASE("a later page adds a bag, whether the first is grey in it or not") {
    const Rows first{"....T.....", "...TTTI...", "....SSIZZ.", "OO.SSLIJZZ", "OO.LLLIJJJ"};
    const Rows second = GENERATE(Rows{"..LL....SS", "...LZZ.SSI", "JJ.L#ZZOOI", "J..####OOI",
                                      "J...#####I", "##.#######", "##.#######"},
                                 Rows{"..LL....SS", "...LZZ.SSI", "JJ.LTZZOOI", "J..TTTIOOI",
                                      "J...SSIZZI", "OO.SSLIJZZ", "OO.LLLIJJJ"});
    const coach::Opener opener = openerOf(fumenOfPictures({first, second}), "Cannon");
    CHECK(opener.stages.size() == 3);
    CHECK(checkDrills(opener) > 2);
}

TEST_CASE("what is no opener is refused with the cause") {
    const auto [pictures, cause] = GENERATE(table<std::vector<Rows>, std::string>(
        {{{{}}, "empty well"},
         {{{"OO........", "OO####...."}}, "empty well"},
         {{{"TTT......."}}, "fours"},
         {{{"TTTT......"}}, "shape"},
         {{{"IIII......", ".........."}}, "Keys cannot"},
         {{{"IIII......", "IIII......", "IIII......"}}, "No bag"},
         {{tki, {"......IIII"}}, "Page 2"}}));
    CHECK_THROWS_WITH(openerOf(fumenOfPictures(pictures), "Mine"), ContainsSubstring(cause));
}

TEST_CASE("an opener keeps its name in its file, and a damaged file is named and left out") {
    testing::ScratchFolder folder;
    profile::Profile profile({folder.path(), folder.path()});
    addOpener(fumenOfPictures({tki}), "../Ü; <1>", profile);
    folder.write("openers/broken.fumen", "v115@9");
    Learner learner(profile);
    REQUIRE(learner.ownOpeners().size() == 1);
    CHECK(learner.ownOpeners().front().name == "../Ü; <1>");
    CHECK_THAT(profile.takeMessages().at(0), ContainsSubstring("broken.fumen"));
}

TEST_CASE("an own opener is deleted from its menu, but never by a first entry") {
    testing::ScratchFolder folder;
    profile::Profile profile({folder.path(), folder.path()});
    addOpener(fumenOfPictures({tki}), "Mine", profile);
    addOpener(fumenOfPictures({tki}), "Other", profile);
    Learner learner(profile);
    const auto follow = [&learner](const MenuMaker& menu, std::string_view title) {
        const std::vector<MenuEntry> entries = menu(learner).entries;
        const auto entry = std::ranges::find(entries, title, &MenuEntry::title);
        REQUIRE(entry != entries.end());
        return entry->destination;
    };
    MenuMaker menu = learnMenu;
    for (const char* const title : {"Openers", "Delete one of yours", "Mine"}) {
        menu = std::get<MenuMaker>(follow(menu, title));
    }
    CHECK(std::holds_alternative<SeriesMaker>(menu(learner).entries.front().destination));

    std::get<Act>(follow(menu, "Delete it for good")).perform(learner);
    CHECK(menu(learner).isEmpty());
    const std::vector<coach::Opener> left = Learner(profile).ownOpeners();
    REQUIRE(left.size() == 1);
    CHECK(left.front().name == "Other");
}

TEST_CASE("two boards that change one study both keep their work") {
    testing::ScratchFolder folder;
    profile::Profile profile({folder.path(), folder.path()});
    Learner learner(profile);
    const auto comment = [&profile](Board& board, const char* text) {
        board.setComment(text);
        board.close();
        profile.flush();
    };
    comment(*emptyBoard()(learner), "first");
    const BoardMaker reopen = boardOfStudy(storedStudies(profile).at(0).file);
    const std::shared_ptr<Board> one = reopen(learner);
    const std::shared_ptr<Board> other = reopen(learner);
    comment(*one, "one");
    comment(*other, "other");
    std::set<std::string> comments;
    for (const StoredStudy& study : storedStudies(profile)) {
        comments.insert(boardOfStudy(study.file)(learner)->analysis().here().comment);
    }
    CHECK(comments == std::set<std::string>{"one", "other"});
}

TEST_CASE("a run of perfect clears leaves four pieces, then one, then five", "[slow]") {
    testing::ScratchFolder folder;
    profile::Profile profile({folder.path(), folder.path()});
    Learner learner(profile);
    const std::unique_ptr<Series> run = perfectClears(std::nullopt)(learner);
    int placed = 0;
    for (int clears = 0; clears < 4; ++clears) {
        std::optional<Exercise> exercise;
        REQUIRE(testing::eventually([&] { return (exercise = run->take()).has_value(); }));
        // The pieces after the leftover ones are a bag.
        const int leftover = (7 - placed % 7) % 7;
        const auto bag = exercise.value().queue.begin() + leftover;
        const auto end = bag + std::min(7, 11 - leftover);
        CHECK(std::ssize(std::set(bag, end)) == end - bag);

        Practice practice(exercise.value(), profile.settings(), 0);
        engine::Millis now = 0;
        for (const bot::Placement& placement : exercise.value().solution) {
            const bot::Steering keys = bot::steer(practice.game().withKeysUp(), placement,
                                                  {.beforeFirstKey = 600, .betweenKeys = 100})
                                           .value();
            const engine::Millis offset = now - practice.game().time();
            for (const rules::Input& input : keys.inputs) {
                const engine::Key key =
                    profile.settings()
                        .firstKeyOf(profile::Device::Keyboard, profile::commandOf(input.action))
                        .value();
                for (; now < offset + input.time; ++now) {
                    practice.update(now);
                }
                input.change == rules::KeyChange::Release ? practice.release(key, now)
                                                          : practice.press(key, now);
            }
            placed += 1;
        }
        REQUIRE(practice.verdict().kind == Verdict::Kind::Solved);
        run->note(practice);
        run->advance();
    }
    CHECK(run->heading() == "4 in a row");
}

TEST_CASE("the samples of a study and of an opener open whole") {
    const engine::Path file = SOURCE_FOLDER "/tests/learn/samples/study-1.nws";
    const coach::Analysis analysis = studyIn(engine::readFile(file, 1), file).analysis;
    CHECK(analysis.size() == 17);
    CHECK(analysis.here().moment.waiting == 1);
    CHECK(analysis.at(analysis.here().parent).comment == "Keep the left side flat");
    CHECK(analysis.at(8).mark.value().fault == coach::Reason::Kind::Covers);

    const notation::Fumen fumen = readFumen(SOURCE_FOLDER "/tests/learn/samples/opener-1.fumen");
    CHECK(openerNameIn(fumen) == "Mine");
    CHECK(shareOf(openerOf(fumen, "Mine")).asDrawn == shareOf(coach::openers()[3]).asDrawn);
}

#include "bot/duel.hpp"
#include "bot/levels.hpp"
#include "coach/analysis/dealing.hpp"
#include "coach/analysis/engine.hpp"
#include "coach/analysis/pages.hpp"
#include "coach/analysis/study_format.hpp"
#include "coach/wording.hpp"
#include "notation/notation.hpp"
#include "replay/error.hpp"
#include "replay/recorder.hpp"
#include "support/catch.hpp"

#include <set>

using namespace coach;

namespace {

Analysis boardWith(const std::vector<std::string_view>& rows, std::string_view pattern,
                   std::uint64_t seed = 1) {
    Analysis analysis(rules::gameOf(rules::modes::zen, seed));
    analysis.edit([&](Moment& moment, Future& future) {
        moment.well = notation::wellFromRows(rows, rules::standardWidth);
        dealPattern(notation::QueuePattern(pattern), seed, analysis.spec(), moment, future);
    });
    return analysis;
}

bot::Line placementsAt(const Analysis& analysis) {
    const Moment& moment = analysis.here().moment;
    return moment.inPlay ? bot::Situation().placementsOn(bot::Field(moment.well), *moment.inPlay)
                         : bot::Line();
}

/// Wanders about the tree, and plays, edits, comments and deletes at random.
Analysis randomStudy(std::uint64_t seed) {
    Analysis analysis = boardWith({"####..####"}, "*p3", seed);
    rules::Random random(seed);
    for (int step = 0; step < 60; ++step) {
        const int choice = random.below(12);
        if (const bot::Line placements = placementsAt(analysis);
            choice < 7 && !placements.empty()) {
            analysis.play(placements[random.below(static_cast<int>(placements.size()))]);
        } else if (choice < 9) {
            analysis.goTo(random.below(analysis.size()));
        } else if (choice == 9) {
            analysis.edit([&](Moment& moment, Future& /*future*/) {
                moment.hold = rules::allPieceKinds.at(random.below(7));
            });
        } else if (choice == 10) {
            analysis.setComment("№ " + std::to_string(step) + " 🙂");
        } else if (analysis.place() > analysis.size() / 2) {
            analysis.removeBranch();
        }
    }
    return analysis;
}

Transcript transcriptOfDuel() {
    bot::Duel duel{{bot::Contender{3}, bot::Contender{5}}};
    return transcriptOf(replay::decode(duel.playGame(1, [] { return true; }).value()));
}

Engine::Findings findingsAt(const Analysis& analysis) {
    Engine engine(analysis);
    engine.update(bot::noDeadline);
    return engine.findings();
}

} // namespace

TEST_CASE("a branch is kept, and listed after the move that it replaces") {
    Analysis analysis = boardWith({}, "TIO");
    const bot::Line first = placementsAt(analysis);
    analysis.play(first[0]);
    analysis.play(placementsAt(analysis)[0]);
    analysis.goTo(0);
    analysis.play(first[1]);
    analysis.play(placementsAt(analysis)[0]);
    std::vector<std::pair<int, int>> listed;
    for (const Analysis::Row& row : analysis.rows()) {
        listed.emplace_back(row.node, row.depth);
    }
    CHECK(listed == std::vector<std::pair<int, int>>{{0, 0}, {1, 0}, {3, 1}, {4, 1}, {2, 0}});

    analysis.step(-2);
    CHECK(analysis.line() == std::vector{0, 3, 4});
    analysis.play(first[0]);
    CHECK(analysis.size() == 5);
    CHECK(analysis.line() == std::vector{0, 1, 2});
    analysis.goToNextBranch();
    analysis.removeBranch();
    CHECK(analysis.size() == 3);
}

TEST_CASE("what follows a typed queue is a true bag, on the board and in the game that goes on") {
    const auto [pattern, inFirstBag] = GENERATE(table<std::string, int>(
        {{"T,*p4", 1}, {"TIO", 7}, {"*p7,*p2", 7}, {"SZZS", 2}, {"OOO", 3}}));
    for (std::uint64_t seed = 1; seed <= 20; ++seed) {
        CAPTURE(pattern, seed);
        const Analysis analysis = boardWith({}, pattern, seed);
        const rules::GameSpec spec = analysis.resumedGame().value();
        rules::PieceQueue queue(spec);
        std::vector<rules::PieceKind> dealt(400);
        std::ranges::generate(dealt, [&] { return queue.deal(spec); });
        for (const auto& pieces : {analysis.here().queue(400), dealt}) {
            for (auto bag = pieces.begin() + inFirstBag % 7; pieces.end() - bag >= 7; bag += 7) {
                REQUIRE(std::set(bag, bag + 7).size() == 7);
            }
        }
    }
}

TEST_CASE("in a match, a branch meets the garbage that really came", "[slow]") {
    const Transcript transcript = transcriptOfDuel();
    const auto hit = std::ranges::find_if(transcript.turns,
                                          [](const Turn& turn) { return turn.rowsRisen() > 0; });
    REQUIRE(hit != transcript.turns.end());
    Analysis analysis(transcript, static_cast<int>(hit - transcript.turns.begin()));
    const int sizeBefore = analysis.size();
    const bot::Field field(analysis.here().moment.well);
    for (const bot::Placement& placement : placementsAt(analysis)) {
        if (analysis.size() == sizeBefore && bot::Field(field).lock(placement.piece) == 0 &&
            placement.piece.cells() != hit->lock.piece.cells()) {
            analysis.play(placement);
        }
    }
    REQUIRE(analysis.size() == sizeBefore + 1);
    for (int y = 0; y < hit->rowsRisen(); ++y) {
        CHECK(analysis.here().moment.well.rows()[y] == hit[1].before.well().rows()[y]);
    }
}

TEST_CASE(
    "a game goes on with its chain, its combo and its waiting garbage, and its replay verifies") {
    Analysis analysis = boardWith({"###....###"}, "I");
    analysis.edit([](Moment& moment, Future& /*future*/) {
        moment.streaks = {3, true};
        moment.waiting = 5;
    });
    replay::Recorder recorder({analysis.resumedGame().value()});
    CHECK(recorder.game().streaks() == rules::Streaks{3, true});
    CHECK(recorder.game().garbageQueue().rows() == 5);
    CHECK_FALSE(isStandard(recorder.game().spec()));
    rules::Events events;
    recorder.make(rules::KeyEvent{rules::Action::HardDrop, rules::KeyChange::Press}, events);
    CHECK(replay::verified(recorder.replay()).game().lastLock().value().combo == 3);
}

TEST_CASE("a study comes back from its bytes as it was, and is refused if they are cut short") {
    for (std::uint64_t seed = 1; seed <= 20; ++seed) {
        const Study study{"Ünï", randomStudy(seed)};
        const std::string bytes = bytesOf(study);
        const Study read = studyIn(bytes);
        REQUIRE(read.analysis.size() == study.analysis.size());
        CHECK(read.analysis.place() == study.analysis.place());
        CHECK(read.analysis.rows().size() == static_cast<std::size_t>(read.analysis.size()));
        for (int index = 0; index < read.analysis.size(); ++index) {
            REQUIRE(read.analysis.at(index).moment == study.analysis.at(index).moment);
            REQUIRE(read.analysis.at(index).comment == study.analysis.at(index).comment);
        }
        CHECK(bytesOf(read) == bytes);
        CHECK_THROWS_AS(studyIn(bytes.substr(0, bytes.size() * seed / 21)), replay::Error);
    }
}

TEST_CASE("a line comes back from its fumen with its moves, holds, queues and comments") {
    for (std::uint64_t seed = 1; seed <= 20; ++seed) {
        CAPTURE(seed);
        const std::vector<notation::FumenPage> pages = pagesOf(randomStudy(seed));
        const std::string code = notation::fumenOfPages(pages);
        const Analysis pasted =
            analysisOf(notation::fumenIn(code), rules::gameOf(rules::modes::zen, 99));
        CHECK(notation::fumenOfPages(pagesOf(pasted)) == code);
    }
}

TEST_CASE("the engine puts the spin first, and ranks the rest by their loss", "[slow]") {
    const Engine::Findings findings =
        findingsAt(boardWith({"##........", "#...######", "##.#######"}, "TIOSZL"));
    REQUIRE(findings.isFinal);
    const std::vector<Candidate>& candidates = findings.candidates.value();
    REQUIRE(candidates.size() == 3);
    CHECK(candidates.front().loss == 0);
    CHECK(std::ranges::is_sorted(candidates, {}, &Candidate::loss));
    CHECK_THAT(candidates.front().reason, ContainsSubstring("T-spin double"));
}

TEST_CASE("a placement that is as good as the best is never given a fault", "[slow]") {
    std::set<std::string> faults;
    for (int kind = 0; kind < Reason::kindCount; ++kind) {
        faults.insert(titleOf(static_cast<Reason::Kind>(kind)));
    }
    int asGood = 0;
    for (const Turn& turn : transcriptOfDuel().turns) {
        const std::vector<Candidate> candidates =
            candidatesOf(bot::situationOf(turn.before), bot::weightsFor(turn.before),
                         deepeningEfforts.front(), 3, [] { return true; });
        for (std::size_t rank = 1; rank < candidates.size(); ++rank) {
            if (candidates[rank].isAsGoodAsBest()) {
                ++asGood;
                CHECK(!faults.contains(candidates[rank].reason));
            }
        }
    }
    CHECK(asGood > 0);
}

TEST_CASE("the odds of a perfect clear count what the bag has left") {
    const std::vector<std::string_view> rows{"###.....##", "###....###", "###...####",
                                             "###....###"};
    bot::Situation situation{.field = bot::Field(notation::wellFromRows(rows, 10)),
                             .queue = {rules::PieceKind::I}};
    // The published odds are for a game without half turns.
    situation.rules.actions.set(rules::Action::HalfTurn, false);
    const Outlook outlook = outlookOf(situation, bot::Queue(), [] { return true; });
    CHECK_FALSE(outlook.isCertain);
    CHECK(outlook.queues == 840);
    CHECK(outlook.solved == 711);
    CHECK(outlook.cases.front().line.size() == 4);
    CHECK(outlook.cases.back().line.empty());
}

#include "bot/duel.hpp"
#include "bot/levels.hpp"
#include "bot/selfplay.hpp"
#include "coach/planting/facts.hpp"
#include "coach/planting/planting.hpp"
#include "coach/wording.hpp"
#include "engine/sys/files.hpp"
#include "notation/notation.hpp"
#include "replay/match_replay.hpp"
#include "rules/spec/custom_game.hpp"
#include "support/catch.hpp"
#include "support/random_spec.hpp"

#include <utility>

using namespace bot;
using namespace coach;

namespace {

constexpr Level carefulLevel{600, {3, 10}, 0};

void checkFacts(const Review& review) {
    for (const TurningPoint& point : review.turningPoints()) {
        CAPTURE(notation::rowsOf(point.start.well()), notation::textOf(point.played),
                notation::textOf(point.better()), textOf(point));
        CHECK(testing::isTrue(point, review.turns()[point.piece()]));
    }
}

/// Plays well, but at one piece takes a placement from the worse half of its choices that covers at
/// least two cells. One from the better half is often a setup, which is no fault.
class Blunderer final : public Mind {
public:
    Blunderer(std::uint64_t seed, int piece)
        : m_searcher(carefulLevel, seed), m_random(seed), m_piece(piece) {}

    void lookAt(const rules::Game& game) override {
        m_game = game;
        m_searcher.lookAt(game);
    }

    std::optional<std::vector<Placement>> think(Deadline deadline) override {
        std::vector<Placement> choices = m_searcher.think(deadline).value();
        if (m_game.piecesLocked() == m_piece) {
            choices.erase(choices.begin(), choices.begin() + std::ssize(choices) / 2);
            std::erase_if(choices, [this](const Placement& choice) {
                return testing::Facts(m_game.well(), choice.piece).covers < 2;
            });
            std::rotate(choices.begin(),
                        choices.begin() + m_random.below(static_cast<int>(choices.size())),
                        choices.end());
        }
        return choices;
    }

private:
    Searcher m_searcher;
    rules::Random m_random;
    int m_piece;
    rules::Game m_game;
};

Review reviewOf(replay::Recorder& recorder) {
    Review review(recorder.replay());
    review.work();
    return review;
}

replay::Recorder gameWithBlunder(const rules::Mode* mode, std::uint64_t seed, int blunder,
                                 int pieces) {
    replay::Recorder recorder = botGame(rules::gameOf(mode, seed));
    Pilot pilot(std::make_unique<Blunderer>(seed, blunder), carefulLevel.pace);
    playAlone(recorder, pilot, pieces);
    return recorder;
}

} // namespace

TEST_CASE("of 100 planted mistakes at least 90 are found, and every fact is true", "[slow]") {
    int found = 0;
    for (int seed = 0; seed < 100; ++seed) {
        const int blunder = 5 + seed % 19;
        replay::Recorder recorder =
            gameWithBlunder(std::array{rules::modes::classic, rules::modes::marathon,
                                       rules::modes::sprint}[seed % 3],
                            seed, blunder, 30);
        const Review review = reviewOf(recorder);
        found += static_cast<int>(
            std::ranges::count(review.turningPoints(), blunder, &TurningPoint::piece));
        checkFacts(review);
    }
    CHECK(found >= 90);
}

TEST_CASE("a sound game gets no criticism") {
    replay::Recorder recorder =
        botGame(rules::gameOf(GENERATE(rules::modes::classic, rules::modes::marathon), 1));
    Pilot pilot(7, 1);
    playAlone(recorder, pilot, 50);
    const Review review = reviewOf(recorder);
    CHECK(review.turns().size() == 50);
    CHECK(review.turningPoints().empty());
    CHECK(review.whyNoAdvice().empty());
}

TEST_CASE("a game without a placement is not called sound") {
    replay::Recorder recorder = botGame(rules::gameOf(rules::modes::marathon, 1));
    CHECK(reviewOf(recorder).whyNoAdvice() == "It has no placement to judge.");
}

TEST_CASE("a sloppy game gets at most five points, apart, true, and before the hopeless end",
          "[slow]") {
    const int seed = GENERATE(range(0, 8));
    replay::Recorder recorder = botGame(
        rules::gameOf(seed % 2 == 0 ? rules::modes::classic : rules::modes::marathon, seed));
    Pilot pilot(std::make_unique<Searcher>(Level{600, {1, 1}, 90}, seed), 600);
    playAlone(recorder, pilot, 500);
    REQUIRE(recorder.game().state() == rules::State::Lost);
    const Review review = reviewOf(recorder);
    REQUIRE_FALSE(review.turningPoints().empty());
    CHECK(review.turningPoints().size() <= 5);
    checkFacts(review);
    int last = -2;
    for (const TurningPoint& point : review.turningPoints()) {
        CHECK(point.piece() - std::exchange(last, point.piece()) >= 2);
    }
    CHECK(last < recorder.game().piecesLocked() - 1);
}

TEST_CASE("a race that ends at the top is reviewed for its stacking, and not for its pace") {
    replay::Recorder recorder = botGame(rules::gameOf(rules::modes::sprint, 1));
    rules::Events events;
    recorder.letPass(5000, events);
    while (!recorder.game().isOver()) {
        recorder.letPass(200, events);
        for (const auto change : {rules::KeyChange::Press, rules::KeyChange::Release}) {
            recorder.make(rules::KeyEvent{rules::Action::HardDrop, change}, events);
        }
    }
    const Review review = reviewOf(recorder);
    REQUIRE(review.turns().front().duration >= 5000);
    REQUIRE_FALSE(review.turningPoints().empty());
    for (const TurningPoint& point : review.turningPoints()) {
        CHECK(point.reason.isAboutShape());
    }
}

TEST_CASE("a mistake that was undone is not held against the player") {
    replay::Recorder recorder = gameWithBlunder(rules::modes::zen, 4, 9, 10);
    REQUIRE(reviewOf(recorder).turningPoints().size() == 1);
    rules::Events events;
    recorder.make(rules::Undo{}, events);
    CHECK(reviewOf(recorder).turningPoints().empty());
}

TEST_CASE("a piece over the only shaft is named so when an I is next") {
    const rules::Well well = notation::wellFromRows({"#########.", "#########.", "#########."}, 10);
    const rules::Piece over{rules::PieceKind::O, rules::Facing::North, {8, 3}};
    Situation situation{.field = Field(well), .queue = {rules::PieceKind::O, rules::PieceKind::I}};
    CHECK(textOf(reasonOfShape(over, over.moved({-8, 0}), situation).value()) ==
          "blocks the only shaft with an I next; this keeps it open");
    situation.queue.back() = rules::PieceKind::T;
    CHECK(textOf(reasonOfShape(over, over.moved({-8, 0}), situation).value()) ==
          "makes 3 holes; this makes none");
    CHECK_FALSE(reasonOfShape(over.moved({-4, 0}), over.moved({-8, 0}), situation));
}

TEST_CASE("The bot places pieces under any custom rules that it can play, and the review follows") {
    for (std::uint64_t seed = 1; seed <= 40; ++seed) {
        rules::GameSpec spec = testing::randomSpec(seed);
        spec.goal = {};
        spec.rules.width = std::min(spec.rules.width, rules::standardWidth);
        if (!rules::conflictInCustom(spec).empty()) {
            continue;
        }
        CAPTURE(seed);
        replay::Recorder recorder = bot::botGame(spec);
        bot::Pilot pilot(3, seed);
        playAlone(recorder, pilot, 6);
        CHECK((recorder.game().piecesLocked() == 6 || recorder.game().isOver()));
        Review review(recorder.replay());
        review.work();
        CHECK(std::ssize(review.turns()) == recorder.game().piecesLocked());
    }
}

TEST_CASE("each kind of chance that is let go is found under its name, with true facts", "[slow]") {
    const Reason::Kind kind = GENERATE(from_range(testing::plantableKinds));
    CAPTURE(nameOf(kind));
    std::optional<testing::PlantedGame> game;
    for (std::uint64_t seed = 1; !game && seed <= 1000; ++seed) {
        game = testing::gameWithFault(kind, seed, 4);
    }
    INFO("one of 1,000 seeds must give a game with this fault");
    REQUIRE(game);
    Review review(game->replay);
    review.work();
    checkFacts(review);
    const auto point = std::ranges::find(review.turningPoints(), game->piece, &TurningPoint::piece);
    REQUIRE(point != review.turningPoints().end());
    CHECK(point->reason.kind == kind);
}

TEST_CASE("the replay of a duel verifies, and can be reviewed") {
    Duel duel{{Contender{1}, Contender{3}}};
    const replay::SharedReplay replay =
        replay::decode(duel.playGame(1, [] { return true; }).value());
    CHECK(replay->match->match.winner() == (duel.wins[0] == 1 ? 0 : 1));
    Review review(replay);
    review.work();
    CHECK(review.accuracy().value() < 100);
}

TEST_CASE("other players' openers are named and not faulted, and their missed spins are") {
    const engine::Path folder = SOURCE_FOLDER "/../shared/cases/faults";
    if (!std::filesystem::exists(folder)) {
        WARN("skipped: no outside cases");
        return;
    }
    Review cannon(replay::decode(engine::readFile(folder / "review-dt-cannon.nwr", 1)));
    cannon.work();
    CHECK(cannon.opening().value().opener->name == "DT cannon");
    CHECK(cannon.turningPoints().empty());
    Review missed(replay::decode(engine::readFile(folder / "review-missed-t-spin.nwr", 1)));
    missed.work();
    CHECK(missed.turningPoints().at(0).reason.kind == Reason::Kind::MissesSpin);
}

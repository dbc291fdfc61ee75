#include "bot/levels.hpp"
#include "bot/selfplay.hpp"
#include "coach/retry.hpp"
#include "notation/notation.hpp"
#include "rules/spec/custom_game.hpp"
#include "support/catch.hpp"
#include "support/random_spec.hpp"

#include <set>
#include <utility>

using namespace bot;
using namespace coach;

namespace {

constexpr Level carefulLevel{600, {3, 10}, 0};

/// Counted on the well itself, apart from how the coach does it.
struct Facts {
    Facts(const rules::Well& before, const rules::Piece& piece)
        : after(before), cleared(after.lock(piece)) {
        const auto cells = piece.cells();
        const auto stays = [this](rules::Cell cell) {
            return std::count(cleared.heights.begin(), cleared.heights.begin() + cleared.count,
                              cell.y) == 0;
        };
        const auto isHole = [&](rules::Cell cell) {
            return before.isFree(cell) && std::ranges::count(cells, cell) == 0;
        };
        std::set<int> overHoles;
        for (int index = 0; index < before.width() * rules::wellRows; ++index) {
            const rules::Cell cell{index % before.width(), index / before.width()};
            const bool wasCovered = heightIn(before, cell.x) > cell.y;
            bool isUnderPiece = false;
            for (int part = 0; part < 4; ++part) {
                if (isHole(cell) && stays(cells[part]) && cells[part].x == cell.x &&
                    cells[part].y > cell.y) {
                    isUnderPiece = true;
                    overHoles.insert(wasCovered ? part : -1);
                }
            }
            covers += isUnderPiece && !wasCovered ? 1 : 0;
        }
        buries = static_cast<int>(overHoles.size() - overHoles.count(-1));
    }

    static int heightIn(const rules::Well& well, int x) {
        int height = rules::wellRows;
        while (height > 0 && well.isFree({x, height - 1})) {
            --height;
        }
        return height;
    }

    static int gapsIn(const rules::Well& well) {
        int gaps = 0;
        for (int x = 0; x < well.width(); ++x) {
            gaps += std::min(heightIn(well, x - 1), heightIn(well, x + 1)) >= heightIn(well, x) + 3
                        ? 1
                        : 0;
        }
        return gaps;
    }

    /// In the order of Reason::Kind, from Covers.
    [[nodiscard]] std::array<int, 5> figures() const {
        return {covers, cleared.count, buries, gapsIn(after), after.stackHeight()};
    }

    rules::Well after;
    rules::ClearedRows cleared;
    int covers = 0;
    int buries = 0;
};

void checkFacts(const TurningPoint& point) {
    const rules::Game& game = point.start.game();
    const Facts played(game.well(), point.played);
    const Facts better(game.well(), point.better);
    CAPTURE(notation::rowsOf(game.well()), notation::textOf(point.played),
            notation::textOf(point.better), textOf(point.reason));
    CHECK(game.well().fits(point.better));
    CHECK(game.well().landing(point.better) == point.better);
    if (point.reason.kind == Reason::Kind::BlocksWell) {
        CHECK(game.previews().front() == rules::PieceKind::I);
        CHECK(Facts::gapsIn(game.well()) == 1);
        CHECK(played.covers > 0);
        return;
    }
    CHECK(played.figures().at(static_cast<int>(point.reason.kind) - 1) == point.reason.played);
    CHECK(better.figures().at(static_cast<int>(point.reason.kind) - 1) == point.reason.better);
}

/// Plays well, but at one piece takes any placement that covers at least two cells.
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
            std::erase_if(choices, [this](const Placement& choice) {
                return Facts(m_game.well(), choice.piece).covers < 2;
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
    recorder.flush();
    Review review(replay::decode(recorder.bytes()));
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

TEST_CASE("of 100 planted mistakes at least 90 are found, and every fact is true") {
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
        std::ranges::for_each(review.turningPoints(), checkFacts);
    }
    CHECK(found >= 90);
}

TEST_CASE("a sound game gets no criticism") {
    replay::Recorder recorder =
        gameWithBlunder(GENERATE(rules::modes::classic, rules::modes::marathon), 1, -1, 50);
    const Review review = reviewOf(recorder);
    CHECK(review.standings().size() == 50);
    CHECK(review.turningPoints().empty());
}

TEST_CASE("a sloppy game gets at most five points, apart, true, and before the hopeless end") {
    const int seed = GENERATE(range(0, 8));
    replay::Recorder recorder = botGame(
        rules::gameOf(seed % 2 == 0 ? rules::modes::classic : rules::modes::marathon, seed));
    Pilot pilot(std::make_unique<Searcher>(Level{600, {1, 1}, 90}, seed), 600);
    playAlone(recorder, pilot, 500);
    REQUIRE(recorder.game().state() == rules::State::Lost);
    const Review review = reviewOf(recorder);
    REQUIRE_FALSE(review.turningPoints().empty());
    CHECK(review.turningPoints().size() <= 5);
    int last = -2;
    for (const TurningPoint& point : review.turningPoints()) {
        checkFacts(point);
        CHECK(point.piece() - std::exchange(last, point.piece()) >= 2);
    }
    CHECK(last < recorder.game().piecesLocked() - 1);
}

TEST_CASE("a mistake that was undone is not held against the player") {
    replay::Recorder recorder = gameWithBlunder(rules::modes::zen, 4, 9, 10);
    REQUIRE(reviewOf(recorder).turningPoints().size() == 1);
    rules::Events events;
    recorder.make(rules::Undo{}, events);
    CHECK(reviewOf(recorder).turningPoints().empty());
}

TEST_CASE("a piece over the only well is named so when an I is next") {
    const rules::Well well = notation::wellFromRows({"#########.", "#########.", "#########."}, 10);
    const rules::Piece over{rules::PieceKind::O, rules::Facing::North, {8, 3}};
    Situation situation{.field = Field(well), .queue = {rules::PieceKind::O, rules::PieceKind::I}};
    CHECK(textOf(reasonAgainst(over, over.moved({-8, 0}), situation).value()) ==
          "blocks the only well with an I next; this keeps it open");
    situation.queue.back() = rules::PieceKind::T;
    CHECK(textOf(reasonAgainst(over, over.moved({-8, 0}), situation).value()) ==
          "covers 3 cells; this covers none");
    CHECK_FALSE(reasonAgainst(over.moved({-4, 0}), over.moved({-8, 0}), situation));
}

TEST_CASE("a second try is judged against the game, and an undo takes the verdict back") {
    replay::Recorder recorder = gameWithBlunder(rules::modes::sprint, 4, 9, 11);
    const Review review = reviewOf(recorder);
    Retry retry(review, review.turningPoints().at(0));
    replay::Recorder second = replay::branchOff(retry.start(), 0);
    Pilot pilot(5, 1);
    playAlone(second, pilot, 11);
    retry.follow(second.game());
    CHECK(retry.verdict() == Retry::Verdict::Better);

    retry.follow(retry.start().game());
    CHECK_FALSE(retry.verdict());
    retry.follow(recorder.game());
    CHECK(retry.verdict() == Retry::Verdict::Same);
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
        recorder.flush();
        Review review(replay::decode(recorder.bytes()));
        review.work();
        CHECK(std::ssize(review.standings()) == recorder.game().piecesLocked());
    }
}

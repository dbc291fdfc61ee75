#include "engine/sys/language.hpp"
#include "learn/exercise/goal_search.hpp"
#include "learn/lessons/courses.hpp"
#include "learn/openers/opener_drill.hpp"
#include "learn/puzzles/stacker.hpp"
#include "learn/series/series.hpp"
#include "notation/notation.hpp"
#include "session/new_game.hpp"

#include <algorithm>
#include <future>

// These series make their exercises by search, on a thread of their own.

namespace learn {
namespace {

using engine::tr;

template <typename Value>
bool isReady(const std::future<Value>& future) {
    return future.wait_for(std::chrono::seconds(0)) == std::future_status::ready;
}

PuzzleKind kindOf(const Exercise& puzzle) {
    return static_cast<PuzzleKind>(std::ranges::find(puzzleKindNames, puzzle.id) -
                                   puzzleKindNames.begin());
}

Exercise withWords(Exercise puzzle) {
    puzzle.title = titleOf(kindOf(puzzle));
    puzzle.text = tr("Any way to the goal counts, and you may use the hold.");
    return puzzle;
}

class PuzzleSeries final : public Series {
public:
    PuzzleSeries(Learner& learner, std::optional<PuzzleKind> kind)
        : m_learner(learner), m_kind(kind) {
        makeNext();
    }

    std::optional<Exercise> take() override {
        if (!isReady(m_next)) {
            return std::nullopt;
        }
        const Puzzle puzzle = m_next.get();
        m_rating = puzzle.rating;
        m_lesson = &lessonOn(kindOf(puzzle.exercise));
        m_isRated = false;

        // The next one is made while the player thinks.
        makeNext();
        return withWords(puzzle.exercise);
    }

    [[nodiscard]] std::string heading() const override {
        return tr("Difficulty {} · Your rating {}", m_rating, m_learner.progress().rating);
    }

    /// Only the first outcome moves the rating.
    void note(const Practice& practice) override {
        if (m_isRated) {
            return;
        }
        m_isRated = true;
        const bool isWon = practice.isClean() && practice.verdict().kind == Verdict::Kind::Solved;
        m_learner.change([isWon, rating = m_rating](Progress& progress) {
            progress.rating = ratingAfter(progress.rating, rating, isWon);
            progress.puzzlesSolved += isWon ? 1 : 0;
        });
    }

    bool advance() override { return true; }
    [[nodiscard]] bool isEndless() const override { return true; }
    [[nodiscard]] const Exercise* lesson() const override { return m_lesson; }

private:
    void makeNext() {
        const Progress& progress = m_learner.progress();
        m_next = std::async(std::launch::async, puzzleNear, progress.rating,
                            m_kind ? std::vector{*m_kind} : kindsLearned(progress),
                            session::randomSeed());
    }

    Learner& m_learner;
    std::optional<PuzzleKind> m_kind;
    std::future<Puzzle> m_next;
    const Exercise* m_lesson = nullptr;
    int m_rating = 0;
    bool m_isRated = false;
};

class DailySeries final : public Series {
public:
    DailySeries(Learner& learner, Day day)
        : m_learner(learner), m_day(day),
          m_puzzle(std::async(std::launch::async, puzzleOfDay, day)) {}

    std::optional<Exercise> take() override {
        return isReady(m_puzzle) ? std::optional(withWords(m_puzzle.get().exercise)) : std::nullopt;
    }

    [[nodiscard]] std::string heading() const override { return tr("Today's puzzle"); }
    [[nodiscard]] const Exercise* lesson() const override {
        return &lessonOn(puzzleKindOfDay(m_day));
    }

    void note(const Practice& practice) override {
        if (practice.verdict().kind == Verdict::Kind::Solved) {
            m_learner.change([day = m_day, tries = practice.wasShown() ? 0 : practice.tries()](
                                 Progress& progress) { progress.daily.noteSolved(day, tries); });
        }
    }

private:
    Learner& m_learner;
    Day m_day;
    std::future<Puzzle> m_puzzle;
};

Exercise firstDrillFrom(const coach::Opener& opener, std::uint64_t seed) {
    std::optional<Exercise> drill;
    for (; !drill; ++seed) {
        drill = drillOf(opener, bagsOf(seed, rules::pieceKindCount), ~seed);
    }
    return *drill;
}

class OpenerSeries final : public Series {
public:
    OpenerSeries(Learner& learner, coach::Opener opener)
        : m_learner(learner), m_opener(std::move(opener)) {
        deal();
    }

    std::optional<Exercise> take() override {
        constexpr int drillsToLearn = 5;
        if (!isReady(m_next)) {
            return std::nullopt;
        }
        Exercise drill = m_next.get();
        drill.title = tr(drill.title);
        drill.guidance =
            static_cast<float>(std::max(drillsToLearn - timesDone(), 0)) / drillsToLearn;
        if (drill.goal.front().kind == Demand::Kind::Outline) {
            // The player must still see which way round it is meant.
            drill.guidance = std::max(drill.guidance, 1.0F / drillsToLearn);
        }
        drill.text = drill.guidance > 0 ? tr("Fill the outlines in any order that the pieces "
                                             "allow. They grow fainter each time that you succeed.")
                                        : tr("Build it from memory, as drawn or mirrored.");
        m_isCounted = false;
        return drill;
    }

    [[nodiscard]] std::string heading() const override {
        return engine::counted(timesDone(), "Built {} time", "Built {} times");
    }

    [[nodiscard]] bool isEndless() const override { return true; }

    void note(const Practice& practice) override {
        if (practice.verdict().kind == Verdict::Kind::Solved && !practice.wasShown() &&
            !m_isCounted) {
            m_isCounted = true;
            m_learner.change(
                [id = practice.exercise().id](Progress& progress) { ++progress.openersDone[id]; });
        }
    }

    bool advance() override {
        m_learner.bagSeed = session::randomSeed();
        deal();
        return true;
    }

private:
    void deal() {
        m_next = std::async(std::launch::async, firstDrillFrom, m_opener, m_learner.bagSeed);
    }

    [[nodiscard]] int timesDone() const {
        const auto known = m_learner.progress().openersDone.find(m_opener.id);
        return known == m_learner.progress().openersDone.end() ? 0 : known->second;
    }

    Learner& m_learner;
    coach::Opener m_opener;
    std::future<Exercise> m_next;
    bool m_isCounted = false;
};

/// A perfect clear of four rows, from what the last one has left of its bag.
struct ClearDeal {
    /// These end where a bag does, and go further than the exercise's queue.
    std::vector<rules::PieceKind> pieces;
    Exercise exercise;
};

ClearDeal clearAfter(const std::vector<rules::PieceKind>& leftover, std::uint64_t seed) {
    constexpr int piecesWithHold = 11;
    ClearDeal deal{{}, {.goal = {{Demand::Kind::PerfectClear, 1}}, .guidance = 0}};
    for (; deal.exercise.solution.empty(); ++seed) {
        deal.pieces = leftover;
        std::ranges::copy(bagsOf(seed, 2 * std::size_t{rules::pieceKindCount}),
                          std::back_inserter(deal.pieces));
        deal.exercise.queue.assign(deal.pieces.begin(), deal.pieces.begin() + piecesWithHold);
        deal.exercise.solution = findSolution(deal.exercise, 1).value_or(Finding()).line;
    }
    return deal;
}

class ClearSeries final : public Series {
public:
    explicit ClearSeries(std::optional<int> number) : m_number(number) { deal(); }

    std::optional<Exercise> take() override {
        if (!isReady(m_next)) {
            return std::nullopt;
        }
        ClearDeal dealt = m_next.get();
        m_pieces = dealt.pieces;
        dealt.exercise.title = titleOfClear(m_number);
        dealt.exercise.text =
            m_leftover.empty() ? tr("Leave the well empty, from a new bag. This queue has a way.")
                               : tr("The last one has left {} of its bag. This queue has a way.",
                                    notation::lettersOf(m_leftover));
        return dealt.exercise;
    }

    [[nodiscard]] std::string heading() const override { return tr("{} in a row", m_inARow); }
    [[nodiscard]] const Exercise* lesson() const override {
        return &lessonOn(PuzzleKind::PerfectClear);
    }

    void note(const Practice& practice) override {
        const bool isSolved = practice.verdict().kind == Verdict::Kind::Solved;
        m_inARow = isSolved && practice.isClean() ? m_inARow + 1 : 0;
        if (isSolved) {
            m_leftover = m_pieces;
            for (const rules::Locked& lock : practice.locks()) {
                m_leftover.erase(std::ranges::find(m_leftover, lock.piece.kind));
            }
            // Whole bags that have not been touched are dealt afresh.
            m_leftover.resize((m_leftover.size() - 1) % rules::pieceKindCount + 1);
        }
    }

    bool advance() override {
        deal();
        return true;
    }

private:
    void deal() {
        constexpr int piecesAClear = 10;
        const std::uint64_t seed = session::randomSeed();
        if (m_number) {
            const int used = piecesAClear * (*m_number - 1) % rules::pieceKindCount;
            m_leftover = bagsOf(~seed, (rules::pieceKindCount - used) % rules::pieceKindCount);
        }
        m_next = std::async(std::launch::async, clearAfter, m_leftover, seed);
    }

    std::optional<int> m_number;
    std::vector<rules::PieceKind> m_leftover;
    std::vector<rules::PieceKind> m_pieces;
    std::future<ClearDeal> m_next;
    int m_inARow = 0;
};

} // namespace

SeriesMaker perfectClears(std::optional<int> number) {
    return [number](Learner& /*learner*/) { return std::make_unique<ClearSeries>(number); };
}

std::string titleOfClear(std::optional<int> number) {
    const std::array titles{tr("A run of them"), tr("The first"), tr("The second"),
                            tr("The third")};
    return titles.at(number.value_or(0));
}

SeriesMaker puzzlesOf(std::optional<PuzzleKind> kind) {
    return [kind](Learner& learner) { return std::make_unique<PuzzleSeries>(learner, kind); };
}

SeriesMaker dailyPuzzle(Day day) {
    return [day](Learner& learner) { return std::make_unique<DailySeries>(learner, day); };
}

SeriesMaker drillsOf(const coach::Opener& opener) {
    return [opener](Learner& learner) { return std::make_unique<OpenerSeries>(learner, opener); };
}

Puzzle puzzleOfDay(Day day) {
    constexpr int middlingRating = 1000;
    return puzzleNear(middlingRating, {puzzleKindOfDay(day)}, static_cast<std::uint64_t>(day));
}

PuzzleKind puzzleKindOfDay(Day day) {
    return static_cast<PuzzleKind>(day % puzzleKindNames.size());
}

rules::GameSpec raceOfDay(Day day) {
    return rules::gameOf(rules::modes::dig, static_cast<std::uint64_t>(day));
}

std::string titleOf(PuzzleKind kind) {
    const std::array<std::string, puzzleKindNames.size()> titles{
        tr("T-spin double"), tr("T-spin triple"), tr("Perfect clear"),
        tr("Dig"),           tr("Combo"),         tr("Clear rows")};
    return titles.at(static_cast<int>(kind));
}

const Exercise& lessonOn(PuzzleKind kind) {
    constexpr std::array<std::string_view, puzzleKindNames.size()> ids{
        "first-t-spin", "triple", "two-rows", "fill-the-hole", "combo", "next-piece"};
    return *std::ranges::find(builtInLessons(), ids.at(static_cast<int>(kind)), &Exercise::id);
}

std::vector<PuzzleKind> kindsLearned(const Progress& progress) {
    std::vector<PuzzleKind> kinds;
    for (std::size_t index = 0; index < puzzleKindNames.size(); ++index) {
        const auto kind = static_cast<PuzzleKind>(index);
        if (kind == PuzzleKind::Lines || progress.lessonsDone.contains(lessonOn(kind).id)) {
            kinds.push_back(kind);
        }
    }
    return kinds;
}

} // namespace learn

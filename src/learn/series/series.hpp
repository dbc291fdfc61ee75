#pragma once

#include "learn/exercise/practice.hpp"
#include "learn/learner.hpp"
#include "learn/puzzles/puzzle.hpp"

#include <functional>
#include <memory>
#include <optional>

namespace coach {
struct Opener;
} // namespace coach

namespace learn {

struct Menu;

/// A menu is made again whenever it is shown, since it tells how the player stands.
using MenuMaker = std::function<Menu(Learner&)>;

/// Serves exercises one after another, and keeps what comes of them.
class Series {
public:
    Series() = default;
    Series(const Series&) = delete;
    Series& operator=(const Series&) = delete;
    virtual ~Series() = default;

    /// Returns the exercise to play, in the player's language, once it has been made. It never
    /// waits. It is not called again until `advance` has been.
    virtual std::optional<Exercise> take() = 0;

    /// This stands above the title, as in "Lesson 3 of 8".
    [[nodiscard]] virtual std::string heading() const = 0;

    /// This is called whenever the practice comes to a verdict, and when its solution is shown.
    virtual void note(const Practice& /*practice*/) {}

    /// Goes on to the next exercise, and returns whether there is one.
    virtual bool advance() { return false; }

    /// Whether there are always more, so that one may as well be left out.
    [[nodiscard]] virtual bool isEndless() const { return false; }
    /// Returns the lesson that teaches what the present exercise asks for, or null.
    [[nodiscard]] virtual const Exercise* lesson() const { return nullptr; }
    /// Returns the menu that follows the last exercise, or an empty function.
    [[nodiscard]] virtual MenuMaker sequel() const { return {}; }

    struct Step {
        std::string title;
        bool isDone;
        bool isCurrent;
    };

    /// Only a course has a list of its steps.
    [[nodiscard]] virtual std::vector<Step> steps() const { return {}; }
    /// This takes the place of `advance`, and goes to one of those steps.
    virtual bool goTo(std::size_t /*step*/) { return false; }
};

/// The learner outlives the series.
using SeriesMaker = std::function<std::unique_ptr<Series>(Learner&)>;

/// Serves the lesson, and then the rest of its course if it is in the library.
SeriesMaker courseFrom(Exercise lesson);

/// Serves puzzles of this kind, or of those that the player has learned, near the player's rating.
SeriesMaker puzzlesOf(std::optional<PuzzleKind> kind);

SeriesMaker dailyPuzzle(Day day);

/// Begins with the learner's bag if that can build the opener, and otherwise deals on.
SeriesMaker drillsOf(const coach::Opener& opener);

/// Serves the first, second or third perfect clear of a game, with the pieces that those before it
/// leave. Without a number, each follows on from the last.
SeriesMaker perfectClears(std::optional<int> number);
std::string titleOfClear(std::optional<int> number);
/// There must be a card that is due.
SeriesMaker cardsDue();

// Everyone gets these on the same date.
Puzzle puzzleOfDay(Day day);
PuzzleKind puzzleKindOfDay(Day day);
rules::GameSpec raceOfDay(Day day);

std::string titleOf(PuzzleKind kind);
const Exercise& lessonOn(PuzzleKind kind);
/// Everyone can clear rows. Each other kind counts once its lesson is done.
std::vector<PuzzleKind> kindsLearned(const Progress& progress);

} // namespace learn

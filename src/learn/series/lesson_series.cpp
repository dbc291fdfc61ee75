#include "coach/wording.hpp"
#include "engine/sys/language.hpp"
#include "learn/lessons/lesson_file.hpp"
#include "learn/menus.hpp"
#include "learn/series/series.hpp"

#include <algorithm>

namespace learn {
namespace {

using engine::tr;

class CourseSeries final : public Series {
public:
    CourseSeries(Learner& learner, const Exercise& first) : m_learner(learner) {
        const std::vector<Exercise>& library = learner.library().lessons;
        const bool isInLibrary = std::ranges::any_of(library, [&first](const Exercise& lesson) {
            return lesson.id == first.id && lesson.well == first.well &&
                   lesson.queue == first.queue;
        });
        if (!isInLibrary) {
            m_lessons = {first};
            m_lessons.front().id.clear();
            return;
        }
        const std::string& course = std::ranges::find(library, first.id, &Exercise::id)->course;
        std::ranges::copy_if(library, std::back_inserter(m_lessons),
                             [&course](const Exercise& lesson) { return lesson.course == course; });
        m_index = std::ranges::find(m_lessons, first.id, &Exercise::id) - m_lessons.begin();
    }

    std::optional<Exercise> take() override {
        Exercise lesson = m_lessons.at(m_index);
        lesson.title = tr(lesson.title);
        lesson.text = lesson.text.empty() ? "" : tr(lesson.text);
        return lesson;
    }

    [[nodiscard]] std::string heading() const override {
        return m_lessons.size() == 1 ? tr("Learn")
                                     : tr("Lesson {} of {}", m_index + 1, m_lessons.size());
    }

    void note(const Practice& practice) override {
        if (practice.verdict().kind == Verdict::Kind::Solved && !practice.exercise().id.empty()) {
            m_learner.change([id = practice.exercise().id](Progress& progress) {
                progress.lessonsDone.insert(id);
            });
        }
    }

    bool advance() override { return goTo(m_index + 1); }

    bool goTo(std::size_t step) override {
        m_index = std::min(step, m_lessons.size() - 1);
        return m_index == step;
    }

    [[nodiscard]] MenuMaker sequel() const override {
        const Exercise& first = m_lessons.front();
        return first.course == courses.front().id && !first.id.empty() ? firstGameMenu
                                                                       : MenuMaker();
    }

    [[nodiscard]] std::vector<Step> steps() const override {
        std::vector<Step> steps;
        steps.reserve(m_lessons.size());
        for (const Exercise& lesson : m_lessons) {
            steps.push_back({tr(lesson.title), m_learner.progress().lessonsDone.contains(lesson.id),
                             steps.size() == m_index});
        }
        if (const rules::Mode& game = *rules::modes::firstGame; sequel()) {
            steps.push_back({tr(game.title),
                             m_learner.progress().lessonsDone.contains(std::string(game.name)),
                             false});
        }
        return steps;
    }

private:
    Learner& m_learner;
    std::vector<Exercise> m_lessons;
    std::size_t m_index = 0;
};

class CardSeries final : public Series {
public:
    explicit CardSeries(Learner& learner) : m_learner(learner), m_cards(learner.cardsDue()) {}

    std::optional<Exercise> take() override {
        Exercise exercise = lessonIn(m_cards.at(m_index).lesson, "");
        const std::optional<coach::Reason::Kind> fault = coach::reasonKindNamed(exercise.title);
        exercise.title = fault ? coach::titleOf(*fault) : exercise.title;
        exercise.text = tr("This position is from one of your games. Do better than you did then.");
        return exercise;
    }

    [[nodiscard]] std::string heading() const override {
        return tr("Revisit {} of {}", m_index + 1, m_cards.size());
    }

    void note(const Practice& practice) override {
        if (m_isNoted) {
            return;
        }
        m_isNoted = true;
        const bool isClean = practice.isClean() && practice.verdict().kind == Verdict::Kind::Solved;
        m_learner.change([id = m_cards.at(m_index).id, isClean](Progress& progress) {
            progress.noteVisit(id, isClean, today());
        });
    }

    bool advance() override {
        const bool hasNext = m_index + 1 < m_cards.size();
        m_index += hasNext ? 1 : 0;
        m_isNoted = false;
        return hasNext;
    }

private:
    Learner& m_learner;
    std::vector<Card> m_cards;
    std::size_t m_index = 0;
    bool m_isNoted = false;
};

} // namespace

SeriesMaker courseFrom(Exercise lesson) {
    return [lesson = std::move(lesson)](Learner& learner) {
        return std::make_unique<CourseSeries>(learner, lesson);
    };
}

SeriesMaker cardsDue() {
    return [](Learner& learner) { return std::make_unique<CardSeries>(learner); };
}

} // namespace learn

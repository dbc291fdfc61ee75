#pragma once

#include "learn/board/boards.hpp"
#include "learn/series/series.hpp"

#include <memory>
#include <optional>

namespace learn {

/// A series as it is being worked through. It is all of an exercise screen but the drawing.
class Training {
public:
    /// The settings must outlive the training.
    Training(std::unique_ptr<Series> series, const profile::Settings& settings)
        : m_series(std::move(series)), m_settings(settings) {}

    /// Returns what has happened in the practice since the last call.
    rules::Events update(engine::Millis now);

    [[nodiscard]] engine::Millis idleTime() const {
        return m_practice ? m_practice->idleTime() : engine::nextFrame;
    }

    /// There is none while the next exercise is being made.
    [[nodiscard]] std::optional<Practice>& practice() { return m_practice; }
    [[nodiscard]] const std::optional<Practice>& practice() const { return m_practice; }

    [[nodiscard]] const Series& series() const { return *m_series; }

    [[nodiscard]] bool hasVerdict() const {
        return m_practice && m_practice->verdict().kind != Verdict::Kind::Open;
    }

    /// Goes on after a success, or tries again after a miss. Returns false at the end of the
    /// series.
    bool confirm(engine::Millis now);

    /// These two leave the exercise as it is, and return false at the end of the series too.
    bool skip();
    bool goTo(std::size_t step);
    [[nodiscard]] session::Occasion occasion() const;

    /// The next four need a practice. This one returns the way to its position on the analysis
    /// board.
    BoardMaker analyse(engine::Millis now);
    /// Names what `confirm` would do.
    [[nodiscard]] std::string confirmation() const;

    /// Returns a heading and its explanation: the goal, a mistake or the verdict. `undoKey` is the
    /// name of the key that takes a piece back.
    [[nodiscard]] std::pair<std::string, std::string> words(const std::string& undoKey) const;

    /// Returns a remark such as "2 pieces · no clock".
    [[nodiscard]] std::string remark() const;

private:
    void tellSeries();
    void dropPractice();

    std::unique_ptr<Series> m_series;
    const profile::Settings& m_settings;
    std::optional<Practice> m_practice;

    /// Whether the series has been told of the verdict or the showing that is up.
    bool m_hasTold = false;
};

} // namespace learn

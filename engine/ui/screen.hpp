#pragma once

#include "engine/core/event.hpp"
#include "engine/gl/canvas.hpp"

#include <functional>
#include <memory>
#include <optional>

namespace engine {

/// One state of a program. It knows no other screen: it answers with a `Next` that names one.
template <typename Next>
class Screen {
public:
    Screen() = default;
    Screen(const Screen&) = delete;
    Screen& operator=(const Screen&) = delete;
    virtual ~Screen() = default;

    virtual std::optional<Next> handle(const Event& event) = 0;
    virtual std::optional<Next> update(Millis /*now*/) { return std::nullopt; }
    /// How long after the last update it can do without another, if no event comes.
    [[nodiscard]] virtual Millis idleTime() const { return forever; }
    virtual void draw(Canvas& canvas) const = 0;
};

/// Keeps one screen alive at a time, and replaces it with the one that it names. A program whose
/// screens share a base class of its own gives that class as `Base`.
template <typename Next, typename Base = Screen<Next>>
class ScreenHost {
public:
    using Maker = std::function<std::unique_ptr<Base>(const Next&, Millis now)>;

    ScreenHost(Maker make, const Next& first, Millis now)
        : m_make(std::move(make)), m_screen(m_make(first, now)) {}

    void handle(const Event& event) { follow(m_screen->handle(event), event.time); }

    /// Changes to a screen that no other has asked for.
    void show(const Next& next, Millis now) { follow(next, now); }

    /// Returns the delay for Game::update.
    Millis update(Millis now) {
        while (follow(m_screen->update(now), now)) {
        }
        return m_screen->idleTime();
    }

    void draw(Canvas& canvas) const { m_screen->draw(canvas); }

    [[nodiscard]] const Base& current() const { return *m_screen; }

private:
    bool follow(const std::optional<Next>& next, Millis now) {
        if (next) {
            m_screen.reset();
            m_screen = m_make(*next, now);
        }
        return next.has_value();
    }

    Maker m_make;
    std::unique_ptr<Base> m_screen;
};

} // namespace engine

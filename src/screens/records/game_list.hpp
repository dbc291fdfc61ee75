#pragma once

#include "engine/ui/widget.hpp"
#include "profile/history/history.hpp"
#include "screens/shell/short_names.hpp"
#include "view/theme/art.hpp"

#include <algorithm>
#include <functional>
#include <optional>
#include <vector>

namespace screens {

/// Past games, a page at a time, of which one is chosen.
class GameList final : public engine::Widget {
public:
    using Games = std::vector<const profile::PastGame*>;

    /// `games` and `chosen` must outlive the list, and may change meanwhile.
    GameList(const view::Art& art, Rect bounds, const Games& games, int& chosen,
             std::function<void(const profile::PastGame&)> open)
        : Widget(tr("Open"), bounds), m_art(art), m_games(games), m_chosen(chosen),
          m_open(std::move(open)) {}

    engine::Feedback press(const engine::KeyDown& key) override;
    engine::Feedback click(Vec2 at) override;
    engine::Feedback hover(Vec2 at) override { return choose(gameAt(at).value_or(chosen())); }
    engine::Feedback scroll(int notches) override {
        return choose(chosen() - notches * pageLength());
    }
    /// From the first game, Up leaves the list.
    [[nodiscard]] bool takesArrow(Key key) const override {
        return (key == Key::Down && count() > 0) || (key == Key::Up && chosen() > 0);
    }
    void draw(Canvas& canvas, const engine::Theme& theme, bool focused) const override;

private:
    [[nodiscard]] int count() const { return static_cast<int>(m_games.size()); }
    [[nodiscard]] int chosen() const { return std::max(std::min(m_chosen, count() - 1), 0); }
    [[nodiscard]] int pageLength() const;
    [[nodiscard]] int firstShown() const { return chosen() / pageLength() * pageLength(); }
    [[nodiscard]] int countShown() const { return std::min(count() - firstShown(), pageLength()); }
    [[nodiscard]] Rect rowAt(int place) const;
    [[nodiscard]] std::optional<int> gameAt(Vec2 at) const;
    engine::Feedback choose(int index);
    engine::Feedback openChosen() const;
    void drawGame(Canvas& canvas, const Rect& row, const profile::PastGame& game) const;

    const view::Art& m_art;
    const Games& m_games;
    int& m_chosen;
    std::function<void(const profile::PastGame&)> m_open;
};

} // namespace screens

#include "screens/records/game_list.hpp"

#include "engine/sys/calendar.hpp"
#include "screens/shell/key_names.hpp"
#include "screens/versus/match_panels.hpp"
#include "session/figures.hpp"
#include "view/layout/cuts.hpp"
#include "view/panels/cards.hpp"
#include "view/panels/lettering.hpp"

namespace screens {
namespace {

constexpr float gamePitch = 32;
constexpr float listFooterHeight = 18;

} // namespace

using engine::Feedback;

Feedback GameList::press(const engine::KeyDown& key) {
    if (engine::isEnter(key.key) && !key.repeat) {
        return openChosen();
    }
    switch (key.key) {
    case Key::PageUp: return scroll(1);
    case Key::PageDown: return scroll(-1);
    case Key::Home: return choose(0);
    case Key::End: return choose(count());
    default: return choose(chosen() - riseOf(key.key));
    }
}

Feedback GameList::click(Vec2 at) {
    hover(at);
    return gameAt(at) ? openChosen() : Feedback::None;
}

void GameList::draw(Canvas& canvas, const engine::Theme& /*theme*/, bool focused) const {
    for (int place = 0; place < countShown(); ++place) {
        if (focused && firstShown() + place == chosen()) {
            drawRowFocus(canvas, m_art, rowAt(place));
        }
        drawGame(canvas, rowAt(place), *m_games[firstShown() + place]);
    }
    if (count() > 0) {
        Rect rest = view::inset(bounds(), 10, 0);
        view::drawLine(canvas,
                       tr("{} to {} of {}", firstShown() + 1, firstShown() + countShown(),
                          engine::groupedDigits(count())),
                       view::cutBottom(rest, listFooterHeight),
                       m_art.plain(13).aligned(Align::Right));
    }
}

int GameList::pageLength() const {
    return std::max(static_cast<int>((bounds().height - listFooterHeight) / gamePitch), 1);
}

Rect GameList::rowAt(int place) const {
    return {bounds().left, bounds().top + gamePitch * static_cast<float>(place), bounds().width,
            gamePitch};
}

std::optional<int> GameList::gameAt(Vec2 at) const {
    for (int place = 0; place < countShown(); ++place) {
        if (rowAt(place).contains(at)) {
            return firstShown() + place;
        }
    }
    return std::nullopt;
}

Feedback GameList::choose(int index) {
    const int before = chosen();
    m_chosen = std::max(std::min(index, count() - 1), 0);
    return chosen() == before ? Feedback::None : Feedback::Moved;
}

Feedback GameList::openChosen() const {
    if (m_games.empty()) {
        return Feedback::None;
    }
    m_open(*m_games[chosen()]);
    return Feedback::Pressed;
}

void GameList::drawGame(Canvas& canvas, const Rect& row, const profile::PastGame& game) const {
    std::string note =
        game.result.kind == replay::Kind::Game ? "" : tr(profile::nameOf(game.result.kind));
    if (game.result.kind == replay::Kind::Imported) {
        note = session::sourceOf(game.header);
    } else if (game.result.state == rules::State::Playing) {
        note = tr(game.outcome());
    }
    if (const rules::GameSpec& spec = game.header.spec;
        note.empty() && (!spec.mode->variantOf.empty() || spec.mode->isCustom)) {
        note = session::titleOf(spec, replay::Kind::Game);
    }
    const engine::TextStyle noteStyle = m_art.plain(14).in(m_art.theme().feat);
    const engine::TextStyle nameStyle = m_art.plain(16).in(m_art.theme().text);
    Rect rest = view::inset(row, 10, 0);
    view::drawLine(canvas, engine::localTime(game.header.startedAt, "%Y-%m-%d %H:%M"),
                   view::cutLeft(rest, 132, 14), m_art.plain(14));
    view::drawLine(canvas, game.headline(), view::cutRight(rest, 100, 8),
                   m_art.strong(17).aligned(Align::Right));
    view::drawLine(canvas, note, view::cutRight(rest, widthOf(note, noteStyle), 8), noteStyle);
    view::drawLine(canvas, shortenedTo(rest.width, shownName(game), nameStyle), rest, nameStyle);
}

} // namespace screens

#include "screens/menus/saved_game_card.hpp"

#include "engine/sys/text.hpp"
#include "screens/shell/launching.hpp"
#include "session/figures.hpp"
#include "view/layout/cuts.hpp"
#include "view/panels/cards.hpp"
#include "view/panels/lettering.hpp"

namespace screens {

SavedGameCard::SavedGameCard(profile::SavedGame saved) : m_saved(std::move(saved)) {
    std::error_code missing;
    const auto written = std::filesystem::last_write_time(m_saved.file, missing);
    if (!missing) {
        m_age = std::chrono::duration_cast<std::chrono::minutes>(
            std::filesystem::file_time_type::clock::now() - written);
    }
}

bool SavedGameCard::readMore() try {
    constexpr std::size_t stepsASlice = 2000;
    if (!m_hasOpened) {
        m_hasOpened = true;
        m_rerun.emplace(profile::readReplay(m_saved.file));
    }
    if (m_rerun) {
        m_rerun->skip(stepsASlice);
    }
    return m_rerun && !m_rerun->isAtEnd();
} catch (const std::runtime_error&) {
    m_rerun.reset(); // Choosing the card will say what is wrong with the file.
    return false;
}

void SavedGameCard::draw(Canvas& canvas, const view::Art& art, const Rect& card,
                         bool focused) const {
    drawCard(canvas, art, card, focused);
    Rect rest = view::inset(card, view::cardPadding, 12);
    Rect top = view::cutTop(rest, 20);
    view::drawLine(canvas, agoText(m_age), view::cutRight(top, top.width / 2),
                   art.plain(14).aligned(Align::Right));
    view::drawLabel(canvas, tr("Continue"), top, art.label().in(art.theme().accent));
    view::drawLine(canvas, standing(), rest, art.strong(19));
}

std::string SavedGameCard::standing() const {
    std::vector<std::string> parts{session::titleOf(m_saved.header.spec, m_saved.header.kind)};
    if (m_rerun && m_rerun->isAtEnd()) {
        const rules::Game& game = m_rerun->game();
        if (game.flags().levelRises) {
            parts.push_back(tr("Level {}", game.level()));
        }
        parts.push_back(game.mode().isRace() ? engine::counted(game.lines(), "{} line", "{} lines")
                                             : engine::groupedDigits(game.score()));
    }
    return engine::joined(parts, " · ");
}

std::string agoText(std::chrono::minutes age) {
    const std::int64_t minutes = age.count();
    const std::int64_t hours = minutes / 60;
    if (hours >= 24) {
        return engine::counted(hours / 24, "{} day ago", "{} days ago");
    }
    if (hours >= 1) {
        return engine::counted(hours, "{} hour ago", "{} hours ago");
    }
    return minutes < 1 ? tr("Just now")
                       : engine::counted(minutes, "{} minute ago", "{} minutes ago");
}

} // namespace screens

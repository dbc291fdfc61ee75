#pragma once

#include "console/terminal/page_layout.hpp"
#include "console/terminal/terminal.hpp"
#include "console/terminal/well_text.hpp"
#include "profile/profile.hpp"
#include "session/figures.hpp"
#include "session/rooms/room_visit.hpp"

#include <deque>
#include <string>
#include <vector>

namespace console {

/// Lays a game out in the middle of the terminal: numbers, the well, and what comes next.
class TerminalView {
public:
    TerminalView(Terminal& terminal, const rules::RuleSet& rules);

    /// While the game is paused, the well is drawn empty.
    void drawSession(const session::Session& session, const profile::Settings& settings,
                     const std::optional<session::Figure>& race);
    /// The visit must be that of a match against one of our bots.
    void drawMatch(const session::RoomVisit& visit, const profile::Settings& settings);
    struct Extras {
        replay::Kind kind;
        /// These are shown in place of the figures of skill.
        session::Figures debugging{};
        std::optional<session::Figure> race{};
        bool concealed = false;
    };
    void drawGame(const rules::Timeline& timeline, const profile::Settings& settings,
                  const Extras& extras);
    void drawLog(const std::deque<std::string>& lines);

    /// Writes a heading and its text in the place of the log, and outlines the piece that it is
    /// about.
    void drawNote(const std::pair<std::string, std::string>& words,
                  const std::optional<rules::Piece>& piece);
    /// Over the well. The first line is the heading.
    void drawBanner(const std::vector<std::string>& lines);
    /// A banner that says how the game ended, and then `more`.
    void drawEnd(const rules::Timeline& timeline, const std::vector<std::string>& more);
    void drawScores(const profile::Profile& profile, const profile::Ranking& ranking,
                    std::optional<int> highlighted);

private:
    void drawNumbers(const rules::Timeline& timeline, const profile::Settings& settings,
                     const Extras& extras);
    void drawOpponent(const session::RoomMatch& played, bool isConcealed);
    void drawPieces(int column, std::string_view title, std::span<const rules::PieceKind> kinds);
    void drawCorrection(const rules::Correction& correction, const profile::Settings& settings);

    [[nodiscard]] Spot at(int column, int row) const { return spotOnPage(m_terminal, column, row); }

    Terminal& m_terminal;
    const rules::RuleSet& m_rules;

    WellText m_well;
};

} // namespace console

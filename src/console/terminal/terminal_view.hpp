#pragma once

#include "console/terminal/terminal.hpp"
#include "profile/profile.hpp"
#include "session/figures.hpp"
#include "session/session.hpp"

#include <deque>
#include <string>
#include <vector>

namespace console {

inline constexpr Spot smallestTerminal{60, 24};

/// Lays a game out in the middle of the terminal: numbers, the well, and what comes next.
class TerminalView {
public:
    TerminalView(Terminal& terminal, const rules::RuleSet& rules);

    /// While the game is paused, the well is drawn empty.
    void drawSession(const session::Session& session, const profile::Settings& settings,
                     const std::optional<session::Figure>& race);
    struct Extras {
        replay::Kind kind;
        /// In place of the figures of skill.
        session::Figures debugging{};
        std::optional<session::Figure> race{};
        bool concealed = false;
    };
    void drawGame(const rules::Timeline& timeline, const profile::Settings& settings,
                  const Extras& extras);
    void drawLog(const std::deque<std::string>& lines);
    void drawTarget(const std::optional<rules::Piece>& piece, std::string_view caption);
    /// Over the well. The first line is the heading.
    void drawBanner(const std::vector<std::string>& lines);
    /// A banner that says how the game ended, and then `more`.
    void drawEnd(const rules::Timeline& timeline, const std::vector<std::string>& more);
    void drawScores(const profile::Profile& profile, const profile::Ranking& ranking,
                    std::optional<int> highlighted);
    /// The two rows at the bottom.
    void drawFooter(std::string_view first, std::string_view second, Ink secondInk);

private:
    void drawNumbers(const rules::Timeline& timeline, const profile::Settings& settings,
                     const Extras& extras);
    void drawFrame(int width, Ink ink);
    void drawContents(const rules::Game& game, bool withGhost);
    void drawPieces(int column, std::string_view title, std::span<const rules::PieceKind> kinds);
    void drawCorrection(const rules::Correction& correction, const profile::Settings& settings);
    [[nodiscard]] Spot spotOf(rules::Cell cell) const;
    [[nodiscard]] Spot at(int column, int row) const;

    Terminal& m_terminal;
    const rules::RuleSet& m_rules;
    Spot m_origin;
};

} // namespace console

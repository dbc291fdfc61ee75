#pragma once

#include "console/terminal.hpp"
#include "play/session.hpp"
#include "profile/score.hpp"
#include "profile/settings.hpp"

#include <deque>
#include <string>
#include <vector>

namespace console {

inline constexpr Spot smallestTerminal{60, 24};

/// Lays a game out in the middle of the terminal: numbers, the well, and the next piece.
class TerminalView {
public:
    explicit TerminalView(Terminal& terminal);

    /// While the game is paused, the well is drawn empty.
    void drawGame(const play::Session& session, const profile::Settings& settings);
    void drawLog(const std::deque<std::string>& lines);
    /// Over the well. The first line is the heading.
    void drawBanner(const std::vector<std::string>& lines);
    void drawScores(const std::vector<profile::Score>& scores, std::optional<int> highlighted);
    /// The two rows at the bottom.
    void drawFooter(std::string_view first, std::string_view second, Ink secondInk);

private:
    void drawNumbers(const play::Session& session);
    void drawFrame(int width, Ink ink);
    void drawContents(const rules::Game& game, bool withGhost);
    void drawNext(rules::PieceKind kind);
    [[nodiscard]] Spot at(int column, int row) const;

    Terminal& m_terminal;
    Spot m_origin;
};

} // namespace console

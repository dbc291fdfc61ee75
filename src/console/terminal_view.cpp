#include "console/terminal_view.hpp"

#include "engine/sys/text.hpp"

#include <fmt/core.h>

#include <cmath>

namespace console {
namespace {

/// The columns of the well's left wall and of the panel to its right.
constexpr int wallColumn = 14;
constexpr int panelColumn = 38;
constexpr int bannerWidth = 18;
/// The event log may use what lies beyond the smallest terminal.
constexpr int usualWidth = 80;

std::string repeated(std::string_view text, int count) {
    std::string result;
    for (int index = 0; index < count; ++index) {
        result += text;
    }
    return result;
}

} // namespace

TerminalView::TerminalView(Terminal& terminal)
    : m_terminal(terminal), m_origin{std::max(terminal.size().column - usualWidth, 0) / 2,
                                     (terminal.size().row - smallestTerminal.row) / 2} {}

void TerminalView::drawGame(const play::Session& session, const profile::Settings& settings) {
    const rules::Game& game = session.game();
    drawNumbers(session);
    drawFrame(game.well().width(), game.isInDanger() ? Ink::Alarm : Ink::Plain);
    if (session.phase() == play::Phase::Paused) {
        return;
    }
    drawContents(game, settings.isOn(profile::Setting::Ghost));
    if (settings.isOn(profile::Setting::Preview)) {
        drawNext(game.next());
    }
    if (session.phase() == play::Phase::Countdown) {
        drawBanner({fmt::format("{}", std::ceil(session.countdownBeats()))});
    }
}

void TerminalView::drawLog(const std::deque<std::string>& lines) {
    int row = 7;
    for (const std::string& line : lines) {
        m_terminal.write(at(panelColumn, row++), line, Ink::Quiet);
    }
}

void TerminalView::drawBanner(const std::vector<std::string>& lines) {
    int row = 7;
    const auto writeCentred = [&](std::string_view line, Ink ink) {
        m_terminal.write(at(wallColumn + 1, row++), fmt::format("{:^{}}", line, bannerWidth), ink);
    };
    writeCentred("", Ink::Plain);
    for (const std::string& line : lines) {
        writeCentred(line, &line == &lines.front() ? Ink::Accent : Ink::Plain);
    }
    writeCentred("", Ink::Plain);
}

void TerminalView::drawScores(const std::vector<profile::Score>& scores,
                              std::optional<int> highlighted) {
    m_terminal.write(at(panelColumn, 7), "BEST SCORES", Ink::Quiet);
    int place = 0;
    for (const profile::Score& score : scores) {
        const Ink ink = place == highlighted ? Ink::Accent : Ink::Plain;
        const std::string name = engine::printable(score.name, profile::maxNameLength);
        const int row = 8 + 2 * place;
        m_terminal.write(at(panelColumn, row), fmt::format("{} {}", ++place, name), ink);
        m_terminal.write(at(panelColumn + 2, row + 1), engine::groupedDigits(score.points), ink);
    }
}

void TerminalView::drawFooter(std::string_view first, std::string_view second, Ink secondInk) {
    m_terminal.write(at(1, smallestTerminal.row - 2), first);
    m_terminal.write(at(1, smallestTerminal.row - 1), second, secondInk);
}

void TerminalView::drawNumbers(const play::Session& session) {
    const rules::Game& game = session.game();
    m_terminal.write(at(1, 1), rules::infoOf(game.setup().mode).title, Ink::Accent);
    int row = 3;
    const auto figure = [&](std::string_view label, const std::string& value) {
        m_terminal.write(at(1, row), label, Ink::Quiet);
        m_terminal.write(at(1, row + 1), value, Ink::Strong);
        row += 3;
    };
    figure("SCORE", engine::groupedDigits(game.score()));
    figure("LEVEL", std::to_string(game.level()));
    figure("LINES", std::to_string(game.lines()));
    if (session.isRanked()) {
        figure("TIME", profile::clockText(game.time()));
        return;
    }
    figure("TIME", fmt::format("{} ms", game.time()));
    figure("NOT RANKED",
           session.isFrozen() ? "frozen" : fmt::format("speed 1/{}", session.slowdown()));
}

void TerminalView::drawFrame(int width, Ink ink) {
    m_terminal.write(at(wallColumn, 0), "┌" + repeated("──", width) + "┐", ink);
    for (int row = 1; row <= rules::visibleRows; ++row) {
        m_terminal.write(at(wallColumn, row), "│" + repeated("  ", width) + "│", ink);
        m_terminal.write(at(wallColumn + 1, row), repeated(" .", width), Ink::Quiet);
    }
    m_terminal.write(at(wallColumn, rules::visibleRows + 1), "└" + repeated("──", width) + "┘",
                     ink);
}

void TerminalView::drawContents(const rules::Game& game, bool withGhost) {
    // A cell just above the well is drawn over the frame's top.
    const auto spotOf = [this](rules::Cell cell) {
        return at(wallColumn + 1 + 2 * cell.x, std::max(rules::visibleRows - cell.y, 0));
    };
    for (int y = 0; y < game.well().stackHeight(); ++y) {
        for (int x = 0; x < game.well().width(); ++x) {
            if (!game.well().isFree({x, y})) {
                m_terminal.drawBlock(spotOf({x, y}), game.well().at({x, y}));
            }
        }
    }
    if (game.isOver()) {
        return;
    }
    const rules::Block block = rules::blockOf(game.piece().kind);
    if (withGhost) {
        for (const rules::Cell cell : game.well().landing(game.piece()).cells()) {
            m_terminal.drawGhost(spotOf(cell), block);
        }
    }
    for (const rules::Cell cell : game.piece().cells()) {
        m_terminal.drawBlock(spotOf(cell), block);
    }
}

void TerminalView::drawNext(rules::PieceKind kind) {
    constexpr int firstSpawnColumn = 3;
    m_terminal.write(at(panelColumn, 1), "NEXT", Ink::Quiet);
    for (const rules::Cell cell : rules::spawned(kind, 0).cells()) {
        m_terminal.drawBlock(at(panelColumn + 2 * (cell.x - firstSpawnColumn), 4 - cell.y),
                             rules::blockOf(kind));
    }
}

Spot TerminalView::at(int column, int row) const {
    return {m_origin.column + column, m_origin.row + row};
}

} // namespace console

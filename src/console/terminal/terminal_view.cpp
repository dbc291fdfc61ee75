#include "console/terminal/terminal_view.hpp"

#include "console/terminal/terminal_keys.hpp"
#include "engine/sys/language.hpp"
#include "engine/sys/text.hpp"
#include "profile/history/history.hpp"

#include <fmt/format.h>

#include <cmath>

namespace console {
namespace {

/// The columns of the well's left wall and of the panel to its right.
constexpr int wallColumn = 14;
constexpr int panelColumn = 40;
constexpr int holdColumn = 50;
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

TerminalView::TerminalView(Terminal& terminal, const rules::RuleSet& rules)
    : m_terminal(terminal),
      m_rules(rules), m_origin{std::max(terminal.size().column - usualWidth, 0) / 2,
                               (terminal.size().row - smallestTerminal.row) / 2} {}

void TerminalView::drawSession(const session::Session& session, const profile::Settings& settings,
                               const std::optional<session::Figure>& race) {
    Extras extras{.kind = session.kind(),
                  .race = race,
                  .concealed = session.phase() == session::Phase::Paused};
    if (session.isFrozen() || session.slowdown() > 1) {
        const std::string clock =
            session.isFrozen() ? "frozen" : fmt::format("speed 1/{}", session.slowdown());
        extras.debugging = {{"Time", fmt::format("{} ms", session.game().time())},
                            {"Clock", clock}};
    }
    drawGame(session.timeline(), settings, extras);
    if (session.phase() == session::Phase::Countdown) {
        drawBanner({fmt::format("{}", std::ceil(session.countdownBeats()))});
    }
}

void TerminalView::drawGame(const rules::Timeline& timeline, const profile::Settings& settings,
                            const Extras& extras) {
    const rules::Game& game = timeline.game();
    drawNumbers(timeline, settings, extras);
    drawFrame(game.well().width(), game.isInDanger() ? ink::alarm : ink::plain);
    if (extras.concealed) {
        return;
    }
    drawContents(game, settings.isOn(profile::Setting::Ghost) && game.allowsGhost());
    if (settings.isOn(profile::Setting::Preview) && !game.isOver()) {
        drawPieces(panelColumn, "NEXT", game.previews());
    }
    if (m_rules.hasHold() && !game.isOver()) {
        const std::array held{game.hold().value_or(rules::PieceKind::I)};
        drawPieces(holdColumn, "HOLD", std::span(held).first(game.hold() ? 1 : 0));
    }
    if (const std::optional<rules::Correction>& correction = timeline.correction()) {
        drawCorrection(*correction, settings);
    }
}

void TerminalView::drawLog(const std::deque<std::string>& lines) {
    const int column = m_rules.previews > 1 ? holdColumn : panelColumn;
    int row = 7;
    for (const std::string& line : lines) {
        m_terminal.write(at(column, row), line, ink::quiet);
        ++row;
    }
}

void TerminalView::drawBanner(const std::vector<std::string>& lines) {
    int row = 7;
    const auto writeCentred = [&](std::string_view line, Ink ink) {
        constexpr int narrowest = 18;
        const std::string centred =
            fmt::format("{:^{}}", line, std::max(2 * m_rules.width, narrowest));
        m_terminal.write(at(wallColumn + 1, row), centred, ink);
        ++row;
    };
    writeCentred("", ink::plain);
    for (const std::string& line : lines) {
        writeCentred(line, &line == &lines.front() ? ink::accent : ink::plain);
    }
    writeCentred("", ink::plain);
}

void TerminalView::drawEnd(const rules::Timeline& timeline, const std::vector<std::string>& more) {
    // The reasons are in the order of Ending, and short enough for the well.
    constexpr std::array reasons{"Goal reached", "Time is up",   "No room left", "Locked too high",
                                 "Pushed out",   "You ended it", "Out of pieces"};
    const rules::Game& game = timeline.game();
    const bool won = game.state() == rules::State::Won;
    std::vector<std::string> lines{won ? "FINISHED" : "GAME OVER",
                                   reasons.at(static_cast<int>(game.ending().value()))};
    if (won && game.mode().isRace()) {
        lines.push_back(engine::clockText(game.time(), 3));
    }
    lines.insert(lines.end(), more.begin(), more.end());
    drawBanner(lines);
}

void TerminalView::drawScores(const profile::Profile& profile, const profile::Ranking& ranking,
                              std::optional<int> highlighted) {
    m_terminal.write(at(panelColumn, 7), "BEST SCORES", ink::quiet);
    int place = 0;
    for (const profile::Score& score : profile.bestScores(ranking)) {
        const Ink ink = place == highlighted ? ink::accent : ink::plain;
        const std::string name = engine::printable(score.name, profile::maxNameLength);
        const int row = 8 + 2 * place;
        m_terminal.write(at(panelColumn, row), fmt::format("{} {}", place + 1, name), ink);
        m_terminal.write(at(panelColumn + 2, row + 1),
                         resultOf(score) + (profile.proofOf(score) ? " verified" : ""), ink);
        ++place;
    }
}

void TerminalView::drawFooter(std::string_view first, std::string_view second, Ink secondInk) {
    m_terminal.write(at(1, smallestTerminal.row - 2), first);
    m_terminal.write(at(1, smallestTerminal.row - 1), second, secondInk);
}

void TerminalView::drawNumbers(const rules::Timeline& timeline, const profile::Settings& settings,
                               const Extras& extras) {
    const rules::Game& game = timeline.game();
    session::Figures figures = session::goalFigures(game);
    if (extras.race) {
        figures.push_back(*extras.race);
    }
    std::ranges::move(session::ownFiguresOf(timeline), std::back_inserter(figures));
    if (!extras.debugging.empty()) {
        std::ranges::copy(extras.debugging, std::back_inserter(figures));
    } else if (m_rules.showsSkills) {
        std::ranges::move(session::skillFigures(timeline, settings), std::back_inserter(figures));
    } else {
        figures.emplace_back("Time", engine::clockText(game.time()));
    }
    m_terminal.write(
        at(1, 0),
        engine::printable(session::titleOf(game.spec(), replay::Kind::Game),
                          game.spec().title.empty() ? std::string::npos : wallColumn - 2),
        ink::accent);
    m_terminal.write(at(1, 1),
                     extras.kind == replay::Kind::Game ? "" : profile::nameOf(extras.kind),
                     ink::accent);
    constexpr std::size_t mostFigures = 9;
    figures.resize(std::min(figures.size(), mostFigures));
    int row = 3;
    for (const auto& [label, value] : figures) {
        m_terminal.write(at(1, row), engine::upperCased(label), ink::quiet);
        m_terminal.write(at(1, row + 1), value, ink::strong);
        row += figures.size() > 6 ? 2 : 3;
    }
}

void TerminalView::drawFrame(int width, Ink ink) {
    m_terminal.write(at(wallColumn, 0), "┌" + repeated("──", width) + "┐", ink);
    for (int row = 1; row <= rules::visibleRows; ++row) {
        m_terminal.write(at(wallColumn, row), "│" + repeated("  ", width) + "│", ink);
        m_terminal.write(at(wallColumn + 1, row), repeated(" .", width), ink::quiet);
    }
    m_terminal.write(at(wallColumn, rules::visibleRows + 1), "└" + repeated("──", width) + "┘",
                     ink);
}

void TerminalView::drawContents(const rules::Game& game, bool withGhost) {
    const int rowsShown = game.stackVisibility() > 0 ? game.well().stackHeight() : 0;
    const auto drawCell = game.stackVisibility() > 50 ? drawBlock : drawGhost;
    for (int y = 0; y < rowsShown; ++y) {
        for (int x = 0; x < game.well().width(); ++x) {
            if (!game.well().isFree({x, y})) {
                drawCell(m_terminal, spotOf({x, y}), game.well().at({x, y}));
            }
        }
    }
    if (!game.piece()) {
        return;
    }
    const rules::Block block = rules::blockOf(game.piece()->kind);
    if (withGhost) {
        for (const rules::Cell cell : game.well().landing(*game.piece()).cells()) {
            drawGhost(m_terminal, spotOf(cell), block);
        }
    }
    // There is one line above the well, so a piece that is wholly above that is shown on the way
    // in.
    const int rowsTooHigh = std::max(game.piece()->lowestRow() - (rules::visibleRows - 1), 0);
    for (const rules::Cell cell : game.piece()->moved({0, -rowsTooHigh}).cells()) {
        drawBlock(m_terminal, spotOf(cell), block);
    }
}

void TerminalView::drawPieces(int column, std::string_view title,
                              std::span<const rules::PieceKind> kinds) {
    constexpr int firstSpawnColumn = 3;
    m_terminal.write(at(column, 1), title, ink::quiet);
    int floor = 4;
    for (const rules::PieceKind kind : kinds) {
        for (const rules::Cell cell : m_rules.rotation->spawn(kind).cells()) {
            drawBlock(m_terminal, at(column + 2 * (cell.x - firstSpawnColumn), floor - cell.y),
                      rules::blockOf(kind));
        }
        floor += 3;
    }
}

void TerminalView::drawCorrection(const rules::Correction& correction,
                                  const profile::Settings& settings) {
    std::string keys;
    for (const rules::FinesseKey key : correction.keys) {
        keys += (key.toWall ? "hold " : "") +
                capInTerminal(settings, profile::commandOf(key.action)) + " ";
    }
    drawTarget(correction.target, "Fewest: " + keys + "drop");
}

void TerminalView::drawTarget(const std::optional<rules::Piece>& piece, std::string_view caption) {
    m_terminal.write(at(panelColumn, rules::visibleRows + 1), caption, ink::accent);
    if (!piece) {
        return;
    }
    for (const rules::Cell cell : piece->cells()) {
        m_terminal.write(spotOf(cell), "()", ink::accent);
    }
}

/// Whatever is above the well is drawn over the top of its frame.
Spot TerminalView::spotOf(rules::Cell cell) const {
    return at(wallColumn + 1 + 2 * cell.x, std::max(rules::visibleRows - cell.y, 0));
}

Spot TerminalView::at(int column, int row) const {
    return {m_origin.column + column, m_origin.row + row};
}

} // namespace console

#include "console/terminal/terminal_view.hpp"

#include "console/terminal/shell.hpp"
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
/// An opponent's well begins here, with one character for a cell.
constexpr int opponentColumn = 62;

using engine::tr;

std::string bannerOf(const session::RoomVisit& visit) {
    const rules::Match& match = visit.match()->match();
    const rules::Seat own = visit.match()->header().own;
    if (visit.isPaused()) {
        return engine::upperCased(tr("Paused"));
    }
    if (visit.beat() > 0) {
        return std::to_string(visit.beat());
    }
    if (match.winner()) {
        return match.winner() == own ? tr("You win") : tr("You lose");
    }
    if (!match.isRoundDecided()) {
        return "";
    }
    if (!match.roundWinner()) {
        return tr("Draw");
    }
    return match.roundWinner() == own ? tr("Round won") : tr("Round lost");
}

} // namespace

TerminalView::TerminalView(Terminal& terminal, const rules::RuleSet& rules)
    : m_terminal(terminal), m_rules(rules), m_well(terminal, at(wallColumn, 0), rules.width) {}

void TerminalView::drawSession(const session::Session& session, const profile::Settings& settings,
                               const std::optional<session::Figure>& race) {
    Extras extras{.kind = session.kind(),
                  .race = race,
                  .concealed = session.phase() == session::Phase::Paused};
    if (session.clock().isFrozen() || session.clock().slowdown() > 1) {
        extras.debugging = session::debugFigures(session);
    }
    drawGame(session.timeline(), settings, extras);
    if (session.phase() == session::Phase::Countdown) {
        drawBanner({fmt::format("{}", std::ceil(session.clock().beatsLeft()))});
    }
}

void TerminalView::drawMatch(const session::RoomVisit& visit, const profile::Settings& settings) {
    const session::RoomMatch& played = *visit.match();
    drawGame(played.timelineOf(played.header().own), settings,
             {.kind = replay::Kind::Game, .concealed = visit.isPaused()});
    drawOpponent(played, visit.isPaused());
    if (const std::string banner = bannerOf(visit); !banner.empty()) {
        drawBanner({banner});
    }
}

void TerminalView::drawOpponent(const session::RoomMatch& played, bool isConcealed) {
    const replay::Header& header = played.header();
    const rules::Seat seat = header.firstOpponentSeat();
    const rules::Match& match = played.match();
    const rules::Well& well = match.game(seat).well();
    m_terminal.write(at(opponentColumn, 0), tr("Bot level {}", header.firstOpponent().level),
                     ink::quiet);
    for (int y = 0; y < rules::visibleRows; ++y) {
        const int row = rules::visibleRows - y;
        m_terminal.write(at(opponentColumn, row), "│" + std::string(well.width(), ' ') + "│",
                         ink::quiet);
        for (int x = 0; x < well.width() && !isConcealed; ++x) {
            if (!well.isFree({x, y})) {
                m_terminal.write(at(opponentColumn + 1 + x, row), "█", {hueOf(well.at({x, y}))});
            }
        }
    }
    m_terminal.write(at(holdColumn, 8), tr("ROUNDS"), ink::quiet);
    m_terminal.write(at(holdColumn, 9),
                     fmt::format("{} : {}", match.totals(header.own).wins, match.totals(seat).wins),
                     ink::strong);
}

void TerminalView::drawGame(const rules::Timeline& timeline, const profile::Settings& settings,
                            const Extras& extras) {
    const rules::Game& game = timeline.game();
    drawNumbers(timeline, settings, extras);
    m_well.drawFrame(game.isInDanger() ? ink::alarm : ink::plain);
    if (extras.concealed) {
        return;
    }
    m_well.drawGame(game, settings.isOn(profile::Setting::Ghost));
    if (settings.isOn(profile::Setting::Preview) && !game.isOver()) {
        drawPieces(panelColumn, tr("NEXT"), game.previews());
    }
    if (m_rules.hasHold() && !game.isOver()) {
        const std::array held{game.hold().value_or(rules::PieceKind::I)};
        drawPieces(holdColumn, tr("HOLD"), std::span(held).first(game.hold() ? 1 : 0));
    }
    if (const std::optional<rules::Correction>& correction = timeline.correction()) {
        drawCorrection(*correction, settings);
    }
}

void TerminalView::drawLog(const std::deque<std::string>& lines) {
    TextColumn log(m_terminal, m_rules.previews > 1 ? holdColumn : panelColumn, 7);
    for (const std::string& line : lines) {
        log.addLine(line, ink::quiet);
    }
}

void TerminalView::drawBanner(const std::vector<std::string>& lines) {
    TextColumn banner(m_terminal, wallColumn + 1, 7);
    const auto writeCentred = [&](std::string_view line, Ink ink) {
        constexpr int narrowest = 18;
        banner.addLine(fmt::format("{:^{}}", line, std::max(2 * m_rules.width, narrowest)), ink);
    };
    writeCentred("", ink::plain);
    for (const std::string& line : lines) {
        writeCentred(line, &line == &lines.front() ? ink::accent : ink::plain);
    }
    writeCentred("", ink::plain);
}

void TerminalView::drawEnd(const rules::Timeline& timeline, const std::vector<std::string>& more) {
    // The reasons are in the order of Ending, and short enough for the well.
    const std::array reasons{tr("Goal reached"),    tr("Time is up"), tr("No room left"),
                             tr("Locked too high"), tr("Pushed out"), tr("You ended it"),
                             tr("Out of pieces"),   tr("Out of time")};
    const rules::Game& game = timeline.game();
    const bool won = game.state() == rules::State::Won;
    std::vector<std::string> lines{engine::upperCased(won ? tr("Finished") : tr("Game over")),
                                   reasons.at(static_cast<int>(game.ending().value()))};
    if (won && game.mode().isRace()) {
        lines.push_back(engine::clockText(game.time(), 3));
    }
    lines.insert(lines.end(), more.begin(), more.end());
    drawBanner(lines);
}

void TerminalView::drawScores(const profile::Profile& profile, const profile::Ranking& ranking,
                              std::optional<int> highlighted) {
    m_terminal.write(at(panelColumn, 7), engine::upperCased(tr("Best scores")), ink::quiet);
    int place = 0;
    for (const profile::Score& score : profile.bestScores(ranking)) {
        const Ink ink = place == highlighted ? ink::accent : ink::plain;
        const std::string name = engine::printable(score.name, profile::maxNameLength);
        const int row = 8 + 2 * place;
        m_terminal.write(at(panelColumn, row), fmt::format("{} {}", place + 1, name), ink);
        m_terminal.write(at(panelColumn + 2, row + 1),
                         resultOf(score) + (profile.proofOf(score) ? " " + tr("verified") : ""),
                         ink);
        ++place;
    }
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
        figures.emplace_back(tr("Time"), engine::clockText(game.time()));
    }
    m_terminal.write(
        at(1, 0),
        engine::printable(session::titleOf(game.spec(), replay::Kind::Game),
                          game.spec().title.empty() ? std::string::npos : wallColumn - 2),
        ink::accent);
    m_terminal.write(at(1, 1),
                     extras.kind == replay::Kind::Game ? "" : tr(profile::nameOf(extras.kind)),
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
        const std::string cap = capInTerminal(settings, profile::commandOf(key.action));
        keys += (key.toWall ? tr("keep {}", cap) : cap) + ", ";
    }
    drawNote({tr("Fewest keys"), keys + capInTerminal(settings, profile::Command::HardDrop)},
             correction.target);
}

void TerminalView::drawNote(const std::pair<std::string, std::string>& words,
                            const std::optional<rules::Piece>& piece) {
    TextColumn note(m_terminal, holdColumn, 8);
    note.addParagraph(words.first, ink::accent);
    note.addParagraph(words.second);
    if (piece) {
        m_well.drawOutline(*piece);
    }
}

} // namespace console

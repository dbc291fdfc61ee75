#include "bot/tbp/outside_bot.hpp"

#include "bot/tbp/json.hpp"
#include "bot/tbp/server.hpp"
#include "engine/sys/language.hpp"
#include "engine/sys/stop_signal.hpp"
#include "engine/sys/text.hpp"
#include "rules/rule_set/rotation.hpp"

#include <fmt/format.h>

#include <utility>

namespace bot {
namespace {

using Cause = rules::Forfeit::Cause;

/// The piece that a hold would bring into play, if a hold is allowed and the bot can see that
/// piece.
std::optional<rules::PieceKind> pieceAfterHold(const rules::Game& game) {
    if (!game.rules().hasHold() || game.hasUsedHold()) {
        return std::nullopt;
    }
    if (game.hold() || game.previews().empty()) {
        return game.hold();
    }
    return game.previews().front();
}

/// Bots disagree about spins, so the cells count, with the best spin that can end on them.
std::optional<Placement> legalFormOf(const rules::Piece& wanted, const rules::Game& game) {
    if (wanted.kind != game.piece()->kind && wanted.kind != pieceAfterHold(game)) {
        return std::nullopt;
    }
    std::vector<Placement> legal;
    addPlacements(Field(game.well()), spawnOf(wanted.kind, game.rules()),
                  freedomUnder(game.rules()), legal);
    std::erase_if(legal, [&wanted](const Placement& placement) {
        return placement.piece.cells() != wanted.cells();
    });
    return legal.empty() ? std::nullopt
                         : std::optional(std::ranges::max(legal, {}, &Placement::spin));
}

/// Whether the real situation differs from the believed one only by new pieces in the queue.
bool leadsOnTo(const Situation& believed, const Situation& real) {
    return believed.field.hash() == real.field.hash() && believed.hold == real.hold &&
           std::ranges::mismatch(believed.queue, real.queue).in1 == believed.queue.end();
}

} // namespace

OutsideBot::~OutsideBot() {
    if (!m_process) {
        return;
    }
    try {
        if (m_hasStarted) {
            m_process->writeLine(R"({"type":"stop"})");
        }
        m_process->writeLine(R"({"type":"quit"})");
        const Deadline giveUpAt = Clock::now() + std::chrono::milliseconds(100);
        while (Clock::now() < giveUpAt) {
            m_process->readLine(giveUpAt - Clock::now());
        }
    } catch (const std::exception&) {
        // Reading fails as soon as the bot has ended, which is what was asked of it.
    }
}

void OutsideBot::lookAt(const rules::Game& game) {
    m_game = game;
    m_mustDescribe = true;
    m_askAt.reset();
    m_hasAnsweredEmpty = false;
    m_giveUpAt = Clock::now() + m_thinkingTime + m_patience;
}

std::optional<std::vector<Placement>> OutsideBot::think(Deadline deadline) try {
    if (!m_process) {
        m_process.emplace(m_command, longestTbpLine);
    }
    while (!engine::isStopRequested()) {
        if (m_isReady && m_mustDescribe) {
            describeGame();
        }
        askIfDue();
        // Within a frame there is no waiting at all.
        const Deadline waitUntil =
            deadline == noDeadline ? m_askAt.value_or(m_giveUpAt) : Deadline();
        const auto line =
            m_process->readLine(std::max(waitUntil - Clock::now(), Clock::duration()));
        if (line) {
            const std::optional<Placement> choice = handleMessage(engine::trimmed(*line));
            if (choice) {
                return std::vector{*choice};
            }
        }
        failIfOverdue();
        if (deadline != noDeadline && (!line || Clock::now() > deadline)) {
            break;
        }
    }
    return std::nullopt;
} catch (const BotFailure&) {
    throw;
} catch (const std::invalid_argument& wrong) {
    fail(Cause::BrokeRules, fmt::format("sent a wrong message: {}", wrong.what()));
} catch (const std::runtime_error& error) {
    fail(Cause::Crashed, error.what());
}

void OutsideBot::describeGame() {
    const Situation real = situationOf(m_game);
    if (m_believed && leadsOnTo(*m_believed, real)) {
        for (const rules::PieceKind kind :
             std::span(real.queue).subspan(m_believed->queue.size())) {
            m_process->writeLine(
                tbp::Json{{"type", "new_piece"}, {"piece", tbp::jsonOf(kind)}}.dump());
        }
    } else {
        if (m_hasStarted) {
            m_process->writeLine(R"({"type":"stop"})");
        }
        m_hasStarted = true;
        m_process->writeLine(tbp::startMessageOf(m_game).dump());
        m_thinkingSince = Clock::now();
    }
    m_believed.reset();
    m_mustDescribe = false;
    m_askAt = m_thinkingSince + m_thinkingTime;
}

void OutsideBot::askIfDue() {
    if (m_askAt && Clock::now() >= *m_askAt) {
        m_process->writeLine(R"({"type":"suggest"})");
        m_askAt.reset();
        ++m_answersOwed;
    }
}

std::optional<Placement> OutsideBot::handleMessage(std::string_view line) {
    const tbp::Json message = tbp::messageIn(line.empty() ? R"({"type":""})" : line);
    if (message["type"] == "info") {
        m_process->writeLine(
            tbp::Json{{"type", "rules"}, {"randomizer", tbp::randomiserNameOf(m_game)}}.dump());
    } else if (message["type"] == "error") {
        fail(Cause::Crashed, "refuses the rules");
    } else if (message["type"] == "ready") {
        m_isReady = true;
    }
    if (message["type"] != "suggestion" || m_answersOwed == 0) {
        return std::nullopt;
    }
    --m_answersOwed;
    if (m_answersOwed > 0 || m_askAt) {
        return std::nullopt; // The suggestion is about a round that has ended.
    }
    const tbp::Json& moves = tbp::fieldOf(message, "moves");
    if (moves.empty()) {
        // The bot may only have needed longer.
        constexpr std::chrono::milliseconds beforeAskingAgain{20};
        m_hasAnsweredEmpty = true;
        m_askAt = Clock::now() + beforeAskingAgain;
        return std::nullopt;
    }
    for (const tbp::Json& move : moves) {
        const rules::Piece piece = tbp::moveIn(move).piece;
        const std::optional<Placement> legal = legalFormOf(piece, m_game);
        if (!legal) {
            continue;
        }
        // Some bots play their first choice whatever they are told, so any other needs a restart.
        // Otherwise it is told now, and can think while the piece is steered.
        if (&move == &moves.front()) {
            const tbp::Json played = tbp::jsonOf(Placement{piece, legal->spin});
            m_process->writeLine(tbp::Json{{"type", "play"}, {"move", played}}.dump());
            m_thinkingSince = Clock::now();
            m_believed = situationOf(m_game).after(*legal);
        }
        return legal;
    }
    fail(Cause::BrokeRules, "has no legal move");
}

void OutsideBot::failIfOverdue() {
    if (Clock::now() <= m_giveUpAt) {
        return;
    }
    if (m_hasAnsweredEmpty) {
        fail(Cause::BrokeRules, "has no legal move");
    }
    fail(Cause::FellSilent,
         fmt::format("gave no answer for {:g} s", static_cast<double>(m_patience.count()) / 1000));
}

void OutsideBot::fail(Cause cause, std::string_view what) {
    m_process.reset();
    throw BotFailure(cause,
                     fmt::format("The bot {} {}.", engine::printable(m_command.front(), 60), what));
}

} // namespace bot

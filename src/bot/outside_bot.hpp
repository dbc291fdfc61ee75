#pragma once

#include "bot/mind.hpp"
#include "engine/sys/child_process.hpp"
#include "rules/match.hpp"

namespace bot {

/// Why an outside bot forfeits. The message is a whole sentence.
class BotFailure : public std::runtime_error {
public:
    BotFailure(rules::Forfeit::Cause cause, const std::string& message)
        : std::runtime_error(message), m_cause(cause) {}

    [[nodiscard]] rules::Forfeit::Cause cause() const { return m_cause; }

private:
    rules::Forfeit::Cause m_cause;
};

/// Another program, asked through the Tetris Bot Protocol. `think` throws BotFailure.
class OutsideBot final : public Mind {
public:
    /// It forfeits if an answer takes longer than `patience`.
    explicit OutsideBot(std::vector<std::string> command,
                        std::chrono::milliseconds patience = std::chrono::seconds(10))
        : m_command(std::move(command)), m_patience(patience) {}

    void lookAt(const rules::Game& game) override;
    std::optional<std::vector<Placement>> think(Deadline deadline) override;

private:
    void ask();
    std::optional<Placement> hear(std::string_view line);
    [[noreturn]] void fail(rules::Forfeit::Cause cause, std::string_view what);

    std::vector<std::string> m_command;
    std::chrono::milliseconds m_patience;
    std::optional<engine::ChildProcess> m_process;
    bool m_isReady = false;
    bool m_hasStarted = false;

    rules::Game m_game{{}};
    bool m_mustAsk = false;
    Deadline m_giveUpAt;
    /// All but the last are about a round that has ended.
    int m_answersOwed = 0;
    /// Its last move, and what it takes the game to be after it.
    std::string m_playMessage;
    std::optional<Situation> m_believed;
};

} // namespace bot

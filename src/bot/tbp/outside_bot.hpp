#pragma once

#include "bot/mind.hpp"
#include "engine/sys/child_process.hpp"
#include "rules/match/match.hpp"

#include <chrono>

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

/// A bot thinks from `start` or `play` on, and must answer `suggest` at once. This is how long it
/// gets in between, at least.
inline constexpr std::chrono::milliseconds usualThinkingTime{50};

/// Another program, asked through the Tetris Bot Protocol. `think` throws BotFailure.
class OutsideBot final : public Mind {
public:
    static constexpr std::chrono::seconds usualPatience{10};

    /// The bot forfeits if it has no move for a piece within `patience` of being asked.
    explicit OutsideBot(std::vector<std::string> command,
                        std::chrono::milliseconds patience = usualPatience,
                        std::chrono::milliseconds thinkingTime = usualThinkingTime)
        : m_command(std::move(command)), m_patience(patience), m_thinkingTime(thinkingTime) {}

    OutsideBot(const OutsideBot&) = delete;
    OutsideBot& operator=(const OutsideBot&) = delete;
    /// Asks the bot to quit, and gives it a moment to do so before it is ended.
    ~OutsideBot() override;

    void lookAt(const rules::Game& game) override;
    std::optional<std::vector<Placement>> think(Deadline deadline) override;

private:
    void describeGame();
    void askIfDue();
    std::optional<Placement> handleMessage(std::string_view line);
    void failIfOverdue();
    [[noreturn]] void fail(rules::Forfeit::Cause cause, std::string_view what);

    std::vector<std::string> m_command;
    std::chrono::milliseconds m_patience;
    std::chrono::milliseconds m_thinkingTime;
    std::optional<engine::ChildProcess> m_process;
    bool m_isReady = false;
    bool m_hasStarted = false;

    rules::Game m_game;
    bool m_mustDescribe = false;
    Deadline m_thinkingSince;
    /// This is empty while no question is waiting to be asked.
    std::optional<Deadline> m_askAt;
    bool m_hasAnsweredEmpty = false;
    Deadline m_giveUpAt;
    /// All the answers that are owed, but for the last, are about a round that has ended.
    int m_answersOwed = 0;
    /// This is what the bot takes the game to be after its last move.
    std::optional<Situation> m_believed;
};

} // namespace bot

#pragma once

#include "bot/levels.hpp"

#include <string>

namespace bot {

inline constexpr std::size_t longestTbpLine = 1 << 20;

/// Our bot, as another game's opponent through the Tetris Bot Protocol.
class TbpServer {
public:
    explicit TbpServer(int level) : m_level(level), m_searcher(levelOf(level), 1) {}

    /// Gives the `info` message, which a bot sends before anything else.
    [[nodiscard]] std::string greeting(std::string_view version) const;
    /// Returns the answer to one line, if it needs one. A wrong line throws std::invalid_argument,
    /// and changes nothing.
    std::optional<std::string> answer(std::string_view line);
    [[nodiscard]] bool hasQuit() const { return m_hasQuit; }

private:
    Situation& situation();
    std::string suggestion();

    int m_level;
    Searcher m_searcher;
    /// There is a situation only between `start` and `stop`.
    std::optional<Situation> m_situation;
    bool m_hasQuit = false;
};

} // namespace bot

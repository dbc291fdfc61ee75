#include "bot/contender.hpp"

#include "engine/sys/files.hpp"
#include "engine/sys/language.hpp"
#include "engine/sys/text.hpp"

#include <utility>

namespace bot {
namespace {

std::vector<std::string> wordsOfCommand(std::string_view text) {
    std::vector<std::string> words;
    char quote = 0;
    bool inWord = false;
    for (const char letter : text) {
        if (letter == ' ' && quote == 0) {
            inWord = false;
            continue;
        }
        if (!inWord) {
            words.emplace_back();
            inWord = true;
        }
        if (letter == quote) {
            quote = 0;
        } else if (quote == 0 && (letter == '"' || letter == '\'')) {
            quote = letter;
        } else {
            words.back() += letter;
        }
    }
    if (quote != 0 || words.empty()) {
        throw std::invalid_argument(words.empty()
                                        ? "expected a command after tbp:"
                                        : "expected a closing quote in the bot's command");
    }
    return words;
}

} // namespace

Contender Contender::in(std::string_view text) {
    constexpr std::string_view prefix = "tbp:";
    if (engine::lowerCased(text).starts_with(prefix)) {
        return {.command = wordsOfCommand(text.substr(prefix.size()))};
    }
    const int level = engine::numberIn<int>(engine::trimmed(text)).value_or(0);
    if (level < 1 || level > levelCount) {
        throw std::invalid_argument("expected a level from 1 to 8, or tbp:COMMAND");
    }
    return {level};
}

std::string Contender::name() const {
    return isOurs() ? nameOfLevel(level)
                    : engine::printable(engine::pathOf(command.front()).filename().string(), 16);
}

Pilot Contender::pilot(std::uint64_t seed, rules::Time outsidePace) const {
    if (!isOurs()) {
        return {std::make_unique<OutsideBot>(command, OutsideBot::usualPatience, thinkingTime),
                pace > 0 ? pace : outsidePace};
    }
    Level skill = levelOf(level).paced(pace);
    skill.isBlind = isBlind;
    return {skill, seed};
}

} // namespace bot

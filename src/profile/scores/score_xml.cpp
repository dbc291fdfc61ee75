#include "profile/scores/score_xml.hpp"

#include "engine/sys/language.hpp"
#include "engine/sys/text.hpp"
#include "profile/custom/game_document.hpp"
#include "profile/option_text.hpp"
#include "profile/typed_values.hpp"

#include <fmt/format.h>

#include <limits>

namespace profile {
namespace {

/// Twelve digits fit on screen, and JSON readers keep them exact.
constexpr rules::Points mostPoints = 999'999'999'999;

/// Hands out a score's attributes and warns of those that are wrong, or that nobody asked for.
class Attributes {
public:
    Attributes(const engine::xml::Element& element, Warnings& warnings)
        : m_line(element.GetLineNum()), m_warnings(warnings) {
        for (const auto* attribute : engine::xml::attributesOf(element)) {
            const std::string name = engine::lowerCased(attribute->Name());
            const bool isFirst =
                m_unread.try_emplace(name, engine::trimmed(attribute->Value())).second;
            if (!isFirst) {
                warn(fmt::format("a score has {} twice; using the first", inQuotes(name)));
            }
        }
    }

    /// The result is empty for a missing or blank attribute.
    std::optional<std::string_view> take(const std::string& name) {
        const auto found = m_unread.extract(name);
        return found && !found.mapped().empty() ? std::optional(found.mapped()) : std::nullopt;
    }

    template <typename Count>
    std::optional<Count> takeCount(const std::string& name,
                                   Count most = std::numeric_limits<Count>::max()) {
        const std::optional<std::string_view> text = take(name);
        const std::optional<std::int64_t> count = text ? typedCount(*text) : std::nullopt;
        if (count && *count <= std::int64_t{most}) {
            return static_cast<Count>(*count);
        }
        if (text) {
            reject(name, *text, "a whole number from 0 to " + engine::groupedDigits(most));
        }
        return std::nullopt;
    }

    /// Takes the attribute only if it holds a time as a clock shows it.
    std::optional<rules::Time> takeClockTime(const std::string& name) {
        const auto found = m_unread.find(name);
        const std::optional<std::int64_t> time =
            found == m_unread.end() ? std::nullopt : typedClockTime(found->second);
        if (!time || *time > std::int64_t{std::numeric_limits<rules::Time>::max()}) {
            return std::nullopt;
        }
        m_unread.erase(found);
        return static_cast<rules::Time>(*time);
    }

    void reject(std::string_view name, std::string_view text, std::string_view expected) {
        warn(fmt::format("a score's {} is {}; expected {}", name, inQuotes(text), expected));
    }

    void warn(std::string text) { m_warnings.push_back({m_line, std::move(text)}); }

    void warnOfUnread() {
        for (const auto& attribute : m_unread) {
            warn(fmt::format("a score has an unknown attribute {}", inQuotes(attribute.first)));
        }
    }

private:
    int m_line;
    Warnings& m_warnings;
    std::map<std::string, std::string_view> m_unread;
};

std::optional<Ranking> takeRanking(Attributes& attributes) {
    const std::string_view name = attributes.take("mode").value_or("classic");
    const rules::Mode* const mode = rules::modeNamed(engine::lowerCased(name));
    if (mode == nullptr || mode->rankedBy == rules::RankedBy::Nothing) {
        std::vector<std::string_view> ranked;
        for (const auto& [ranking, table] : tablesOf({})) {
            ranked.push_back(ranking.mode->name);
        }
        attributes.reject("mode", name, alternatives(ranked));
        return std::nullopt;
    }
    if (mode->isCustom) {
        return Ranking{.mode = mode,
                       .game = titleFrom(attributes.take("game").value_or("")),
                       .rulesId = engine::lowerCased(attributes.take("rules").value_or(""))};
    }
    const std::string_view endless = attributes.take("endless").value_or("false");
    if (!typedSwitch(endless)) {
        attributes.reject("endless", endless, "true or false");
    }
    const int level =
        attributes.takeCount("start_level", std::max(mode->highestLevel, rules::maxLevel))
            .value_or(0);
    rules::GameSpec spec{.mode = mode,
                         .start = {.level = std::max(level, mode->rules->levels.first)}};
    if (typedSwitch(endless).value_or(false)) {
        spec.goal = {};
    }
    return rankingOf(spec);
}

/// The game writes time_ms as a count. People copy what the screen shows, under any likely name:
/// in the table of a race, that is the time where others have points.
std::optional<rules::Time> takeTime(Attributes& attributes, bool isTimed) {
    std::optional<rules::Time> time = attributes.takeClockTime("time_ms");
    if (const std::optional<std::string_view> text = attributes.take("time_ms")) {
        const std::optional<std::int64_t> count = typedCount(*text);
        if (count && *count <= std::int64_t{std::numeric_limits<rules::Time>::max()}) {
            return static_cast<rules::Time>(*count);
        }
        attributes.reject("time_ms", *text, "milliseconds, or a time such as 1:02.345");
    }
    if (!time) {
        time = attributes.takeClockTime("time");
    }
    if (!time && isTimed) {
        time = attributes.takeClockTime("points");
    }
    if (time) {
        return time;
    }
    if (const std::optional<std::string_view> text = attributes.take("time")) {
        attributes.reject("time", *text, "minutes and seconds, as in 1:02.345");
    }
    return std::nullopt;
}

std::optional<std::string> takeDate(Attributes& attributes) {
    const std::optional<std::string_view> text = attributes.take("date");
    std::optional<std::string> date = text ? typedDate(*text) : std::nullopt;
    if (text && !date) {
        attributes.reject("date", *text, "year, month and day, as in 2026-12-25");
    }
    return date;
}

} // namespace

std::optional<Score> readScore(const engine::xml::Element& element, Warnings& warnings) {
    Attributes attributes(element, warnings);
    const std::optional<Ranking> ranking = takeRanking(attributes);
    const bool isTimed = ranking && ranking->mode->isRankedByTime();
    const std::optional<rules::Time> time = takeTime(attributes, isTimed);
    const std::optional<rules::Points> points = attributes.takeCount("points", mostPoints);
    const bool hasResult = points || (isTimed && time);
    if (!ranking || !hasResult) {
        const std::string example =
            isTimed ? fmt::format(R"(mode="{}" name="ACE" time="1:02.345")", ranking->mode->name)
                    : R"(name="ACE" points="1200")";
        attributes.warn(fmt::format("this score is not shown; expected <score {}/>", example));
        return std::nullopt;
    }
    const std::optional<std::string_view> name = attributes.take("name");
    if (!name) {
        attributes.warn(fmt::format("a score has no name; using {}", defaultName));
    }
    Score score{.ranking = *ranking,
                .name = std::string(name.value_or(defaultName)),
                .points = points.value_or(0),
                .lines = attributes.takeCount<int>("lines"),
                .time = time,
                .date = takeDate(attributes),
                .replay = std::string(attributes.take("replay").value_or(""))};
    attributes.warnOfUnread();
    return score;
}

void writeScore(const Score& score, engine::xml::Element& element) {
    element.SetAttribute("mode", std::string(score.ranking.mode->name).c_str());
    if (score.ranking.mode->isCustom) {
        element.SetAttribute("game", score.ranking.game.c_str());
        element.SetAttribute("rules", score.ranking.rulesId.c_str());
    }
    if (score.ranking.endless) {
        element.SetAttribute("endless", true);
    }
    if (score.ranking.startsHigher()) {
        element.SetAttribute("start_level", score.ranking.startLevel);
    }
    element.SetAttribute("name", engine::printable(score.name).c_str());
    element.SetAttribute("points", score.points);
    if (score.lines) {
        element.SetAttribute("lines", *score.lines);
    }
    if (score.time) {
        element.SetAttribute("time_ms", *score.time);
    }
    if (score.date) {
        element.SetAttribute("date", score.date->c_str());
    }
    if (!score.replay.empty()) {
        element.SetAttribute("replay", score.replay.c_str());
    }
}

} // namespace profile

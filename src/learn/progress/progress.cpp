#include "learn/progress/progress.hpp"

#include "engine/sys/text.hpp"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include <algorithm>
#include <array>
#include <chrono>
#include <stdexcept>

namespace learn {
namespace {

using Json = nlohmann::ordered_json;

int countIn(const Json& json) {
    constexpr int mostCount = 100'000'000;
    if (!json.is_number_unsigned() || json.get<std::uint64_t>() > mostCount) {
        throw std::invalid_argument("is damaged: it has an impossible count");
    }
    return json.get<int>();
}

std::uint32_t idIn(const Json& json) {
    if (!json.is_number_unsigned()) {
        throw std::invalid_argument("is damaged: it has an impossible card");
    }
    return json.get<std::uint32_t>();
}

} // namespace

Day dayOf(std::string_view date) {
    using namespace std::chrono;
    const std::vector<std::string_view> parts = engine::split(date, '-');
    const auto part = [&parts](std::size_t index) {
        return engine::numberIn<int>(parts.at(index)).value();
    };
    return static_cast<Day>(sys_days(year(part(0)) / part(1) / part(2)).time_since_epoch().count());
}

void DailyRecord::noteSolved(Day day, int triesTaken) {
    if (day > lastSolved) {
        *this = {day, streakOn(day) + 1, triesTaken};
    }
}

void Progress::addCard(const Card& card) {
    if (cardsEverAdded.insert(card.id).second) {
        cards.push_back(card);
    }
    if (cards.size() > mostCards) {
        cards.erase(cards.begin());
    }
}

void Progress::noteVisit(std::uint32_t id, bool wasClean, Day today) {
    constexpr std::array intervals{1, 3, 7, 14, 30};
    const auto card = std::ranges::find(cards, id, &Card::id);
    if (card == cards.end()) {
        return;
    }
    if (wasClean && card->visits > 0) {
        cards.erase(card);
    } else {
        card->due = today + intervals.at(std::min<std::size_t>(card->visits, intervals.size() - 1));
        ++card->visits;
    }
}

std::vector<Card> Progress::cardsDueOn(Day today) const {
    std::vector<Card> due = cards;
    std::erase_if(due, [today](const Card& card) { return card.due > today; });
    return due;
}

Progress progressIn(std::string_view text) try {
    const Json json = Json::parse(text);
    if (const int version = countIn(json.at("version")); version > progressVersion) {
        throw std::invalid_argument(
            fmt::format("has version {}, which needs a newer Ninewell", version));
    }
    const Json& daily = json.at("daily");
    Progress progress{.wasOfferedFirstCourse = json.at("offered_first_course"),
                      .lessonsDone = json.at("lessons_done"),
                      .rating = countIn(json.at("rating")),
                      .puzzlesSolved = countIn(json.at("puzzles_solved")),
                      .daily = {countIn(daily.at("last_solved")), countIn(daily.at("streak")),
                                countIn(daily.at("tries"))}};
    for (const auto& [opener, count] : json.at("openers_done").items()) {
        progress.openersDone[opener] = countIn(count);
    }
    for (const Json& card : json.at("cards")) {
        try {
            progress.cards.push_back({idIn(card.at("id")), card.at("lesson"),
                                      countIn(card.at("due")), countIn(card.at("visits"))});
        } catch (const std::exception&) {
            progress.damagedCards.push_back(card.dump());
        }
    }
    for (const Json& id : json.at("cards_ever_added")) {
        progress.cardsEverAdded.insert(idIn(id));
    }
    return progress;
} catch (const Json::parse_error& error) {
    throw std::invalid_argument(fmt::format("is damaged at byte {}", error.byte));
} catch (const Json::exception&) {
    throw std::invalid_argument("is damaged: a part is missing, or is of the wrong kind");
}

std::string textOf(const Progress& progress) {
    Json cards = Json::array();
    for (const Card& card : progress.cards) {
        cards.push_back(
            {{"id", card.id}, {"lesson", card.lesson}, {"due", card.due}, {"visits", card.visits}});
    }
    for (const std::string& card : progress.damagedCards) {
        cards.push_back(Json::parse(card));
    }
    const DailyRecord& daily = progress.daily;
    const Json json{
        {"version", progressVersion},
        {"offered_first_course", progress.wasOfferedFirstCourse},
        {"lessons_done", progress.lessonsDone},
        {"rating", progress.rating},
        {"puzzles_solved", progress.puzzlesSolved},
        {"openers_done", progress.openersDone},
        {"daily",
         {{"last_solved", daily.lastSolved}, {"streak", daily.streak}, {"tries", daily.tries}}},
        {"cards", cards},
        {"cards_ever_added", progress.cardsEverAdded}};
    return json.dump(1) + '\n';
}

profile::KeptFile progressFileOf(const profile::Home& home) {
    constexpr std::size_t mostMebibytes = 16;
    const engine::Path file = home.progressFile();
    return {file, mostMebibytes, [file](const std::string& text) { progressIn(text, file); }};
}

Progress progressIn(const std::optional<std::string>& text, const engine::Path& file) try {
    return text ? progressIn(*text) : Progress();
} catch (const std::invalid_argument& damage) {
    throw engine::FileError(file, fmt::format("{}; mend it or move it away", damage.what()));
}

} // namespace learn

#include "console/script/script.hpp"

#include "engine/sys/language.hpp"
#include "engine/sys/text.hpp"
#include "notation/fumen.hpp"
#include "notation/notation.hpp"
#include "profile/option_text.hpp"
#include "profile/typed_values.hpp"
#include "rules/spec/custom_game.hpp"
#include "rules/spec/rule_table.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <chrono>
#include <map>

namespace console::script {
namespace {

using namespace std::chrono_literals;

constexpr std::int64_t longestWaitInAll = std::chrono::milliseconds(24h).count();

[[noreturn]] void reject(std::string_view expected, std::string_view found) {
    throw std::invalid_argument(
        fmt::format("expected {}, found {}", expected,
                    found.empty() ? "the end of the line" : profile::inQuotes(found)));
}

/// The words of one line, up to its comment.
class Words {
public:
    explicit Words(std::string_view line) : m_rest(engine::trimmed(line)) {}

    [[nodiscard]] bool atEnd() const { return m_rest.empty() || m_rest.starts_with("//"); }

    /// Takes the next word, which is empty at the end of the line.
    std::string_view next() {
        const std::string_view word = atEnd() ? "" : m_rest.substr(0, m_rest.find_first_of(" \t"));
        m_rest = engine::trimmed(m_rest.substr(word.size()));
        return word;
    }

    std::string rest() {
        std::string words;
        while (!atEnd()) {
            if (!words.empty()) {
                words += ' ';
            }
            words += next();
        }
        return words;
    }

    /// Takes the next word, and returns its place among `names` as the enum that they are the names
    /// of.
    template <typename Enum>
    Enum nextOf(std::span<const std::string_view> names, std::string_view what) {
        const std::string_view word = next();
        const auto found = std::ranges::find(names, engine::lowerCased(word));
        if (found == names.end()) {
            reject(fmt::format("{} ({})", what, profile::alternatives(names)), word);
        }
        return static_cast<Enum>(found - names.begin());
    }

private:
    std::string_view m_rest;
};

enum class Verb : std::uint8_t {
    New,
    Set,
    Rules,
    Rule,
    Board,
    Fumen,
    Position,
    Queue,
    Piece,
    Press,
    Release,
    Tap,
    Wait,
    Frames,
    Show
};
constexpr auto verbNames = std::to_array<std::string_view>(
    {"new", "set", "rules", "rule", "board", "fumen", "position", "queue", "piece", "press",
     "release", "tap", "wait", "frames", "show"});

constexpr std::string_view pieceLetters = "I, O, T, J, L, S or Z";

rules::GameSpec parseNew(Words& words) {
    const rules::Mode* const mode =
        rules::soloModes()[words.nextOf<int>(notation::soloModeNames(), "a mode")];
    const std::string_view text = words.atEnd() ? "1" : words.next();
    const auto seed = engine::numberIn<std::uint64_t>(text);
    if (!seed) {
        reject("a seed from 0 to 2^64 - 1", text);
    }
    return rules::gameOf(mode, *seed);
}

Set parseSet(Words& words) {
    static const std::vector<std::string_view> handlingKeys = [] {
        std::vector<std::string_view> keys;
        for (const profile::SettingInfo& info : profile::settingTable()) {
            if (info.key.starts_with("handling.")) {
                keys.push_back(info.key);
            }
        }
        return keys;
    }();
    const std::string_view key = handlingKeys[words.nextOf<int>(handlingKeys, "a setting")];
    const profile::Setting setting = profile::settingNamed(key).value();
    return {setting, profile::parseSetting(setting, words.rest()).orThrow()};
}

Board parseBoard(Words& words, int width) {
    const std::string text = words.rest();
    if (text.empty()) {
        reject("rows, with / between them", text);
    }
    std::vector<std::string_view> rows = engine::split(text, '/');
    std::ranges::transform(rows, rows.begin(), engine::trimmed);
    return {notation::wellFromRows(rows, width)};
}

notation::Fumen parseFumenCode(Words& words, int width) {
    notation::Fumen fumen = notation::fumenIn(words.rest());
    if (width != rules::standardWidth) {
        throw std::invalid_argument("a fumen has 10 columns, and this mode has " +
                                    std::to_string(width));
    }
    return fumen;
}

Board parseFumen(Words& words, int width) {
    const notation::Fumen fumen = parseFumenCode(words, width);
    const notation::FumenPage& first = fumen.pages.front();
    std::vector<std::string_view> leftOut;
    if (first.hold) {
        leftOut.emplace_back("its hold");
    }
    if (!first.queue.empty()) {
        leftOut.emplace_back("its pieces");
    }
    if (fumen.pages.size() > 1 || !fumen.damage.empty()) {
        leftOut.emplace_back("its later pages");
    }
    if (leftOut.empty()) {
        return {first.well};
    }
    return {
        first.well,
        fmt::format(
            R"("fumen" takes only the first page's stack, and not {}; "position PAGE CODE" takes more)",
            profile::alternatives(leftOut))};
}

Page parsePosition(Words& words, int width) {
    const std::string_view word = words.next();
    const bool isEnd = engine::lowerCased(word) == "end";
    const std::optional<std::int64_t> number = profile::typedInteger(word);
    if (!isEnd && number.value_or(0) < 1) {
        reject("a page from 1, or end", word);
    }
    const notation::Fumen fumen = parseFumenCode(words, width);
    if (!isEnd && *number <= std::ssize(fumen.pages)) {
        return {fumen.pages.at(*number - 1)};
    }
    if (!fumen.damage.empty()) {
        throw std::invalid_argument(fumen.damage);
    }
    if (!isEnd) {
        reject(fmt::format("a page from 1 to {}, or end", fumen.pages.size()), word);
    }
    return {fumen.end};
}

bool isPieceLetter(char letter) {
    return notation::pieceKindOf(letter).has_value();
}

Queue parseQueue(Words& words) {
    Queue queue;
    do {
        const std::string_view word = words.next();
        if (word.empty() || !std::ranges::all_of(word, isPieceLetter)) {
            reject(fmt::format("piece letters ({})", pieceLetters), word);
        }
        for (const char letter : word) {
            queue.kinds.push_back(notation::pieceKindOf(letter).value());
        }
    } while (!words.atEnd());
    return queue;
}

rules::Cell parseCell(std::string_view word, int width) {
    const std::size_t comma = std::min(word.find(','), word.size());
    const auto x = engine::numberIn<int>(word.substr(0, comma));
    const auto y = engine::numberIn<int>(word.substr(std::min(comma + 1, word.size())));
    if (!x || !y || !rules::Well(width).isFree({*x, *y})) {
        reject(fmt::format("a cell from 0,0 to {},{}", width - 1, rules::wellRows - 1), word);
    }
    return {*x, *y};
}

Place parsePlace(Words& words, int width) {
    const std::string_view letter = words.next();
    const auto kind = letter.size() == 1 ? notation::pieceKindOf(letter.front()) : std::nullopt;
    if (!kind) {
        reject(fmt::format("a piece letter ({})", pieceLetters), letter);
    }
    const auto facing = words.nextOf<rules::Facing>(notation::facingNames, "a facing");
    rules::PieceCells cells;
    for (rules::Cell& cell : cells) {
        cell = parseCell(words.next(), width);
    }
    const std::optional<rules::Piece> piece = rules::pieceOn(*kind, facing, cells);
    if (!piece) {
        throw std::invalid_argument(fmt::format("expected cells in the shape of \"{}\"",
                                                notation::textOf({*kind, facing, {}})));
    }
    return {*piece};
}

/// A tap is both a press and a release.
KeyEvent parseKeyEvent(Verb verb, Words& words) {
    const auto action = words.nextOf<rules::Action>(notation::actionNames, "an action");
    return {.action = action, .press = verb != Verb::Release, .release = verb != Verb::Press};
}

/// Parses a script line by line, and remembers the rules, the well's width and the total of the
/// waits.
class Parser {
public:
    Command parse(Words& words) {
        const auto verb = words.nextOf<Verb>(verbNames, "a command");
        const bool needsGame =
            verb != Verb::New && verb != Verb::Set && verb != Verb::Rules && verb != Verb::Rule;
        if (!m_width && needsGame) {
            reject("\"new MODE\" to start a game", verbNames[static_cast<int>(verb)]);
        }
        Command command = parseArguments(verb, words);
        if (!words.atEnd()) {
            reject("the end of the line", words.next());
        }
        return command;
    }

private:
    Command parseArguments(Verb verb, Words& words) {
        switch (verb) {
        case Verb::New: return newGame(parseNew(words));
        case Verb::Rules:
            m_ruleSet =
                rules::ruleSets.at(words.nextOf<int>(profile::ruleSetNames(), "a rule set"));
            return RulesChanged{};
        case Verb::Rule: return parseRule(words);
        case Verb::Set: return parseSet(words);
        case Verb::Board: return parseBoard(words, m_width.value());
        case Verb::Fumen: return parseFumen(words, m_width.value());
        case Verb::Position: return parsePosition(words, m_width.value());
        case Verb::Frames: return parseFrames(words);
        case Verb::Queue: return parseQueue(words);
        case Verb::Piece: return parsePlace(words, m_width.value());
        case Verb::Wait: return parseWait(words);
        case Verb::Show: return Show{};
        default: return parseKeyEvent(verb, words);
        }
    }

    New newGame(rules::GameSpec spec) {
        if (m_ruleSet != nullptr) {
            spec = rules::withRuleSet(spec, *m_ruleSet);
        }
        for (const auto& [rule, value] : m_changedRules) {
            rule->set(spec, value);
        }
        if (const std::string_view conflict = rules::conflictIn(spec); !conflict.empty()) {
            throw std::invalid_argument(fmt::format("this game would have {}", conflict));
        }
        m_width = spec.rules.width;
        m_countsFrames = spec.rules.frames != nullptr;
        return {spec};
    }

    RulesChanged parseRule(Words& words) {
        const std::string_view key = words.next();
        const rules::RuleInfo* const rule = rules::ruleNamed(engine::lowerCased(key));
        if (rule == nullptr) {
            reject(R"(a rule that "ninewell-console rules modern" lists)", key);
        }
        m_changedRules[rule] = std::get<int>(profile::parseOption(*rule, words.rest()).orThrow());
        return {};
    }

    Wait parseWait(Words& words) {
        const std::string text = words.rest();
        const std::optional<std::int64_t> span = profile::typedDuration(text, longestWaitInAll);
        if (!span || *span < 0) {
            reject("a whole number of milliseconds, or a time such as 1.5 s", text);
        }
        addToWaits(*span);
        return {static_cast<rules::Time>(*span)};
    }

    Frames parseFrames(Words& words) {
        constexpr std::int64_t longestFrame = 17;
        if (!m_countsFrames) {
            throw std::invalid_argument(
                R"(only rules such as retro and master count frames; use "wait" here)");
        }
        const std::string_view word = words.next();
        const std::optional<std::int64_t> count = profile::typedInteger(word);
        if (!count || *count < 0) {
            reject("a whole number of frames", word);
        }
        addToWaits(std::min(*count, longestWaitInAll) * longestFrame);
        return {static_cast<int>(*count)};
    }

    void addToWaits(std::int64_t span) {
        if (span > longestWaitInAll - m_waited) {
            throw std::invalid_argument("the waits add up to over 24 hours");
        }
        m_waited += span;
    }

    const rules::RuleSet* m_ruleSet = nullptr;
    std::map<const rules::RuleInfo*, int> m_changedRules;
    std::optional<int> m_width;
    bool m_countsFrames = false;
    std::int64_t m_waited = 0;
};

} // namespace

void forEachCommand(std::string_view text, const std::function<void(const Command&)>& execute) {
    const std::string source = engine::withUnixLineEnds(engine::withoutByteOrderMark(text));
    Parser parser;
    int number = 0;
    for (const std::string_view line : engine::split(source, '\n')) {
        ++number;
        if (line.find('\0') != std::string_view::npos) {
            throw Error(number, "expected UTF-8 text; save the script as UTF-8");
        }
        try {
            const std::string plainLine = engine::withPlainSpaces(line);
            if (Words words(plainLine); !words.atEnd()) {
                execute(parser.parse(words));
            }
        } catch (const std::invalid_argument& wrong) {
            throw Error(number, wrong.what());
        }
    }
}

} // namespace console::script

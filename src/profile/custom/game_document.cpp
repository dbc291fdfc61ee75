#include "profile/custom/game_document.hpp"

#include "engine/sys/text.hpp"
#include "profile/option_text.hpp"
#include "profile/root_element.hpp"
#include "profile/typed_values.hpp"
#include "rules/spec/custom_game.hpp"
#include "rules/spec/rule_table.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>

namespace profile {

namespace {

namespace xml = engine::xml;

constexpr const char* gameRootName = "ninewell-game";

/// People write "lock_delay" with a hyphen too, and "randomiser" with a z.
std::string keyOf(const xml::Element& element) {
    std::string key = engine::lowerCased(element.Name());
    std::ranges::replace(key, '-', '_');
    return key == "randomizer" ? "randomiser" : key;
}

/// The other rules of the table depend on where a game is played, and not on the game.
bool belongsInFile(const rules::RuleInfo& rule) {
    return rule.key != "contested" && rule.key != "positions";
}

/// Gathers what the elements say. Every function throws std::invalid_argument with the cause.
class GameReader {
public:
    void read(xml::Element& element) {
        const std::string key = keyOf(element);
        const std::string text = xml::textOf(element);
        const rules::RuleInfo* const rule = rules::ruleNamed(key);
        if (key != "name" && key != "rules" && (rule == nullptr || !belongsInFile(*rule))) {
            throw std::invalid_argument(
                fmt::format(R"(unknown rule {}; "ninewell-console rules modern" lists them)",
                            inQuotes(element.Name())));
        }
        if (element.FirstAttribute() != nullptr || element.FirstChildElement() != nullptr) {
            throw std::invalid_argument(
                fmt::format("expected only a value between <{0}> and </{0}>", key));
        }
        if (key == "name") {
            if (engine::decoded(text).size() > maxTitleLength) {
                throw std::invalid_argument(
                    fmt::format("the name is {}; expected up to {} characters", inQuotes(text),
                                maxTitleLength));
            }
            setOnce(m_title, titleFrom(text), key);
        } else if (key == "rules") {
            setOnce(m_ruleSet, &ruleSetIn(text), key);
        } else {
            setOnce(m_values[rule], std::get<int>(parseOption(*rule, text).orThrow()), key);
        }
    }

    [[nodiscard]] rules::GameSpec game() const {
        rules::GameSpec spec = rules::customGameOf(*m_ruleSet.value_or(&rules::modernRules));
        for (const auto& [rule, value] : m_values) {
            rule->set(spec, value.value());
        }
        spec.title = m_title.value_or("");
        spec.mode = rules::customModeOf(spec);
        return spec;
    }

private:
    template <typename Value>
    static void setOnce(std::optional<Value>& known, const Value& value, std::string_view key) {
        if (known && *known != value) {
            throw std::invalid_argument(fmt::format("{} is given again, with another value", key));
        }
        known = value;
    }

    std::optional<std::string> m_title;
    std::optional<const rules::RuleSet*> m_ruleSet;
    std::map<const rules::RuleInfo*, std::optional<int>> m_values;
};

} // namespace

GameDocument::GameDocument(std::string_view text, engine::Path path)
    : m_path(std::move(path)), m_document(xml::parse(text, m_path)) {
    if (m_document->RootElement() == nullptr) {
        m_document->InsertEndChild(m_document->NewComment(
            R"( A game for Ninewell. "ninewell-console rules modern" lists every rule. )"));
    }
    requireRoot(*m_document, gameRootName, gameFileVersion, m_path);
}

rules::GameSpec GameDocument::read() const {
    if (root().GetLineNum() == 0) {
        throw engine::FileError(m_path,
                                fmt::format("has no game in it; expected <{}>", gameRootName));
    }
    for (const auto* const attribute : xml::attributesOf(root())) {
        if (engine::lowerCased(attribute->Name()) != "version") {
            throw engine::FileError(
                m_path, root().GetLineNum(),
                fmt::format("unknown attribute {}; a value goes between two tags",
                            inQuotes(attribute->Name())));
        }
    }
    if (const std::string stray = xml::textOf(root()); !stray.empty()) {
        throw engine::FileError(m_path, root().GetLineNum(),
                                fmt::format("the text {} is not inside a rule", inQuotes(stray)));
    }

    GameReader reader;
    for (xml::Element* const element : xml::childrenOf(root())) {
        try {
            reader.read(*element);
        } catch (const std::invalid_argument& wrong) {
            throw engine::FileError(m_path, element->GetLineNum(), wrong.what());
        }
    }
    rules::GameSpec spec = reader.game();
    if (spec.title.empty()) {
        spec.title = titleFrom(engine::printable(m_path.stem().string(), maxTitleLength));
    }
    return spec;
}

void GameDocument::write(const rules::GameSpec& spec) {
    const rules::GameSpec unchanged = rules::customGameOf(*rules::ruleSetNamed(spec.rules.name));
    set("name", spec.title, /*isNeeded=*/true);
    set("rules", std::string(spec.rules.name), /*isNeeded=*/true);
    for (const rules::RuleInfo& rule : rules::ruleTable()) {
        if (belongsInFile(rule)) {
            set(rule.key, textOf(rule, rule.get(spec)), rule.get(spec) != rule.get(unchanged));
        }
    }
}

/// A rule that the file mentions stays in it, with its comment, even if it is no longer needed.
void GameDocument::set(std::string_view key, const std::string& value, bool isNeeded) {
    bool isMentioned = false;
    for (xml::Element* const element : xml::childrenOf(root())) {
        if (keyOf(*element) == key) {
            xml::setText(*element, value);
            isMentioned = true;
        }
    }
    if (isNeeded && !isMentioned) {
        xml::setText(*root().InsertNewChildElement(std::string(key).c_str()), value);
    }
}

std::string titleFrom(std::string_view typed) {
    return engine::printable(engine::trimmed(typed));
}

} // namespace profile

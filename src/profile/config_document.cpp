#include "profile/config_document.hpp"

#include "engine/sys/text.hpp"
#include "profile/option_text.hpp"
#include "profile/root_element.hpp"
#include "profile/scores/score_xml.hpp"
#include "profile/settings/key_text.hpp"
#include "profile/typed_values.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

namespace profile {
namespace {

namespace xml = engine::xml;

constexpr const char* rootName = "ninewell";

bool isSection(std::string_view name) {
    return std::ranges::any_of(settingTable(), [name](const SettingInfo& info) {
        return engine::split(info.key, '.').front() == name;
    });
}

/// Returns the last child of this name, which is added if there is none.
xml::Element& childOf(xml::Element& parent, std::string_view name) {
    const std::vector<xml::Element*> children = xml::childrenOf(parent, name);
    return children.empty() ? *parent.InsertNewChildElement(std::string(name).c_str())
                            : *children.back();
}

/// Returns every element that a key such as "sound.music" names.
std::vector<xml::Element*> elementsNamed(xml::Element& root, std::string_view key) {
    const std::vector<std::string_view> names = engine::split(key, '.');
    std::vector<xml::Element*> elements;
    for (xml::Element* section : xml::childrenOf(root, names[0])) {
        std::ranges::copy(xml::childrenOf(*section, names[1]), std::back_inserter(elements));
    }
    return elements;
}

class Reader {
public:
    explicit Reader(Warnings& warnings) : m_warnings(warnings) {}

    Contents read(xml::Element& root) && {
        warnOfStrayText(root);
        for (xml::Element* section : xml::childrenOf(root)) {
            readSection(*section);
        }
        warnOfConflicts();
        if (m_lines[static_cast<int>(Setting::PlayerName)] == 0 && !m_contents.scores.empty()) {
            m_contents.settings.set(
                Setting::PlayerName,
                engine::printable(m_contents.scores.back().name, maxNameLength));
        }
        return std::move(m_contents);
    }

private:
    void readSection(xml::Element& section) {
        const std::string name = engine::lowerCased(section.Name());
        if (name != "scores" && !isSection(name)) {
            warn(section, fmt::format("unknown section {}", inQuotes(section.Name())));
            return;
        }
        warnOfAttributes(section);
        warnOfStrayText(section);
        for (xml::Element* element : xml::childrenOf(section)) {
            const std::string key = fmt::format("{}.{}", name, engine::lowerCased(element->Name()));
            if (key == "scores.score") {
                readScoreAndChildren(*element);
            } else if (const std::optional<Setting> setting = settingNamed(key)) {
                readSetting(*setting, *element);
            } else {
                warn(*element, fmt::format("unknown setting {}", inQuotes(key)));
            }
        }
    }

    /// A score whose tag lacks its closing slash swallows those that follow it.
    void readScoreAndChildren(xml::Element& element) {
        if (std::optional<Score> score = readScore(element, m_warnings)) {
            m_contents.scores.push_back(std::move(*score));
        }
        warnOfStrayText(element);
        for (xml::Element* child : xml::childrenOf(element)) {
            if (xml::hasName(*child, "score")) {
                warn(*child, "a score is inside another; using both");
                readScoreAndChildren(*child);
            } else {
                warnOfNesting(*child, element);
            }
        }
    }

    void readSetting(Setting setting, xml::Element& element) {
        for (const xml::Element* child : xml::childrenOf(element)) {
            warnOfNesting(*child, element);
        }
        warnOfAttributes(element);
        const Parsed parsed = parseSetting(setting, xml::textOf(element));
        const Value value = parsed.value.value_or(infoOf(setting).defaultValue);
        int& line = m_lines[static_cast<int>(setting)];
        const bool repeated = line > 0;
        line = element.GetLineNum();
        if (!parsed.complaint.empty()) {
            const std::string used = textOf(setting, value);
            warn(element,
                 fmt::format("{}; using {}", parsed.complaint, used.empty() ? defaultName : used));
        } else if (repeated && value != m_contents.settings.at(setting)) {
            warn(element, fmt::format("{} is given again; using {}", infoOf(setting).key,
                                      textOf(setting, value)));
        }
        m_contents.settings.set(setting, value);
    }

    void warnOfConflicts() {
        const Settings& settings = m_contents.settings;
        for (const SettingInfo& loser :
             settingTable().subspan(static_cast<int>(Setting::FirstBinding))) {
            // A file from before this command existed may use its key, and has done nothing wrong.
            if (loser.command == Command::PerfectClear &&
                m_lines[static_cast<int>(loser.setting)] == 0) {
                continue;
            }
            for (const engine::Key key : settings.keys(loser.device, loser.command)) {
                const SettingInfo& winner =
                    infoOf(bindingOf(loser.device, settings.commandOf(key, loser.device).value()));
                if (winner.setting != loser.setting) {
                    m_warnings.push_back(
                        {m_lines[static_cast<int>(winner.setting)],
                         fmt::format("{0} is in both {1} and {2}; using it for {1}",
                                     nameInConfig(key), winner.key, loser.key)});
                }
            }
        }
    }

    void warnOfAttributes(const xml::Element& element) {
        for (const auto* attribute : xml::attributesOf(element)) {
            warn(element, fmt::format("unknown attribute {}; a value goes between two tags",
                                      inQuotes(attribute->Name())));
        }
    }

    void warnOfNesting(const xml::Element& child, const xml::Element& parent) {
        warn(child, fmt::format("{} is inside {}, where it has no effect", inQuotes(child.Name()),
                                inQuotes(parent.Name())));
    }

    void warnOfStrayText(const xml::Element& element) {
        if (const std::string text = xml::textOf(element); !text.empty()) {
            warn(element, fmt::format("the text {} is not inside a setting", inQuotes(text)));
        }
    }

    void warn(const xml::Element& element, std::string text) {
        m_warnings.push_back({element.GetLineNum(), std::move(text)});
    }

    Warnings& m_warnings;
    Contents m_contents;
    /// This holds the line on which each setting was read, or 0 for one that was not.
    std::array<int, settingCount> m_lines{};
};

} // namespace

std::string_view configTemplate() {
    return
#include "config_template.inc"
        ;
}

ConfigDocument::ConfigDocument(std::string_view text, const engine::Path& path)
    : m_document(xml::parse(text, path)) {
    requireRoot(*m_document, rootName, configVersion, path);
}

Contents ConfigDocument::read(Warnings& warnings) const {
    return Reader(warnings).read(root());
}

bool ConfigDocument::owesName() const {
    return elementsNamed(root(), infoOf(Setting::PlayerName).key).empty() &&
           !elementsNamed(root(), "scores.score").empty();
}

void ConfigDocument::addScores(const std::vector<Score>& scores) {
    for (const Score& score : scores) {
        writeScore(score, *childOf(root(), "scores").InsertNewChildElement("score"));
    }
}

void ConfigDocument::apply(const Changes& changes) {
    // The name is settled before a score is added, or that score would be taken for the last name.
    const bool lacksName = elementsNamed(root(), infoOf(Setting::PlayerName).key).empty();
    if (lacksName && (owesName() || !changes.scores.empty())) {
        Warnings ignored;
        set(Setting::PlayerName, read(ignored).settings.playerName());
    }
    for (const auto& [setting, value] : changes.settings) {
        set(setting, value);
    }
    addScores(changes.scores);
    for (const auto& [replay, name] : changes.names) {
        rename(replay, name);
    }
}

void ConfigDocument::rename(const std::string& replay, const std::string& name) {
    for (xml::Element* score : elementsNamed(root(), "scores.score")) {
        if (score->Attribute("replay", replay.c_str()) != nullptr) {
            score->SetAttribute("name", name.c_str());
        }
    }
}

void ConfigDocument::set(Setting setting, const Value& value) {
    const std::vector<std::string_view> names = engine::split(infoOf(setting).key, '.');
    std::vector<xml::Element*> mentions = elementsNamed(root(), infoOf(setting).key);
    if (mentions.empty()) {
        mentions.push_back(&childOf(childOf(root(), names[0]), names[1]));
    }
    for (xml::Element* element : mentions) {
        if (xml::textOf(*element) != textOf(setting, value)) {
            xml::setText(*element, textOf(setting, value));
        }
    }
}

} // namespace profile

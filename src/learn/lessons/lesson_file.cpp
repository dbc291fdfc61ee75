#include "learn/lessons/lesson_file.hpp"

#include "engine/sys/language.hpp"
#include "engine/sys/text.hpp"
#include "engine/sys/xml.hpp"
#include "learn/exercise/goal_search.hpp"
#include "learn/exercise/keys.hpp"
#include "learn/exercise/verdict.hpp"
#include "notation/notation.hpp"
#include "profile/option_text.hpp"
#include "profile/root_element.hpp"
#include "profile/typed_values.hpp"

#include <algorithm>
#include <map>
#include <stdexcept>

namespace learn {
namespace {

namespace xml = engine::xml;

constexpr const char* lessonRootName = "ninewell-lesson";
constexpr auto partNames = std::to_array<std::string_view>(
    {"course", "title", "text", "rules", "board", "hold", "queue", "goal", "guided", "solution"});

constexpr std::size_t longestTitle = 40;
constexpr std::size_t longestText = 400;
constexpr std::size_t longestSolution = 20'000;

/// Joins the lines of a text, which is shown wrapped anew.
std::string proseIn(std::string_view text, std::size_t longest) {
    std::string prose = engine::printable(engine::joined(engine::wordsIn(text), " "));
    if (engine::decoded(prose).size() > longest) {
        throw std::invalid_argument(fmt::format("expected at most {} characters", longest));
    }
    return prose;
}

const rules::RuleSet* lessonRulesIn(std::string_view text) {
    const rules::RuleSet& rules = profile::ruleSetIn(text);
    if (rules.frames != nullptr) {
        throw std::invalid_argument(
            "expected classic, modern or league, since a lesson has no clock");
    }
    return &rules;
}

rules::Well boardIn(std::string text, int width) {
    std::ranges::replace(text, '/', ' ');
    const std::vector<std::string> rows = engine::wordsIn(text);
    const rules::Well well = notation::wellFromRows({rows.begin(), rows.end()}, width);
    rules::Well cleared = well;
    cleared.removeFullRows();
    if (cleared != well) {
        throw std::invalid_argument("expected a gap in every row");
    }
    return well;
}

std::vector<rules::PieceKind> piecesIn(std::string_view text, std::size_t most) {
    std::vector<rules::PieceKind> pieces;
    for (const char letter : engine::withPlainSpaces(text)) {
        if (const std::optional<rules::PieceKind> kind = notation::pieceKindOf(letter)) {
            pieces.push_back(*kind);
        } else if (letter != ',' && std::isspace(static_cast<unsigned char>(letter)) == 0) {
            throw std::invalid_argument(
                fmt::format("expected piece letters (I, O, T, J, L, S or Z), found {}",
                            profile::inQuotes(text)));
        }
    }
    if (pieces.empty() || pieces.size() > most) {
        throw std::invalid_argument(most == 1 ? "expected one piece"
                                              : fmt::format("expected 1 to {} pieces", most));
    }
    return pieces;
}

void playSolution(std::string_view keys, Exercise& lesson) {
    if (keys.size() > longestSolution) {
        throw std::invalid_argument(fmt::format("expected at most {} characters", longestSolution));
    }
    const std::vector<rules::Locked> locks = playKeys(lesson, keys);
    for (const rules::Locked& lock : locks) {
        lesson.solution.push_back({lock.piece, lock.spin});
    }
    const Verdict verdict = verdictOn(lesson, locks);
    if (verdict.kind != Verdict::Kind::Solved) {
        throw std::invalid_argument("the solution misses the goal. " +
                                    (verdict.cause.empty() ? "It stops too soon." : verdict.cause));
    }
}

/// The elements of a lesson's file, by their names.
class LessonParts {
public:
    LessonParts(xml::Element& root, engine::Path file)
        : m_file(std::move(file)), m_rootLine(root.GetLineNum()) {
        if (const std::string stray = xml::textOf(root); !stray.empty()) {
            throw engine::FileError(m_file, m_rootLine,
                                    fmt::format("the text {} is not inside a part of the lesson",
                                                profile::inQuotes(stray)));
        }
        for (const xml::Element* const element : xml::childrenOf(root)) {
            add(*element);
        }
    }

    /// Gives the part's text to `read`, unless it is missing or empty.
    template <typename Reader>
    void readOptional(const std::string& name, Reader read) const {
        const auto part = m_parts.find(name);
        if (part == m_parts.end() || xml::textOf(*part->second).empty()) {
            return;
        }
        try {
            read(xml::textOf(*part->second));
        } catch (const std::invalid_argument& wrong) {
            throw engine::FileError(m_file, part->second->GetLineNum(),
                                    fmt::format("in <{}>, {}", name, wrong.what()));
        }
    }

    template <typename Reader>
    void readRequired(const std::string& name, Reader read) const {
        if (!m_parts.contains(name) || xml::textOf(*m_parts.at(name)).empty()) {
            throw engine::FileError(
                m_file, m_parts.contains(name) ? m_parts.at(name)->GetLineNum() : m_rootLine,
                fmt::format("the lesson needs a <{}>", name));
        }
        readOptional(name, read);
    }

private:
    void add(const xml::Element& element) {
        const std::string name = engine::lowerCased(element.Name());
        const auto refuse = [&](const std::string& cause) {
            throw engine::FileError(m_file, element.GetLineNum(), cause);
        };
        if (std::ranges::count(partNames, name) == 0) {
            refuse(fmt::format("expected {}, found {}", profile::alternatives(partNames),
                               profile::inQuotes(element.Name())));
        }
        if (element.FirstAttribute() != nullptr || element.FirstChildElement() != nullptr) {
            refuse(fmt::format("expected only text between <{0}> and </{0}>", name));
        }
        if (xml::textOf(*m_parts.emplace(name, &element).first->second) != xml::textOf(element)) {
            refuse(fmt::format("{} is given again, with another value", name));
        }
    }

    engine::Path m_file;
    int m_rootLine;
    std::map<std::string, const xml::Element*> m_parts;
};

} // namespace

Exercise lessonIn(std::string_view text, const engine::Path& file) {
    const xml::Document document = xml::parse(text, file);
    if (document->RootElement() == nullptr) {
        throw engine::FileError(file,
                                fmt::format("has no lesson in it; expected <{}>", lessonRootName));
    }
    profile::requireRoot(*document, lessonRootName, lessonFileVersion, file);
    const LessonParts parts(*document->RootElement(), file);

    Exercise lesson{.id = engine::printable(file.stem().string())};
    using Text = const std::string&;
    parts.readOptional("course", [&](Text value) {
        lesson.course = engine::lowerCased(proseIn(value, longestTitle));
    });
    parts.readRequired("title", [&](Text value) { lesson.title = proseIn(value, longestTitle); });
    parts.readOptional("text", [&](Text value) { lesson.text = proseIn(value, longestText); });
    parts.readOptional("rules", [&](Text value) { lesson.rules = lessonRulesIn(value); });
    lesson.well = rules::Well(lesson.rules->width);
    parts.readOptional("board",
                       [&](Text value) { lesson.well = boardIn(value, lesson.rules->width); });
    parts.readOptional("hold", [&](Text value) {
        if (!lesson.rules->hasHold()) {
            throw std::invalid_argument("these rules have no hold");
        }
        lesson.hold = piecesIn(value, 1).front();
    });
    parts.readRequired("queue",
                       [&](Text value) { lesson.queue = piecesIn(value, rules::longestQueue); });
    parts.readRequired("goal", [&](Text value) { lesson.goal = goalIn(value); });
    parts.readOptional("guided", [&](Text value) {
        if (!profile::typedSwitch(value)) {
            throw std::invalid_argument(
                fmt::format("expected true or false, found {}", profile::inQuotes(value)));
        }
        lesson.guidance = profile::typedSwitch(value).value() ? 1 : 0;
    });
    parts.readRequired("solution", [&](Text value) { playSolution(value, lesson); });
    return lesson;
}

Exercise readLesson(const engine::Path& file) {
    return lessonIn(engine::readFile(file, maxLessonMebibytes), file);
}

std::string fileTextOf(const Exercise& lesson) {
    const xml::Document document = xml::parse("", "");
    profile::requireRoot(*document, lessonRootName, lessonFileVersion, "");
    const auto add = [&document](const char* name, const std::string& text) {
        if (!text.empty()) {
            document->RootElement()->InsertNewChildElement(name)->SetText(text.c_str());
        }
    };
    const auto indented = [](const auto& lines) {
        return fmt::format("\n    {}\n  ", fmt::join(lines, "\n    "));
    };
    add("course", lesson.course);
    add("title", lesson.title);
    add("text", lesson.text);
    add("rules", lesson.rules == &rules::modernRules ? "" : std::string(lesson.rules->name));
    if (lesson.well.stackHeight() > 0) {
        add("board", indented(notation::rowsOf(lesson.well, lesson.well.stackHeight())));
    }
    add("hold", lesson.hold ? std::string{notation::letterOf(*lesson.hold)} : "");
    add("queue", notation::lettersOf(lesson.queue));
    add("goal", textOf(lesson.goal));
    add("guided", lesson.guidance > 0 ? "" : "false");
    const std::string keys = keysOfSolution(lesson);
    add("solution", indented(engine::split(engine::trimmed(keys), '\n')));
    return xml::print(*document);
}

std::optional<engine::Path> saveAsLesson(const rules::Position& position,
                                         profile::Profile& profile) {
    constexpr int widestBeam = 32;
    Exercise lesson{
        .text = engine::tr("Open this lesson's file to give it your own title, text and goal."),
        .well = position.well,
        .hold = position.hold,
        .queue = {position.pieces().begin(), position.pieces().end()}};
    lesson.well.removeFullRows();
    for (const char* const goal : {"perfect-clear", "t-spin-triple", "t-spin-double", "quad",
                                   "t-spin-single", "lines 3", "lines 2", "lines 1", "holes 0"}) {
        if (lesson.solution.empty() && !lesson.queue.empty()) {
            lesson.goal = goalIn(goal);
            lesson.solution = findSolution(lesson, widestBeam).value_or(Finding()).line;
        }
    }
    if (lesson.solution.empty()) {
        throw std::invalid_argument(
            engine::tr("A lesson needs a queue that can clear a row, or leave no hole."));
    }
    const auto fileOf = [folder = profile.home().lessonFolder()](int number) {
        const engine::Path file = folder / fmt::format("my-lesson-{}.xml", number);
        return profile::KeptFile{file, maxLessonMebibytes,
                                 [file](const std::string& text) { lessonIn(text, file); }};
    };
    const auto textFor = [lesson, title = engine::tr("My lesson {}")](int number) {
        Exercise numbered = lesson;
        numbered.title = fmt::format(fmt::runtime(title), number);
        return fileTextOf(numbered);
    };
    return profile.store().add(fileOf, textFor);
}

} // namespace learn

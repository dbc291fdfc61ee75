#pragma once

#include "profile/settings/settings.hpp"
#include "rules/rule_set/rule_set.hpp"

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

/// Which key does what in a game, for the window and the terminal alike. Presses and hints both
/// come from the one table in keymap.cpp, so a hint never offers a key that would do something
/// else.
namespace session {

class Session;

enum class FrontEnd : std::uint8_t { Window, Terminal };

/// All that decides which commands are on offer.
struct Occasion {
    enum class Stage : std::uint8_t {
        Playing,
        Paused,
        Over,
        /// A lesson, a puzzle or a drill.
        Exercise,
        /// Only the piece can be moved, as when handling is tried out.
        PieceOnly,
    };

    Stage stage;
    rules::ActionSet actions;
    bool hasUndo = false;
    bool isSolo = true;
    bool canPause = true;
    /// These actions work, but get no hint.
    rules::ActionSet unhinted{};
    /// A lesson that shows the way has only the hints that its player cannot do without.
    bool isGuided = false;
    bool maySkip = false;
    /// Whether there is a lesson on what the exercise asks for.
    bool hasLesson = false;

    static Occasion of(const Session& session);
};

struct KeyHint {
    std::vector<engine::Key> keys;
    /// The words are translated.
    std::string meaning;
};

class Keymap {
public:
    /// The settings must outlive the keymap.
    Keymap(const profile::Settings& settings, FrontEnd frontEnd, bool hasDebugKeys)
        : m_settings(settings), m_frontEnd(frontEnd), m_hasDebugKeys(hasDebugKeys) {}

    /// A binding wins over a fixed key, unless its command is not on offer.
    [[nodiscard]] std::optional<profile::Command> commandOf(engine::Key key,
                                                            const Occasion& occasion) const;

    /// A command that has no key on this device is left out.
    [[nodiscard]] std::vector<KeyHint>
    hintsFor(const Occasion& occasion, profile::Device device = profile::Device::Keyboard) const;

    /// Translations need the whole list.
    static std::vector<std::string_view> allMeanings();

private:
    struct Row;
    static std::span<const Row> table();

    [[nodiscard]] bool offers(const Row& row, const Occasion& occasion) const;
    [[nodiscard]] std::optional<engine::Key> keyOf(const Row& row, const Occasion& occasion,
                                                   profile::Device device) const;

    const profile::Settings& m_settings;
    FrontEnd m_frontEnd;
    bool m_hasDebugKeys;
};

} // namespace session
